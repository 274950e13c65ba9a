import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState, type ReactElement } from 'react';
import { expect, userEvent } from 'storybook/test';
import { Anchor, createHotkeys, Prompt, useHotkey, useHud, type Hotkeys } from 'visor-hud';
import { Sheet } from './support/scene.tsx';

export default { title: 'Input/Prompt', component: Prompt } satisfies Meta<typeof Prompt>;

function Potions({ hotkeys }: { hotkeys: Hotkeys<'drink'> }): ReactElement {
  const [left, setLeft] = useState(5);
  useHotkey(hotkeys, 'drink', () => setLeft(Math.max(0, left - 1)));
  return (
    <Sheet title={`${left} potions`}>
      Drink with <Prompt hotkeys={hotkeys} action="drink" />, or on a gamepad with{' '}
      <Prompt hotkeys={hotkeys} action="drink" device="gamepad" />
    </Sheet>
  );
}

export const KeyAndButton: StoryObj = {
  render: function Story() {
    const hud = useHud();
    // They end with the story's HUD.
    const [hotkeys] = useState(() => createHotkeys(hud, { drink: { key: 'KeyQ', button: 'X' } }));
    return (
      <Anchor at="center">
        <Potions hotkeys={hotkeys} />
      </Anchor>
    );
  },
  async play({ canvas }) {
    await userEvent.keyboard('q');
    await expect(await canvas.findByText('4 potions')).toBeVisible();
  },
};
