import { addMask, unmaskedCount } from '../overlays.ts';
import type { Tree } from '../tree.ts';
import { followCount } from './follow-count.ts';
import { isTimed, openMarkFile, type Mark, type TimedMark } from './mark-file.ts';
import type { SeenMarksHost } from './types.ts';

/** One account's marks, kept in step with the tree, the clock and storage. */
export interface AccountMarks {
  paths(): string[];
  /** Undefined removes the path's mark. */
  set(path: string, mark: Mark | undefined): void;
  /** Looks again at whether the path's mark holds. */
  review(path: string): void;
  close(options?: { erase: boolean }): void;
}

interface Applied {
  mark: Mark;
  /** Present while the mark hides its node. */
  lift?: () => void;
  stopFollowing?: () => void;
  /** Monotonic time of a timed mark that waits for the clock to be trusted. Such a mark is not stored. */
  waitingSince?: number;
}

export function openAccountMarks(
  tree: Tree,
  { clock, calendar, storage }: Omit<SeenMarksHost, 'redDots'>,
  key: string,
  versions: ReadonlyMap<string, string>,
): AccountMarks {
  const { timers, report } = tree.runtime;
  const applied = new Map<string, Applied>();
  const timed = new Set<Applied>();
  const file = openMarkFile({ storage, key, hasExpired }, report);
  let stopWatchingTime: (() => void) | undefined;

  function hasExpired({ until, at }: TimedMark): boolean {
    return clock.isTrusted() && at < calendar.lastReset(until, clock.now());
  }

  function holds(mark: Mark): boolean {
    // Until the game names the version, the likeliest one is the one that was seen.
    if (mark.until === 'version') return (versions.get(mark.path) ?? mark.version) === mark.version;
    if (!isTimed(mark)) return true;
    // A mark from a later period was made with a wrong clock, and must not hide a dot until then.
    const now = clock.now();
    return mark.at >= calendar.lastReset(mark.until, now) && mark.at < calendar.nextReset(mark.until, now);
  }

  function review(entry: Applied): void {
    const { mark, lift } = entry;
    if (holds(mark) === Boolean(lift)) return;
    lift?.();
    const upTo = mark.until === 'rise' ? mark.count : Infinity;
    entry.lift = lift ? undefined : addMask(tree, mark.path, { kind: 'seen', reason: mark.until, upTo });
  }

  function onTime(now: number): number {
    for (const entry of timed) {
      if (entry.waitingSince !== undefined && clock.isTrusted()) {
        const at = Math.round(now - (timers.now() - entry.waitingSince));
        entry.mark = { ...(entry.mark as TimedMark), at };
        entry.waitingSince = undefined;
        file.write(entry.mark.path, entry.mark);
      }
      review(entry);
    }
    // Weeks and months begin with a day.
    return calendar.nextReset('day', now);
  }

  /** A mark follows its count down, so that the next rise shows, and has done its job at zero. */
  function onCount(path: string, seen: number, count: number): void {
    if (count !== seen) set(path, count > 0 && count < seen ? { path, until: 'rise', count } : undefined);
  }

  function withdraw(path: string): void {
    const entry = applied.get(path);
    if (!entry) return;
    applied.delete(path);
    entry.lift?.();
    entry.stopFollowing?.();
    if (!timed.delete(entry) || timed.size > 0) return;
    stopWatchingTime?.();
    stopWatchingTime = undefined;
  }

  function apply(mark: Mark, knownCount: number, waitingSince?: number): void {
    const { path } = mark;
    const entry: Applied = { mark, waitingSince };
    withdraw(path);
    review(entry);
    applied.set(path, entry);
    if (mark.until === 'rise') {
      entry.stopFollowing = followCount(tree, path, knownCount, (count) => onCount(path, mark.count, count));
    } else if (isTimed(mark)) {
      timed.add(entry);
      stopWatchingTime ??= clock.watch(onTime);
    }
  }

  const countAt = (path: string): number => unmaskedCount(tree.nodes.get(path));

  function set(path: string, mark: Mark | undefined): void {
    if (mark && isTimed(mark) && !clock.isTrusted()) return apply(mark, 0, timers.now());
    if (mark) apply(mark, countAt(path));
    else withdraw(path);
    file.write(path, mark);
  }

  function load(knownCountAt: (path: string) => number): void {
    const marks = file.read();
    for (const [path, { waitingSince }] of applied) {
      if (waitingSince !== undefined) marks.delete(path);
      else if (!marks.has(path)) withdraw(path);
    }
    for (const [path, mark] of marks) {
      if (JSON.stringify(mark) === JSON.stringify(applied.get(path)?.mark)) continue;
      try {
        apply(mark, knownCountAt(path));
      } catch (error) {
        // Its path may have been written with another separator.
        report(error);
      }
    }
  }

  load(() => 0);
  // Another tab's data may be newer than ours, so our count as it stands says nothing about its marks.
  const stopListening = file.subscribe(() => load(countAt));

  return {
    paths: () => Array.from(applied.keys()),
    set,
    review(path) {
      const entry = applied.get(path);
      if (entry) review(entry);
    },
    close(options) {
      stopListening();
      for (const path of applied.keys()) withdraw(path);
      if (options?.erase) file.erase();
      else file.save();
    },
  };
}
