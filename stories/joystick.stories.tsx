import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState } from 'react';
import { createHotkeys, createLiveValue, Joystick, LiveText, Panel, useHud } from 'visor-hud';
import { centered } from './support/frames.tsx';

export default {
  title: 'Input/Joystick',
  component: Joystick,
  decorators: [centered],
  args: { 'aria-label': 'Move', floating: false, deadZone: 0.15, stick: 'left', disabled: false },
  argTypes: { deadZone: { control: { type: 'range', min: 0, max: 0.9, step: 0.05 } } },
  render: function Story(args) {
    const hud = useHud();
    // A game creates its hotkeys once, beside its HUD.
    const [hotkeys] = useState(() =>
      createHotkeys(hud, {
        up: { key: 'KeyW' },
        left: { key: 'KeyA' },
        down: { key: 'KeyS' },
        right: { key: 'KeyD' },
      }),
    );
    const [move] = useState(() => createLiveValue({ x: 0, y: 0 }));
    const actions = { up: 'up', left: 'left', down: 'down', right: 'right' };
    return (
      <div style={{ display: 'grid', gap: 12 }}>
        <Joystick {...args} value={move} hotkeys={hotkeys} actions={actions} />
        <Panel>
          <LiveText value={move} format={({ x, y }) => `${x.toFixed(2)}, ${y.toFixed(2)}`} />
        </Panel>
      </div>
    );
  },
} satisfies Meta<typeof Joystick>;

type Story = StoryObj<typeof Joystick>;

export const Fixed: Story = {};

export const Floating: Story = { args: { floating: true } };
