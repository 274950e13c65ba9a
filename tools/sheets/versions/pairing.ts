// Pairs the items of two versions of a list, in passes from the surest rule to the least sure.

/**
 * Items with equal labels can be paired; undefined leaves the item out. `gap` is equal for items that follow the same
 * paired item. `list` is 0 for the first list and 1 for the second.
 */
export type Labeller<Item> = (item: Item, list: 0 | 1, gap: number) => string | undefined;

export interface PassOptions<Item> {
  /** Pairs only where each list has one item with the label (`one`), or the same number (`equal`). @default any number */
  readonly count?: 'one' | 'equal';
  readonly accepts?: (first: Item, second: Item) => boolean;
}

/** How many candidates with its label an item is tried against. This keeps a pass linear. */
const MAX_TRIES = 50;

export class Pairing<Item> {
  readonly forward = new Map<Item, Item>();
  readonly backward = new Map<Item, Item>();

  constructor(
    readonly first: readonly Item[],
    readonly second: readonly Item[],
  ) {}

  add(first: Item, second: Item): void {
    this.forward.set(first, second);
    this.backward.set(second, first);
  }

  /** Pairs unpaired items that have the same label, in their order. */
  pass(labelOf: Labeller<Item>, { count, accepts }: PassOptions<Item> = {}): void {
    if (this.forward.size === Math.min(this.first.length, this.second.length)) return;
    const groups = new Map<string, [Item[], Item[]]>();
    const gaps = new Map<Item, number>();

    this.first.forEach((item) => {
      const partner = this.forward.get(item);
      if (partner !== undefined) return void gaps.set(partner, gaps.size + 1);
      const label = labelOf(item, 0, gaps.size);
      if (label === undefined) return;
      if (groups.has(label)) groups.get(label)![0].push(item);
      else groups.set(label, [[item], []]);
    });
    if (groups.size === 0) return;
    let gap = 0;
    for (const item of this.second) {
      gap = gaps.get(item) ?? gap;
      const label = gaps.has(item) ? undefined : labelOf(item, 1, gap);
      if (label !== undefined) groups.get(label)?.[1].push(item);
    }

    for (const [firsts, seconds] of groups.values()) {
      if (count && (firsts.length !== seconds.length || (count === 'one' && firsts.length > 1))) continue;
      let next = 0;
      for (const item of firsts) {
        const candidates = seconds.slice(next, next + (accepts && !count ? MAX_TRIES : 1));
        const at = candidates.findIndex((other) => accepts?.(item, other) ?? true);
        if (at >= 0) this.add(item, candidates[at]!);
        next += count ? 1 : at + 1;
      }
    }
  }

  /** Pairs items with equal labels. Of several with one label, those that stayed in place are paired first. */
  passEqual(labelOf: (item: Item, list: 0 | 1) => string | undefined): void {
    this.pass(labelOf, { count: 'one' });
    this.pass(inPlace(labelOf));
    this.pass(labelOf);
  }
}

/** Narrows a label to the items that lie at the same place in both lists. */
export const inPlace =
  <Item>(labelOf: (item: Item, list: 0 | 1) => string | undefined): Labeller<Item> =>
  (item, list, gap) => {
    const label = labelOf(item, list);
    return label === undefined ? undefined : `${gap} ${label}`;
  };
