import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { Slider } from 'visor-hud';
import { inPanel } from './support/frames.tsx';

export default {
  title: 'Widgets/Slider',
  component: Slider,
  decorators: [inPanel],
  args: {
    label: 'Volume',
    defaultValue: 70,
    min: 0,
    max: 100,
    step: 5,
    disabled: false,
    format: (value) => `${value}%`,
    onValueChange: fn(),
  },
} satisfies Meta<typeof Slider>;

type Story = StoryObj<typeof Slider>;

export const Volume: Story = {};

export const Disabled: Story = { args: { disabled: true } };
