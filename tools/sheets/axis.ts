import type { Insert, Position } from './changes.ts';

/** The first and the last of a run of rows or columns, counted from 0. */
export type Span = readonly [first: number, last: number];

/** Where the rows, or the columns, of a sheet are after some were inserted and removed. */
export interface Axis {
  readonly isChanged: boolean;
  /** The new positions of the inserted ones, ascending, each with the old position that it takes its styles from. */
  readonly inserted: ReadonlyMap<number, number | undefined>;
  /** Undefined if it is removed, or is an unknown id. */
  move(position: Position): number | undefined;
  /** The span grows with insertions inside it and shrinks with removals. Undefined if all of it is removed. */
  moveSpan(span: Span): Span | undefined;
  /** Like `moveSpan`, but also takes in those inserted right after the span that have their styles from it. */
  growSpan(span: Span): Span | undefined;
  /** Whether any is inserted inside the span, or removed from it. */
  alters(span: Span): boolean;
  /** The new position of this one or, if it is removed, of what takes its place. */
  shift(position: number): number;
}

export const isWithin = ([first, last]: Span, position: number): boolean =>
  position >= first && position <= last;

/** How many of the ascending numbers are less than `limit`. */
export function countBelow(ascending: readonly number[], limit: number): number {
  let [low, high] = [0, ascending.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (ascending[middle]! < limit) low = middle + 1;
    else high = middle;
  }
  return low;
}

export function createAxis(inserts: readonly Insert[], removals: readonly number[]): Axis {
  const ordered = inserts.toSorted((a, b) => a.before - b.before);
  const befores = ordered.map(({ before }) => before);
  const isRemoved = new Set(removals);
  const removed = [...isRemoved].sort((a, b) => a - b);
  const keptBelow = (position: number): number => position - countBelow(removed, position);
  const shift = (position: number): number => keptBelow(position) + countBelow(befores, position + 1);
  const placed = ordered.map((insert, index) => ({ ...insert, at: keptBelow(insert.before) + index }));
  const byId = new Map(placed.map(({ id, at }) => [id, at]));

  const inserted = new Map(placed.map(({ at, like }) => [at, like]));

  function moveSpan([first, last]: Span): Span | undefined {
    const [from, to] = [shift(first), shift(last) - Number(isRemoved.has(last))];
    return from <= to ? [from, to] : undefined;
  }

  return {
    isChanged: ordered.length + removed.length > 0,
    inserted,
    shift,
    moveSpan,
    move(position) {
      if (typeof position === 'string') return byId.get(position);
      return isRemoved.has(position) ? undefined : shift(position);
    },
    growSpan(span) {
      const moved = moveSpan(span);
      if (!moved) return undefined;
      let last = moved[1];
      while (isWithin(span, inserted.get(last + 1) ?? -1)) last++;
      return [moved[0], last];
    },
    alters: ([first, last]) =>
      countBelow(befores, last + 1) > countBelow(befores, first + 1) ||
      countBelow(removed, last + 1) > countBelow(removed, first),
  };
}
