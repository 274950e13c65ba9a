import type { ItemKey } from './types.ts';

/** An item, and the index that it had. */
export interface Mark {
  key: ItemKey;
  index: number;
}

export interface Keys {
  count: number;
  keyOf: (index: number) => ItemKey;
}

export interface Found<Marked extends Mark> {
  mark: Marked;
  /** Where the item is now. */
  index: number;
}

/** Finds neighbouring items again. It searches outwards, so it costs as much as they have moved. */
export function findMarks<Marked extends Mark>(
  marks: readonly Marked[],
  { count, keyOf }: Keys,
): Found<Marked>[] {
  const missing = new Set(marks.map(({ key }) => key));
  const indexes = new Map<ItemKey, number>();
  function look(index: number): void {
    if (index >= 0 && index < count && missing.delete(keyOf(index))) indexes.set(keyOf(index), index);
  }

  const from = Math.min(marks[0]?.index ?? 0, count);
  for (let distance = 0; missing.size > 0 && distance <= Math.max(from, count - from); distance++) {
    look(from + distance);
    look(from - distance - 1);
  }
  return marks.filter(({ key }) => indexes.has(key)).map((mark) => ({ mark, index: indexes.get(mark.key)! }));
}

/** Of the items that were in view, the one that the view stays with after the items have changed. */
export function findPlace<Marked extends Mark>(
  marks: readonly Marked[],
  keys: Keys,
): Found<Marked> | undefined {
  const found = findMarks(marks, keys);
  const steps = found.slice(1).map(({ index }, at) => index - found[at]!.index);
  const isSortedAnew = steps.filter((step) => step < 0).length > 1;
  if (found.length === 0 || isSortedAnew) return marks[0] && { mark: marks[0], index: marks[0].index };
  // Not an item that has moved away on its own, as a conversation does when it gets a message.
  return found.find((_, at) => steps[at] === 1) ?? found[0];
}
