import { listen, undoAll } from '../../../shared/listen.ts';
import type { InputManager } from '../../../features/input/create-input.ts';
import { CAPTURE } from '../../../features/input/routing.ts';

/** How far a stick must be from its centre to count as held. */
const STICK_HELD = 0.35;

const isHeld = (pad: Gamepad | null): boolean =>
  pad !== null &&
  (pad.buttons.some(({ pressed }) => pressed) ||
    (pad.mapping === 'standard' && pad.axes.some((value) => Math.abs(value) > STICK_HELD)));

export interface ReleaseWatch {
  /** Notes a new value. One that no press is behind, as from a screen reader, is committed at once. */
  note(value: number): void;
  /** Commits what is pending, too. */
  stop(): void;
}

/** Calls `commit` with a control's last value when the pointer, key or pad that changed it is let go. */
export function watchRelease(
  control: HTMLElement,
  input: InputManager | undefined,
  commit: (value: number) => void,
): ReleaseWatch {
  let pending: number | undefined;
  let stopWaiting: (() => void) | undefined;

  function release(): void {
    const value = pending;
    stopWaiting?.();
    stopWaiting = pending = undefined;
    if (value !== undefined) commit(value);
  }

  function waitForPointer({ pointerId }: PointerEvent): void {
    release();
    stopWaiting = listen(
      window,
      ['pointerup', 'pointercancel'],
      (event) => event.pointerId === pointerId && release(),
      CAPTURE,
    );
  }

  function waitForKey(): void {
    // A pad's direction arrives as a `keydown` with no `keyup`.
    stopWaiting ??=
      input?.api.state.device === 'gamepad'
        ? input.routing.runtime.frames.every(() => input.pads.poll().some(isHeld) || release())
        : listen(window, 'keyup', release, CAPTURE);
  }

  return {
    note(value) {
      pending = value;
      if (!stopWaiting) release();
    },
    stop: undoAll(
      listen(control, 'pointerdown', waitForPointer),
      listen(control, 'keydown', waitForKey),
      listen(control, 'blur', release),
      release,
    ),
  };
}
