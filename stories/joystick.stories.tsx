import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState } from 'react';
import { Anchor, createLiveValue, Joystick, LiveText } from 'visor-hud';
import { useStoryHotkeys } from './support/hotkeys.ts';
import { Sheet } from './support/scene.tsx';

export default { title: 'Input/Joystick', component: Joystick } satisfies Meta<typeof Joystick>;

export const Fixed: StoryObj<typeof Joystick> = {
  args: { 'aria-label': 'Move', floating: false, deadZone: 0.15, stick: 'left', disabled: false },
  render: function Story(args) {
    const [move] = useState(() => createLiveValue({ x: 0, y: 0 }));
    const actions = { up: 'up', left: 'left', down: 'down', right: 'right' };
    return (
      <Anchor at="center">
        <Joystick {...args} value={move} hotkeys={useStoryHotkeys()} actions={actions} />
        <Sheet style={{ marginTop: 16, padding: 8, textAlign: 'center' }}>
          <LiveText value={() => `${move.get().x.toFixed(2)}, ${move.get().y.toFixed(2)}`} />
        </Sheet>
      </Anchor>
    );
  },
};

export const Floating: StoryObj<typeof Joystick> = { ...Fixed, args: { ...Fixed.args, floating: true } };
