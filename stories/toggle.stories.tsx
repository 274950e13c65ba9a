import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { Toggle } from 'visor-hud';
import { inPanel } from './support/frames.tsx';

export default {
  title: 'Widgets/Toggle',
  component: Toggle,
  decorators: [inPanel],
  args: { label: 'Music', defaultChecked: true, disabled: false, onCheckedChange: fn() },
} satisfies Meta<typeof Toggle>;

type Story = StoryObj<typeof Toggle>;

export const On: Story = {};

export const Disabled: Story = { args: { disabled: true } };
