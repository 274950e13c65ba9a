import { undoAll } from '../../../shared/listen.ts';
import { surfaceOf } from '../../../shared/surfaces.ts';
import { focusedElement } from '../../../shared/tree.ts';
import type { InputManager } from '../../../features/input/create-input.ts';
import { axisControl, GAMEPAD_BUTTONS } from '../../../features/input/gamepad-controls.ts';
import { ORDER, type Claim, type Press } from '../../../features/input/routing.ts';
import { watchGamepads } from '../../../features/input/watch-gamepads.ts';
import type { Viewport } from './viewport.ts';

const RIGHT_STICK = { x: 2, y: 3 };
/** HUD pixels a millisecond, with the stick at its edge. */
const PAN_SPEED = 0.9;
/** Milliseconds in which a trigger doubles the zoom. */
const DOUBLING = 600;
/** After a stall, the view moves as if only this many milliseconds had passed. */
const LONGEST_FRAME = 50;
const AREA = '[data-hud-pan-zoom]';

/** Pans by the right stick and zooms by the triggers, unless a hotkey takes them. Returns the function that stops it. */
export function followPad(viewport: Viewport, input: InputManager): () => void {
  const { routing, focus, scopes, pads } = input;
  const { frames, timers } = routing.runtime;
  const { area } = viewport;
  const held = new Set<number>();
  let stopMoving: (() => void) | undefined;
  let lastFrame = 0;

  /** Whether the player steers focus in this area, or elsewhere in the window whose first area it is. */
  function isInUse(): boolean {
    const focused = routing.isBlocked() ? focusedElement() : focus.steered();
    if (!focused || !scopes.allows(area)) return false;
    const surface = surfaceOf(focused);
    return (
      area ===
      (focused.closest(AREA) ?? (surface?.matches('[data-hud-window]') && surface.querySelector(AREA)))
    );
  }

  const isStick = (control: number): boolean =>
    control >= axisControl(RIGHT_STICK.x, -1) && control <= axisControl(RIGHT_STICK.y, 1);
  const zoomOf = (control: number): number =>
    Number(GAMEPAD_BUTTONS[control] === 'RT') - Number(GAMEPAD_BUTTONS[control] === 'LT');

  function tilt(axis: number): number {
    const values = pads.poll().map((pad) => (pad?.mapping === 'standard' ? pad.axes[axis]! : 0));
    const furthest = values.reduce((a, b) => (Math.abs(b) > Math.abs(a) ? b : a), 0);
    // Squared, for fine control near the centre.
    return furthest * Math.abs(furthest);
  }

  function move(): void {
    const elapsed = Math.min(LONGEST_FRAME, timers.now() - lastFrame);
    lastFrame = timers.now();
    if (!isInUse()) return;
    const controls = Array.from(held);
    for (const control of controls) viewport.zoomBy(2 ** ((zoomOf(control) * elapsed) / DOUBLING), 'direct');
    const reach = controls.some(isStick) ? elapsed * PAN_SPEED : 0;
    viewport.panBy({ x: tilt(RIGHT_STICK.x) * reach, y: tilt(RIGHT_STICK.y) * reach }, 'direct');
  }

  function onPress(press: Press): Claim | undefined {
    if (press.device !== 'gamepad') return undefined;
    const { control } = press;
    if (!(isStick(control) || zoomOf(control)) || !isInUse()) return undefined;
    if (held.size === 0) {
      lastFrame = timers.now();
      stopMoving = frames.every(move);
    }
    held.add(control);
    return {
      onRelease() {
        held.delete(control);
        if (held.size === 0) stopMoving?.();
      },
    };
  }

  return undoAll(input.onPress(onPress, ORDER.navigation), watchGamepads(input), () => stopMoving?.());
}
