import { forwardRef, useEffect, useImperativeHandle, useRef, useState, type HTMLAttributes } from 'react';
import { attempt } from '../../../shared/attempt.ts';
import { HudError, quote } from '../../../shared/hud-error.ts';
import { listen, undoAll } from '../../../shared/listen.ts';
import { useIsShown } from '../../../shared/react/shown-context.ts';
import { useLatest } from '../../../shared/react/use-latest.ts';
import { useRequiredContext } from '../../../shared/react/use-required-context.ts';
import type { Hotkeys } from '../../../features/input/create-hotkeys.ts';
import type { InputManager } from '../../../features/input/create-input.ts';
import { InputContext, useInputState } from '../../../features/input/react/input-context.ts';
import { mayBeHeld } from '../../../features/input/scopes.ts';
import { watchGamepads } from '../../../features/input/watch-gamepads.ts';
import type { LiveValue } from '../../../features/live/live-value.ts';
import { Hotkey } from './hotkey.tsx';
import { createJoystickControl, type JoystickControl, type JoystickSettings } from './joystick-control.ts';
import {
  AT_REST,
  DIRECTIONS,
  readStick,
  type StickDirection,
  type StickSide,
  type StickValue,
} from './stick.ts';
import { isUsable } from './use-interruption.ts';

export interface JoystickProps extends HTMLAttributes<HTMLDivElement> {
  /** The live value that the joystick sets, for the game to read in its loop. */
  value?: LiveValue<StickValue>;
  /** Called at each change, with no render. */
  onValueChange?: (value: StickValue) => void;
  /** The element is an area, and the ring goes to wherever in it the press lands. @default false */
  floating?: boolean;
  /** The share of the radius within which the value is 0, from 0 to below 1. @default 0.15 */
  deadZone?: number;
  /** The pad's stick that moves it too, or `false` for none. @default 'left' */
  stick?: StickSide | false;
  /** The game's hotkeys, for `actions`. */
  hotkeys?: Hotkeys;
  /** The action whose key pushes it each way. */
  actions?: Partial<Record<StickDirection, string>>;
  /** Shows it only while the player uses touch. Its keys and the pad's stick still work. @default false */
  touchOnly?: boolean;
  /** Keeps it at rest. @default false */
  disabled?: boolean;
}

const directions = (): StickDirection[] => Object.keys(DIRECTIONS) as StickDirection[];

/** The arrows push a focused joystick. Those sent for the pad do not, so that the D-pad can move focus past it. */
function steerByArrows(input: InputManager, zone: HTMLElement, control: JoystickControl): () => void {
  function onKey(event: KeyboardEvent): void {
    const direction = directions().find((name) => event.key.toLowerCase() === `arrow${name}`);
    const isDown = event.type === 'keydown';
    if (!direction || (isDown && input.api.state.device === 'gamepad')) return;
    event.preventDefault();
    control.hold(direction, isDown);
  }
  return undoAll(
    listen(zone, ['keydown', 'keyup'], onKey),
    listen(zone, 'blur', () => directions().forEach((direction) => control.hold(direction, false))),
  );
}

/** An on-screen stick for a finger or the mouse, which keys and the pad's stick move too. `children` go on the knob. */
export const Joystick = /* @__PURE__ */ forwardRef<HTMLDivElement, JoystickProps>(function Joystick(
  {
    value,
    onValueChange,
    floating = false,
    deadZone = 0.15,
    stick = 'left',
    hotkeys,
    actions,
    touchOnly = false,
    disabled = false,
    children,
    ...attributes
  },
  forwardedRef,
) {
  const input = useRequiredContext(InputContext, '<Joystick>');
  const { report } = input.routing.runtime;
  if (!(deadZone >= 0 && deadZone < 1)) {
    throw new HudError(
      'invalid-option',
      `<Joystick> got deadZone ${quote(deadZone)}. Use a share from 0 to below 1.`,
    );
  }
  const ref = useRef<HTMLDivElement>(null);
  useImperativeHandle(forwardedRef, () => ref.current!, []);

  const settings = useLatest<JoystickSettings>({
    zone: () => ref.current,
    floating,
    deadZone,
    allows: (direction) =>
      isUsable(input, ref.current) &&
      (direction ? [direction] : directions()).some((each) =>
        mayBeHeld(input.scopes, ref.current, actions?.[each]),
      ),
    onChange: (next) =>
      attempt(report, () => {
        value?.set(next);
        onValueChange?.(next);
      }),
  });
  const [control] = useState(() => createJoystickControl(settings));
  const isTouch = useInputState('device') === 'touch';
  const isActive = useIsShown() && !disabled;

  useEffect(() => {
    if (!isActive) return undefined;
    return undoAll(
      listen(ref.current!, 'pointerdown', control.grab),
      steerByArrows(input, ref.current!, control),
      input.routing.stack.subscribe(control.update),
      input.scopes.subscribe(control.update),
      input.keys.onWindowLeave(control.rest),
      control.rest,
    );
  }, [input, control, isActive]);

  useEffect(() => {
    if (!isActive || !stick) return undefined;
    const stop = watchGamepads(input, () => control.tilt(readStick(input.api.gamepads(), stick)));
    return undoAll(stop, () => control.tilt(AT_REST));
  }, [input, control, isActive, stick]);

  return (
    <div
      role="application"
      tabIndex={disabled ? undefined : 0}
      aria-disabled={disabled || undefined}
      {...attributes}
      ref={ref}
      data-hud-joystick={floating ? 'floating' : 'fixed'}
      data-concealed={touchOnly && !isTouch ? '' : undefined}
    >
      <div data-hud-joystick-ring="">
        <div data-hud-joystick-knob="">{children}</div>
      </div>
      {directions().map((direction) => (
        <Hotkey
          key={direction}
          user="<Joystick>"
          hotkeys={hotkeys}
          action={actions?.[direction]}
          disabled={disabled}
          onPress={() => control.hold(direction, true)}
          onRelease={() => control.hold(direction, false)}
        />
      ))}
    </div>
  );
});
