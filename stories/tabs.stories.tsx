import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { Tabs } from 'visor-hud';
import { inPanel } from './support/frames.tsx';

export default {
  title: 'Widgets/Tabs',
  component: Tabs,
  decorators: [inPanel],
  args: {
    'aria-label': 'Shop',
    tabs: [
      { value: 'weapons', label: 'Weapons', content: 'Swords, bows and one rusty spoon.' },
      { value: 'armour', label: 'Armour', content: 'Shields in all sizes.' },
      { value: 'relics', label: 'Relics', disabled: true },
    ],
    defaultValue: 'armour',
    orientation: 'horizontal',
  },
} satisfies Meta<typeof Tabs>;

type Story = StoryObj<typeof Tabs>;

export const InARow: Story = {
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole('tab', { name: 'Weapons' }));
    await expect(canvas.getByRole('tabpanel', { name: 'Weapons' })).toHaveTextContent('Swords');
  },
};

export const InAColumn: Story = { args: { orientation: 'vertical' } };
