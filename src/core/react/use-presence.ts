import { useCallback, useState } from 'react';

export interface Presence<Item> {
  item: Item;
  /** False once the item has left the list. */
  isPresent: boolean;
}

/**
 * Keeps the items that have left a list, so that they can animate out. The order is by id and so never
 * changes: moving an element would reset its scrolling and focus.
 *
 * An item passed to `release` is dropped at the list's next change, which saves a render.
 */
export function usePresence<Item extends { id: number }>(
  items: readonly Item[],
): [entries: readonly Presence<Item>[], release: (id: number) => void] {
  const [released] = useState(() => new Set<number>());
  const [known, setKnown] = useState(() => ({ items, entries: merge(items, [], released) }));
  if (known.items !== items) setKnown({ items, entries: merge(items, known.entries, released) });
  return [known.entries, useCallback((id) => void released.add(id), [released])];
}

function merge<Item extends { id: number }>(
  items: readonly Item[],
  before: readonly Presence<Item>[],
  released: Set<number>,
): Presence<Item>[] {
  const beforeById = new Map(before.map((entry) => [entry.item.id, entry]));
  for (const id of released) if (!beforeById.has(id)) released.delete(id);

  for (const { id } of items) {
    beforeById.delete(id);
    released.delete(id);
  }
  const entries = items.map((item) => ({ item, isPresent: true }));
  for (const [id, { item }] of beforeById) if (!released.has(id)) entries.push({ item, isPresent: false });
  return entries.sort((a, b) => a.item.id - b.item.id);
}
