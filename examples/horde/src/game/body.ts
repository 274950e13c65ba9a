/** A place on the ground. */
export interface Spot {
  x: number;
  z: number;
}

export interface Body {
  /** The point above its head, where its marker and its damage numbers go. */
  readonly top: Spot & { y: number };
  /** Radians clockwise from north, which is -z. */
  heading: number;
  health: number;
  maxHealth: number;
}

export const distanceBetween = (a: Spot, b: Spot): number => Math.sqrt((a.x - b.x) ** 2 + (a.z - b.z) ** 2);

export const headingTo = (from: Spot, to: Spot): number => Math.atan2(to.x - from.x, from.z - to.z);

export function advance(spot: Spot, heading: number, distance: number): void {
  spot.x += Math.sin(heading) * distance;
  spot.z -= Math.cos(heading) * distance;
}
