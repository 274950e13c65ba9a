import type { Meta, StoryObj } from '@storybook/react-vite';
import { RichText } from 'visor-hud/i18n';
import { inPanel } from './support/frames.tsx';

const meta = {
  title: 'Localisation/RichText',
  component: RichText,
  args: {
    children:
      '[b]Maintenance is over.[/b]\nHere are [icon=coin] [color=var(--hud-accent)]500[/color] for the wait.',
  },
  decorators: [inPanel],
} satisfies Meta<typeof RichText>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Mail: Story = {};

export const Chat: Story = {
  args: {
    children: '[b]Selling gems[/b] [size=900]CHEAP[/size] <script>steal()</script>',
    allow: ['b', 'i'],
  },
};
