import { followPointer } from './follow-pointer.ts';
import {
  AT_REST,
  DIRECTIONS,
  lengthOf,
  offsetFrom,
  shape,
  type StickDirection,
  type StickValue,
} from './stick.ts';

export interface JoystickSettings {
  /** The element that takes presses. Its first child is the ring. */
  zone(): HTMLElement | null;
  readonly floating: boolean;
  readonly deadZone: number;
  /** Whether the key of this direction may steer now. With no direction: whether a pointer may. */
  allows(direction?: StickDirection): boolean;
  onChange(value: StickValue): void;
}

export interface JoystickControl {
  grab(down: PointerEvent): void;
  hold(direction: StickDirection, isDown: boolean): void;
  tilt(stick: StickValue): void;
  /** Call when `allows` may have changed. What is still held steers again once it is allowed. */
  update(): void;
  /** Lets go of the pointer, the keys and the pad. */
  rest(): void;
}

/** Makes one value of a pointer, held keys and a pad's stick. The first of them that is in use counts. */
export function createJoystickControl(settings: { readonly current: JoystickSettings }): JoystickControl {
  const held = new Set<StickDirection>();
  let pointer: { offset: StickValue; stop(): void } | undefined;
  let pad = AT_REST;
  let shown = AT_REST;
  let value = AT_REST;

  const isSame = (a: StickValue, b: StickValue): boolean => a.x === b.x && a.y === b.y;
  const sumOf = (keys: StickDirection[], axis: 'x' | 'y'): number =>
    keys.reduce((sum, direction) => sum + DIRECTIONS[direction][axis], 0);

  function update(): void {
    const { zone, deadZone, allows, onChange } = settings.current;
    const keys = Array.from(held).filter(allows);
    const dragged = pointer && allows() ? pointer.offset : undefined;
    const raw = dragged ?? (keys.length > 0 ? { x: sumOf(keys, 'x'), y: sumOf(keys, 'y') } : pad);
    const knob = shape(raw, 0);
    const next = shape(raw, deadZone);
    zone()?.toggleAttribute('data-active', dragged !== undefined || next !== AT_REST);
    if (!isSame(knob, shown)) {
      shown = knob;
      zone()?.style.setProperty('--hud-stick-x', String(knob.x));
      zone()?.style.setProperty('--hud-stick-y', String(knob.y));
    }
    if (!isSame(next, value)) onChange((value = next));
  }

  /** With no point, the ring goes back to the middle. */
  function placeRing(point?: MouseEvent): void {
    const zone = settings.current.zone();
    const offset = zone && point && offsetFrom(zone, point);
    const style = (zone?.firstElementChild as HTMLElement | undefined)?.style;
    style?.setProperty('left', offset ? `${50 + offset.x * 50}%` : '');
    style?.setProperty('top', offset ? `${50 + offset.y * 50}%` : '');
  }

  function dropPointer(): void {
    pointer?.stop();
    pointer = undefined;
    placeRing();
    update();
  }

  return {
    grab(down) {
      if (pointer || down.button !== 0) return;
      const { zone, floating } = settings.current;
      const ring = zone()!.firstElementChild!;
      function onMove(move: PointerEvent): void {
        pointer!.offset = offsetFrom(ring, move);
        update();
      }
      if (floating) placeRing(down);
      pointer = { offset: AT_REST, stop: followPointer(down, { onMove, onEnd: dropPointer }) };
      onMove(down);
    },
    hold(direction, isDown) {
      held[isDown ? 'add' : 'delete'](direction);
      update();
    },
    tilt(stick) {
      pad = lengthOf(stick) > settings.current.deadZone ? stick : AT_REST;
      update();
    },
    update,
    rest() {
      held.clear();
      pad = AT_REST;
      dropPointer();
    },
  };
}
