import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState } from 'react';
import { expect, fn } from 'storybook/test';
import { createHotkeys, RadialMenu, useHud } from 'visor-hud';
import { centered } from './support/frames.tsx';

export default {
  title: 'Input/RadialMenu',
  component: RadialMenu,
  decorators: [centered],
  args: {
    'aria-label': 'Spells',
    children: 'Spells',
    disabled: false,
    items: ['Fire', 'Frost', 'Storm', 'Heal', 'Shield', 'Blink'].map((label) => ({
      value: label.toLowerCase(),
      label,
      disabled: label === 'Blink',
    })),
    onSelect: fn(),
  },
  render: function Story(args) {
    const hud = useHud();
    // A game creates its hotkeys once, beside its HUD.
    const [hotkeys] = useState(() => createHotkeys(hud, { spells: { key: 'KeyQ', button: 'LB' } }));
    return <RadialMenu hotkeys={hotkeys} action="spells" {...args} />;
  },
} satisfies Meta<typeof RadialMenu>;

type Story = StoryObj<typeof RadialMenu>;

export const Spells: Story = {
  async play({ canvas, userEvent }) {
    (await canvas.findByRole('button')).focus();
    await userEvent.keyboard('{Enter}{ArrowUp}');
    await expect(canvas.getByRole('menuitem', { name: 'Fire' })).toHaveAttribute('data-highlighted');
  },
};
