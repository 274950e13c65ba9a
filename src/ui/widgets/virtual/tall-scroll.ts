// Browsers cap an element's height: Firefox near 17 million pixels, and Chromium at 33 million device
// pixels, which is 11 million on a phone. A longer list scrolls an element of MAX_LENGTH, whose middle
// stands for more pixels than it has.

const MAX_LENGTH = 4_000_000;
/** The two ends are to scale, so that a gesture cannot reach the element's end before the last row. */
const MARGIN = 200_000;
const MIDDLE = MAX_LENGTH - 2 * MARGIN;

const excessOf = (total: number): number => Math.max(0, total - MAX_LENGTH);
const share = (distance: number, span: number): number => Math.min(1, Math.max(0, distance / span));

/** The distance from the first row that a scroll position stands for, in a list `total` pixels long. */
export function toDistance(position: number, total: number): number {
  return position + Math.round(excessOf(total) * share(position - MARGIN, MIDDLE));
}

/** The scroll position that stands for a distance from the first row. */
export function toPosition(distance: number, total: number): number {
  const excess = excessOf(total);
  return distance - Math.round(excess * share(distance - MARGIN, MIDDLE + excess));
}
