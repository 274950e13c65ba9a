import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState } from 'react';
import { expect, fn } from 'storybook/test';
import { ActionButton, createHotkeys, useHud } from 'visor-hud';
import { centered } from './support/frames.tsx';

export default {
  title: 'Input/ActionButton',
  component: ActionButton,
  decorators: [centered],
  args: { children: 'Fire', disabled: false, onRelease: fn() },
  render: function Story(args) {
    const hud = useHud();
    // A game creates its hotkeys once, beside its HUD.
    const [hotkeys] = useState(() => createHotkeys(hud, { fireball: { key: 'Digit1', button: 'X' } }));
    const [readyAt, setReadyAt] = useState(0);
    return (
      <ActionButton
        hotkeys={hotkeys}
        action="fireball"
        cooldown={() => readyAt - performance.now()}
        onPress={() => setReadyAt(performance.now() + 3000)}
        {...args}
      />
    );
  },
} satisfies Meta<typeof ActionButton>;

type Story = StoryObj<typeof ActionButton>;

export const Skill: Story = {
  async play({ args, canvas, userEvent }) {
    await canvas.findByRole('button');
    await userEvent.keyboard('1');
    await expect(args.onRelease).toHaveBeenCalledOnce();
  },
};
