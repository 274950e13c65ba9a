import type { Meta, StoryObj } from '@storybook/react-vite';
import { RichText } from 'visor-hud/i18n';

const meta = {
  title: 'Localisation/RichText',
  component: RichText,
  args: {
    children: '[b]Maintenance is over.[/b]\nHere are [icon=coin] [color=#ffc94d]500[/color] for the wait.',
  },
  decorators: (story) => <div style={{ padding: 24 }}>{story()}</div>,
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
