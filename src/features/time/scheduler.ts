import { dateToEpoch, type Instant } from '../../shared/instant.ts';
import type { Runtime } from '../../shared/runtime.ts';
import type { Estimate } from './estimate.ts';
import { onPageWake, SLEEP_CHECK_INTERVAL } from './page-wake.ts';

/** Receives the current time, and returns the instant of its next call: `Infinity` for never. */
export type TimeWatcher = (now: number) => Instant;

export interface WatchOptions {
  /** Lets a Node process end while the watcher waits. @default false */
  unref?: boolean;
}

interface EntryOptions extends WatchOptions {
  /** The watcher is not called while this returns false. */
  isReady?: () => boolean;
}

interface Entry {
  dueAt: number;
  readonly watcher: TimeWatcher;
  readonly isReady: () => boolean;
  readonly unref: boolean | undefined;
}

export interface Scheduler {
  /** Calls `watcher` from `dueAt` on. Returns the function that stops it. */
  add(dueAt: number, watcher: TimeWatcher, options?: EntryOptions): () => void;
  /** Calls the watchers that are due, or all of them if the time has jumped, and sets the timer again. */
  run(hasJumped?: boolean): void;
  dispose(): void;
}

/** While a correction is eased in, the clock and the timer run at different speeds. */
const EASING_CHECK_INTERVAL = 100;

const always = (): boolean => true;

/**
 * Serves any number of watchers from one timer. When it fires, the clock's time decides which are due.
 * @param hasSource The timer then also runs for watchers that wait for the first sync, which keeps Node alive for them.
 */
export function createScheduler(
  time: Pick<Estimate, 'now' | 'lead'>,
  { timers, report }: Runtime,
  hasSource: boolean,
): Scheduler {
  const entries = new Set<Entry>();
  /** How many waiting entries keep Node alive. The timer is unreferenced while there is none. */
  let referenced = 0;
  let armedFor = Infinity;
  let latestSeen = -Infinity;
  let cancelTimer: (() => void) | undefined;
  let stopWaking: (() => void) | undefined;
  let isDisposed = false;

  const countOf = ({ unref, dueAt }: Entry): number => (unref || dueAt === Infinity ? 0 : 1);

  function arm(dueAt: number): void {
    cancelTimer?.();
    armedFor = dueAt;
    if (dueAt === Infinity) return;
    // Short waits also stay below the platform's limit of 24.8 days.
    const longest = time.lead() ? EASING_CHECK_INTERVAL : SLEEP_CHECK_INTERVAL;
    cancelTimer = timers.after(Math.max(0, Math.min(Math.ceil(dueAt - time.now()), longest)), run, {
      unref: referenced === 0,
    });
  }

  /** Earliest first. */
  function listDue(now: number, callsAll: boolean): Entry[] {
    const due: Entry[] = [];
    // Countdowns are all due at one instant, and need no sort.
    let isMixed = false;
    for (const entry of entries) {
      if (!((callsAll || entry.dueAt <= now) && entry.isReady())) continue;
      due.push(entry);
      isMixed ||= entry.dueAt !== due[0]!.dueAt;
    }
    return isMixed ? due.sort((a, b) => a.dueAt - b.dueAt) : due;
  }

  function run(hasJumped?: boolean): void {
    if (entries.size === 0) return;
    const now = time.now();
    const callsAll = hasJumped || now < latestSeen;
    latestSeen = now;
    for (const entry of listDue(now, callsAll)) {
      // One watcher may stop another.
      if (!entries.has(entry)) continue;
      try {
        entry.dueAt = dateToEpoch(entry.watcher(now));
      } catch (error) {
        entry.dueAt = Infinity;
        report(error);
      }
    }
    let first = Infinity;
    referenced = 0;
    for (const entry of entries) {
      const { dueAt, isReady } = entry;
      referenced += countOf(entry);
      if (isReady()) first = Math.min(first, dueAt);
      else if (hasSource && dueAt < Infinity) first = Math.min(first, now + SLEEP_CHECK_INTERVAL);
    }
    arm(first);
  }

  function stop(): void {
    referenced = 0;
    arm(Infinity);
    stopWaking?.();
    stopWaking = undefined;
  }

  return {
    run,
    add(dueAt, watcher, { isReady = always, unref } = {}) {
      const entry = { dueAt, watcher, isReady, unref };
      if (!isDisposed) {
        entries.add(entry);
        latestSeen = Math.max(latestSeen, time.now());
        stopWaking ??= onPageWake(() => run());
        const isFirstReference = countOf(entry) > 0 && referenced++ === 0;
        if (dueAt < armedFor || isFirstReference) arm(Math.min(dueAt, armedFor));
      }
      return () => {
        if (!entries.delete(entry)) return;
        if (entries.size === 0) stop();
        else if (countOf(entry) > 0 && --referenced === 0) arm(armedFor);
      };
    },
    dispose() {
      isDisposed = true;
      entries.clear();
      stop();
    },
  };
}
