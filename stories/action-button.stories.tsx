import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState } from 'react';
import { expect, fn, userEvent } from 'storybook/test';
import { ActionButton, Anchor } from 'visor-hud';
import { useStoryHotkeys } from './support/hotkeys.ts';

export default { title: 'Input/ActionButton', component: ActionButton } satisfies Meta<typeof ActionButton>;

export const Skill: StoryObj<typeof ActionButton> = {
  args: { children: 'Fire', action: 'fireball', cooldownDuration: 3000, disabled: false, onPress: fn() },
  render: function Story(args) {
    const [readyAt, setReadyAt] = useState(0);
    return (
      <Anchor at="center">
        <ActionButton
          {...args}
          hotkeys={useStoryHotkeys()}
          cooldown={() => readyAt - performance.now()}
          onPress={(press) => {
            args.onPress?.(press);
            setReadyAt(performance.now() + Number(args.cooldownDuration));
          }}
        />
      </Anchor>
    );
  },
  async play({ args, canvas }) {
    await canvas.findByRole('button');
    await userEvent.keyboard('1');
    await expect(args.onPress).toHaveBeenCalledOnce();
  },
};
