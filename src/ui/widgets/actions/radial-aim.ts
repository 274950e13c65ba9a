import { listen, undoAll } from '../../../shared/listen.ts';
import type { InputManager } from '../../../features/input/create-input.ts';
import { axisControl, GAMEPAD_BUTTONS } from '../../../features/input/gamepad-controls.ts';
import { directionOf } from '../../../features/input/navigation.ts';
import { CAPTURE, type Claim, type Press } from '../../../features/input/routing.ts';
import { watchGamepads } from '../../../features/input/watch-gamepads.ts';
import { followPointer } from './follow-pointer.ts';
import type { RadialState } from './radial-state.ts';
import {
  DIRECTIONS,
  lengthOf,
  offsetFrom,
  readStick,
  shape,
  type StickDirection,
  type StickValue,
} from './stick.ts';

/** The hub, in which a pointer aims at nothing, as a share of the wheel's radius. */
const HUB = 0.3;
/** How far a stick is pushed before it aims. */
const PUSHED = 0.5;
/** How far the pointer that holds the menu open moves before it aims, in CSS pixels. */
const SLOP = 8;
/** How far a locked mouse moves from the centre to the rim, in CSS pixels. */
const LOCKED_RADIUS = 100;

/** Items go clockwise from the top. */
function sectorOf({ x, y }: StickValue, count: number): number {
  return (Math.round((Math.atan2(x, -y) / (2 * Math.PI)) * count) + count) % count;
}

/**
 * Aims by the direction of a slide from the press that opened the wheel. Near an edge of the screen the wheel is not
 * centred on that press, and the distance needed to aim shrinks to fit the room.
 */
function sectorOfSlide(
  wheel: HTMLElement,
  from: PointerEvent,
  to: PointerEvent,
  count: number,
): number | undefined {
  const { clientX: x, clientY: y } = from;
  const { left, top, right, bottom } = wheel.parentElement!.getBoundingClientRect();
  const room = Math.min(x - left, right - x, y - top, bottom - y);
  const hubRadius = (HUB * wheel.getBoundingClientRect().width) / 2;
  const slide = { x: to.clientX - x, y: to.clientY - y };
  return lengthOf(slide) > Math.max(SLOP, Math.min(hubRadius, room / 2)) ? sectorOf(slide, count) : undefined;
}

/** One step round the wheel towards a direction, so that arrows reach every item. Up to four items need no steps. */
function stepTowards(direction: StickValue, from: number | undefined, count: number): number {
  const goal = sectorOf(direction, count);
  if (from === undefined || from === goal || count <= 4) return goal;
  const isClockwise = (goal - from + count) % count <= count / 2;
  return (from + (isClockwise ? 1 : count - 1)) % count;
}

/** Aims by the pointer that holds the menu open, by the mouse, or by a new press. Returns the function that stops it. */
export function aimByPointer(
  wheel: HTMLElement,
  menu: RadialState,
  opener: PointerEvent | undefined,
): () => void {
  let origin = opener;
  let locked = { x: 0, y: 0 };
  let stopFollowing: (() => void) | undefined;

  function aimAt(offset: StickValue, reach = Infinity): void {
    const length = lengthOf(offset);
    menu.aim(length > HUB && length <= reach ? sectorOf(offset, menu.count()) : undefined);
  }

  function onMove(move: PointerEvent): void {
    if (document.pointerLockElement || stopFollowing) return;
    if (move.pointerType === 'touch' && move.pointerId !== opener?.pointerId) return;
    if (origin && Math.hypot(move.clientX - origin.clientX, move.clientY - origin.clientY) < SLOP) return;
    origin = undefined;
    if (move.pointerId === opener?.pointerId && move.buttons)
      menu.aim(sectorOfSlide(wheel, opener, move, menu.count()));
    else aimAt(offsetFrom(wheel, move));
  }

  /** The camera must not turn while the mouse aims. */
  function onLockedMove(move: MouseEvent): void {
    if (!document.pointerLockElement) return;
    move.stopImmediatePropagation();
    if (move.type !== 'mousemove') return;
    locked = shape(
      { x: locked.x + move.movementX / LOCKED_RADIUS, y: locked.y + move.movementY / LOCKED_RADIUS },
      0,
    );
    aimAt(locked);
  }

  /** A press beside the wheel closes it. */
  function onDown(down: PointerEvent): void {
    const aimWithin = (event: PointerEvent): void => aimAt(offsetFrom(wheel, event), 1);
    stopFollowing?.();
    aimWithin(down);
    stopFollowing = followPointer(down, {
      onMove: aimWithin,
      onEnd: (isCancelled) => (isCancelled || down.button !== 0 ? menu.close() : menu.choose()),
    });
  }

  return undoAll(
    listen(window, 'pointermove', onMove, CAPTURE),
    listen(window, ['pointermove', 'mousemove'], onLockedMove, CAPTURE),
    listen(wheel.parentElement!, 'pointerdown', onDown),
    () => stopFollowing?.(),
  );
}

/** Takes the keys and the pad from the game, and aims by them. Returns the function that gives them back. */
export function aimByKeysAndPad(input: InputManager, wheel: HTMLElement, menu: RadialState): () => void {
  const sectors = new Map<string, number | undefined>();

  /** The aim stays when a stick springs back, since players let go of it just before the button. */
  function readSticks(): void {
    const pads = input.pads.poll();
    for (const side of ['left', 'right'] as const) {
      const stick = readStick(pads, side);
      const sector = lengthOf(stick) > PUSHED ? sectorOf(stick, menu.count()) : undefined;
      if (sector !== undefined && sector !== sectors.get(side)) menu.aim(sector);
      sectors.set(side, sector);
    }
  }

  function onPress(press: Press): Claim {
    const name = press.device === 'gamepad' ? GAMEPAD_BUTTONS[press.control] : press.event.key;
    const direction = directionOf(press)?.toLowerCase() as StickDirection | undefined;
    if (press.device === 'gamepad' && press.control >= axisControl(0, -1)) readSticks();
    else if (direction) menu.aim(stepTowards(DIRECTIONS[direction], menu.aimed.get(), menu.count()));
    else if (press.device === 'gamepad' ? name === 'A' : name === 'Enter' || name === ' ') menu.choose();
    else if (press.device === 'gamepad' && name === 'B') menu.close();
    // The browser's own shortcuts still work.
    else return { keepsDefault: true };
    return {};
  }

  return undoAll(
    input.scopes.add({ zones: () => [wheel], back: menu.close, onPress }),
    watchGamepads(input, readSticks),
  );
}
