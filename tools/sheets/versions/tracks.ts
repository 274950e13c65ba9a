import { countBelow } from '../axis.ts';
import { Pairing } from './pairing.ts';

export type Side = 'ours' | 'theirs';
export type Version = 'base' | Side;
export const VERSIONS = ['base', 'ours', 'theirs'] as const;

export type Versions<Item> = { readonly [version in Version]: Item };

/** One row, record or column, in each version that has it. */
export type Track<Item> = { readonly [version in Version]?: Item };

export interface Tracks<Item> {
  /** In merged order. Includes those that one side removed, but not those that both removed. */
  readonly all: readonly Track<Item>[];
  readonly isReordered: { readonly [side in Side]: boolean };
  /** Whether both sides changed the order in different ways. `all` then has ours. */
  readonly hasOrderConflict: boolean;
}

/** Runs the passes that pair the items of two versions. With `ours` and `theirs`, it pairs what both added. */
export type Matcher<Item> = (pairing: Pairing<Item>, first: Version, second: Side) => void;

export const mapVersions = <Result>(make: (version: Version) => Result): Versions<Result> => ({
  base: make('base'),
  ours: make('ours'),
  theirs: make('theirs'),
});

/** The longest selection of the numbers that is in ascending order. */
export function longestAscending(numbers: readonly number[]): Set<number> {
  const ends: number[] = [];
  const previous = new Map<number, number | undefined>();
  for (const number of numbers) {
    const length = countBelow(ends, number);
    previous.set(number, ends[length - 1]);
    ends[length] = number;
  }
  const selection = new Set<number>();
  for (let number = ends.at(-1); number !== undefined; number = previous.get(number)) selection.add(number);
  return selection;
}

function isInOrder<Item>(items: readonly Item[], reference: readonly Item[]): boolean {
  const positions = new Map(reference.map((item, at) => [item, at]));
  const shared = items.map((item) => positions.get(item)).filter((at) => at !== undefined);
  return shared.every((at, index) => index === 0 || shared[index - 1]! < at);
}

/** Keeps the order of `leading`, and puts each item that only `other` has after the item that it follows there. */
export function interleave<Item>(
  leading: readonly Item[],
  other: readonly Item[],
  isOtherFirst: boolean,
): Item[] {
  const [inLeading, inOther] = [new Set(leading), new Set(other)];
  const followers = new Map<Item | undefined, Item[]>();
  let anchor: Item | undefined;
  for (const item of other) {
    if (inLeading.has(item)) anchor = item;
    else if (followers.has(anchor)) followers.get(anchor)!.push(item);
    else followers.set(anchor, [item]);
  }
  const merged: Item[] = [];
  let waiting = followers.get(undefined);
  for (const item of leading) {
    if (waiting && (isOtherFirst || inOther.has(item))) {
      for (const each of waiting) merged.push(each);
      waiting = undefined;
    }
    merged.push(item);
    waiting ??= followers.get(item);
  }
  return merged.concat(waiting ?? []);
}

/** Moves the items that `side` added at its end to the end of `all`. */
function keepAppendedLast<Item>(all: readonly Track<Item>[], side: readonly Track<Item>[]): Track<Item>[] {
  const isOld = ({ base, ours, theirs }: Track<Item>): boolean =>
    base !== undefined || (ours !== undefined && theirs !== undefined);
  const appended = new Set(side.slice(side.findLastIndex(isOld) + 1));
  return [...all.filter((track) => !appended.has(track)), ...appended];
}

/**
 * Follows each item through the three versions. The items of one version must be distinct. If the other side changed
 * the order, an appended item stays `last`, or stays `beside` the one before it.
 */
export function trackItems<Item>(
  lists: Versions<readonly Item[]>,
  match: Matcher<Item>,
  appended: 'last' | 'beside' = 'last',
): Tracks<Item> {
  function pairWithBase(side: Side): Pairing<Item> {
    const pairing = new Pairing(lists.base, lists[side]);
    if (lists[side] === lists.base) for (const item of lists.base) pairing.add(item, item);
    else match(pairing, 'base', side);
    return pairing;
  }

  const [ours, theirs] = [pairWithBase('ours'), pairWithBase('theirs')];
  const isLeft = (own: Pairing<Item>, other: Pairing<Item>) => (item: Item) =>
    !own.backward.has(item) || other.forward.has(own.backward.get(item)!);
  const across = new Pairing(
    lists.ours.filter(isLeft(ours, theirs)),
    lists.theirs.filter(isLeft(theirs, ours)),
  );
  for (const [base, item] of ours.forward)
    if (theirs.forward.has(base)) across.add(item, theirs.forward.get(base)!);
  match(across, 'ours', 'theirs');

  const ourTracks: Track<Item>[] = lists.ours.map((item) => ({
    base: ours.backward.get(item),
    ours: item,
    theirs: across.forward.get(item),
  }));
  const byTheirs = new Map(ourTracks.map((track) => [track.theirs, track]));
  const theirTracks = lists.theirs.map(
    (item) => byTheirs.get(item) ?? { base: theirs.backward.get(item), ours: undefined, theirs: item },
  );
  const keepsOrder = (tracks: Track<Item>[]): boolean =>
    isInOrder<Item | undefined>(
      tracks.map(({ base }) => base),
      lists.base,
    );
  const isReordered = { ours: !keepsOrder(ourTracks), theirs: !keepsOrder(theirTracks) };
  const theirsLeads = isReordered.theirs && !isReordered.ours;
  const [leading, other] = theirsLeads ? [theirTracks, ourTracks] : [ourTracks, theirTracks];
  const all = interleave(leading, other, theirsLeads);
  return {
    all: appended === 'last' && (isReordered.ours || theirsLeads) ? keepAppendedLast(all, other) : all,
    isReordered,
    hasOrderConflict: isReordered.ours && isReordered.theirs && !isInOrder(theirTracks, ourTracks),
  };
}
