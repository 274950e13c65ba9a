import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { TextField } from 'visor-hud';
import { inPanel } from './support/frames.tsx';

export default {
  title: 'Widgets/TextField',
  component: TextField,
  decorators: [inPanel],
  args: {
    label: 'Hero',
    defaultValue: 'Wren',
    placeholder: 'Name your hero',
    error: '',
    disabled: false,
    onEnter: fn(),
  },
} satisfies Meta<typeof TextField>;

type Story = StoryObj<typeof TextField>;

export const Name: Story = {};

export const Invalid: Story = { args: { error: 'That name is taken.' } };
