import type { Meta, StoryObj } from '@storybook/react-vite';
import { LiveText } from 'visor-hud';
import { inPanel } from './support/frames.tsx';

export default {
  title: 'Live values/LiveText',
  component: LiveText,
  decorators: [inPanel],
  args: { value: 1250, format: (points) => `${points} points` },
} satisfies Meta<typeof LiveText<number>>;

type Story = StoryObj<typeof LiveText<number>>;

export const Score: Story = {};

export const ReadInEachFrame: Story = {
  args: { value: () => performance.now(), format: (time) => `${(time / 1000).toFixed(1)} s` },
};
