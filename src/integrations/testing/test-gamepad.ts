import { act } from '@testing-library/react';
import type { Hud } from '../../hud/create-hud.ts';
import { GAMEPAD_BUTTONS, type GamepadButtonName } from '../../features/input/gamepad-controls.ts';

export interface TestGamepad {
  press(button: GamepadButtonName): void;
  release(button: GamepadButtonName): void;
  tap(button: GamepadButtonName): void;
  /** Holds a stick, by default the left one, from -1 to 1 each way. Down is positive. */
  tilt(x: number, y: number, stick?: 'left' | 'right'): void;
  /** Also restores `navigator.getGamepads`. */
  unplug(): void;
}

/** Mocks `navigator.getGamepads` with one standard pad, whose `id` decides its prompts. The HUD polls it after each change. */
export function plugGamepad(hud: Hud, { id = 'Test pad' }: { id?: string } = {}): TestGamepad {
  const buttons = GAMEPAD_BUTTONS.map(() => ({ pressed: false, touched: false, value: 0 }));
  const axes = [0, 0, 0, 0];
  const read = (): object[] => [
    {
      id,
      index: 0,
      connected: true,
      mapping: 'standard',
      timestamp: performance.now(),
      buttons: [...buttons],
      axes: [...axes],
    },
  ];
  const poll = (): void => act(() => void hud.input.gamepads());
  const announce = (type: string, gamepad: unknown): void =>
    act(() => void dispatchEvent(Object.assign(new Event(type), { gamepad })));

  function set(button: GamepadButtonName, pressed: boolean): void {
    buttons[GAMEPAD_BUTTONS.indexOf(button)] = { pressed, touched: pressed, value: Number(pressed) };
    poll();
  }

  Object.defineProperty(navigator, 'getGamepads', { configurable: true, value: read });
  announce('gamepadconnected', read()[0]);

  return {
    press: (button) => set(button, true),
    release: (button) => set(button, false),
    tap: (button) => [true, false].forEach((pressed) => set(button, pressed)),
    tilt(x, y, stick) {
      axes.splice(stick === 'right' ? 2 : 0, 2, x, y);
      poll();
    },
    unplug() {
      Reflect.deleteProperty(navigator, 'getGamepads');
      announce('gamepaddisconnected', read()[0]);
    },
  };
}
