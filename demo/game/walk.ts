import { OBSTACLES } from './forest.ts';
import { CLEARING, distanceIn, type Point } from './map.ts';

const BODY_RADIUS = 12;

export const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

/** Moves `walker` up to `step` units towards `goal`, sliding round whatever is in the way. */
export function walk(walker: Point, goal: Point, step: number): void {
  slide(walker, goal, Math.min(1, step / (distance(walker, goal) || 1)));

  for (const obstacle of OBSTACLES) {
    const depth = distanceIn(obstacle, walker, BODY_RADIUS);
    if (depth > 0 && depth < 1) slide(walker, obstacle, 1 - 1 / depth);
  }
  const reach = distanceIn(CLEARING, walker);
  if (reach > 1) slide(walker, CLEARING, 1 - 1 / reach);
}

/** Moves `point` by a share of its way to `goal`. A negative share moves it away. */
function slide(point: Point, goal: Point, share: number): void {
  point.x += (goal.x - point.x) * share;
  point.y += (goal.y - point.y) * share;
}
