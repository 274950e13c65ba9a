import { LONGEST_DELAY } from '../core/timers.ts';
import { HudError } from '../core/hud-error.ts';
import type { Runtime } from '../core/runtime.ts';
import { badValue, checkWhole } from './checks.ts';
import type { ClockSample, SampleEffect, ServerStamp } from './estimate.ts';
import { onPageWake, SLEEP_CHECK_INTERVAL } from './page-wake.ts';

/** Asks the server for its time in epoch milliseconds. `signal` aborts when the answer is no longer wanted. */
export type TimeSource = (signal: AbortSignal) => Promise<number | ServerStamp>;

export interface SyncOptions {
  /** Requests in one sync, made one after another. @default 8 */
  roundTrips?: number;
  /** Milliseconds between syncs. @default 900_000 */
  syncInterval?: number;
  /** Milliseconds after which a request has failed. @default 10_000 */
  timeout?: number;
}

export interface Syncer {
  sync(): Promise<boolean>;
  dispose(): void;
}

const FIRST_RETRY = 1000;
const LONGEST_RETRY = 60_000;
/** How far the device's clock must move against the monotonic timer to suggest a sleep. */
const SHORTEST_SLEEP = 1000;

/** Decides when to ask `source`: at the start, now and then, on waking, and again after a failure. */
export function createSyncer(
  source: TimeSource,
  addSample: (sample: ClockSample) => SampleEffect,
  { roundTrips = 8, syncInterval = 900_000, timeout = 10_000 }: SyncOptions,
  { timers, report }: Runtime,
): Syncer {
  if (typeof source !== 'function')
    throw badValue('source', source, 'a function, such as httpTimeSource(url)');
  checkWhole('roundTrips', roundTrips, 1, 100);
  checkWhole('syncInterval', syncInterval, 1000, LONGEST_DELAY);
  checkWhole('timeout', timeout, 1, LONGEST_DELAY);

  let running: Promise<boolean> | undefined;
  let request: AbortController | undefined;
  let cancelNext: (() => void) | undefined;
  let cancelSleepCheck: () => void;
  let failures = 0;
  let hasWoken = false;
  let isDisposed = false;

  async function roundTrip(): Promise<ClockSample> {
    const controller = (request = new AbortController());
    const { signal } = controller;
    const cancelTimeout = timers.after(timeout, () =>
      controller.abort(new HudError('sync-timeout', `The clock's source did not answer in ${timeout} ms.`)),
    );
    const sentAt = timers.now();
    const reply = await new Promise<number | ServerStamp>((resolve, reject) => {
      signal.addEventListener('abort', () => reject(signal.reason));
      Promise.resolve(source(signal)).then(resolve, reject);
    }).finally(cancelTimeout);
    const stamp = reply && typeof reply === 'object' ? reply : { serverTime: reply };
    return { ...stamp, sentAt, receivedAt: timers.now() };
  }

  async function run(trips: number): Promise<boolean> {
    let done = 0;
    // Game code that the source needs may still be starting up.
    await Promise.resolve();
    try {
      // A request that was under way during a sleep may bring an old stamp, so one more follows it.
      for (; !isDisposed && (done < trips || hasWoken); done++) {
        hasWoken = false;
        if (addSample(await roundTrip()) !== 'agrees') trips = roundTrips;
      }
      failures = 0;
    } catch (error) {
      if (failures++ === 0 && !isDisposed) report(error);
    }
    running = undefined;
    if (isDisposed) return false;
    // The random part keeps all players from coming back at once after an outage.
    const retryDelay = Math.min(FIRST_RETRY * 2 ** (failures - 1), LONGEST_RETRY) * (1 - Math.random() / 2);
    cancelNext = failures ? timers.after(retryDelay, check) : timers.after(syncInterval, () => void sync());
    return done > 0;
  }

  function sync(trips = roundTrips): Promise<boolean> {
    cancelNext?.();
    return (running ??= run(trips));
  }

  /** One request, which grows into a whole sync only if it brings news. */
  function check(): void {
    hasWoken = true;
    void sync(1);
  }

  const deviceOffset = (): number => timers.deviceTime() - timers.now();

  // On most systems the monotonic timer stands still in a sleep, and the device's clock does not.
  function watchForSleep(): void {
    const before = deviceOffset();
    cancelSleepCheck = timers.after(SLEEP_CHECK_INTERVAL, () => {
      watchForSleep();
      if (Math.abs(deviceOffset() - before) > SHORTEST_SLEEP) check();
    });
  }

  const stopWaking = onPageWake(check);
  watchForSleep();
  void sync();

  return {
    sync: () => sync(),
    dispose() {
      isDisposed = true;
      request?.abort();
      cancelNext?.();
      cancelSleepCheck();
      stopWaking();
    },
  };
}
