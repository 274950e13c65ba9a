/** From -1 to 1 each way, and never longer than 1. Right and down are positive, also in a right-to-left HUD. */
export interface StickValue {
  readonly x: number;
  readonly y: number;
}

export type StickSide = 'left' | 'right';

export const AT_REST: StickValue = { x: 0, y: 0 };

export const DIRECTIONS = {
  up: { x: 0, y: -1 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
} as const;

export type StickDirection = keyof typeof DIRECTIONS;

export const lengthOf = ({ x, y }: StickValue): number => Math.hypot(x, y);

/** Limits the length to 1. Lengths within the dead zone become 0, and the rest rise from there with no jump. */
export function shape(raw: StickValue, deadZone: number): StickValue {
  const length = lengthOf(raw);
  if (!(length > deadZone)) return AT_REST;
  const factor = (Math.min(length, 1) - deadZone) / (1 - deadZone) / length;
  return { x: raw.x * factor, y: raw.y * factor };
}

/** The stick of the pad on which it is pushed furthest. A pad with no standard mapping may have pedals there. */
export function readStick(pads: readonly (Gamepad | null)[], side: StickSide): StickValue {
  let furthest = AT_REST;
  for (const pad of pads) {
    if (pad?.mapping !== 'standard') continue;
    const [x = 0, y = 0] = pad.axes.slice(side === 'left' ? 0 : 2);
    if (lengthOf({ x, y }) > lengthOf(furthest)) furthest = { x, y };
  }
  return furthest;
}

/** Where a point on screen lies from the centre of a round element, in radii. That needs no scale. */
export function offsetFrom(element: Element, { clientX, clientY }: MouseEvent): StickValue {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: ((clientX - x) / width) * 2 - 1, y: ((clientY - y) / height) * 2 - 1 };
}
