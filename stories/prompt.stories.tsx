import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState } from 'react';
import { expect } from 'storybook/test';
import { createHotkeys, Prompt, useHotkey, useHud } from 'visor-hud';
import { inPanel } from './support/frames.tsx';

export default {
  title: 'Input/Prompt',
  component: Prompt,
  decorators: [inPanel],
  args: { device: 'gamepad', padStyle: 'playstation' },
  render: function Story(args) {
    const hud = useHud();
    // A game creates its hotkeys once, beside its HUD.
    const [hotkeys] = useState(() => createHotkeys(hud, { drink: { key: 'KeyQ', button: 'X' } }));
    const [left, setLeft] = useState(5);
    useHotkey(hotkeys, 'drink', () => setLeft(Math.max(0, left - 1)));
    return (
      <p>
        Drink with <Prompt {...args} hotkeys={hotkeys} action="drink" />. {left} potions are left.
      </p>
    );
  },
} satisfies Meta<typeof Prompt>;

type Story = StoryObj<typeof Prompt>;

export const PadButton: Story = {};

export const DeviceUsedLast: Story = {
  args: { device: undefined, padStyle: undefined },
  async play({ canvas, userEvent }) {
    await canvas.findByText(/5 potions/);
    await userEvent.keyboard('q');
    await expect(await canvas.findByText(/4 potions/)).toBeVisible();
  },
};
