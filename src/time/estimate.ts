import type { Timers } from '../core/timers.ts';

/** What the server's clock read. */
export interface ServerStamp {
  /** Epoch milliseconds. */
  serverTime: number;
  /** Milliseconds that the stamp was rounded down to: 1000 for whole seconds. @default 0 */
  resolution?: number;
}

/** One round trip to the server. */
export interface ClockSample extends ServerStamp {
  /** `performance.now()` when the request left. */
  sentAt: number;
  /** `performance.now()` when the reply came. */
  receivedAt: number;
}

/** `agrees`: with the samples before it. `replaces` them: by a little. `jumps`: `now()` is set anew. */
export type SampleEffect = 'agrees' | 'replaces' | 'jumps';

export interface Estimate {
  add(sample: ClockSample): SampleEffect;
  now(): number;
  isSynced(): boolean;
  /** How far `now()` is ahead of the estimate while a correction is eased in. Negative if it is behind. */
  lead(): number;
  uncertainty(): number;
}

/** How fast two quartz clocks may part: 100 parts in a million. */
const DRIFT = 1e-4;
const LARGEST_EASED = 2000;
/** Milliseconds corrected per millisecond. Below 1, so that the time keeps moving forward. */
const EASING_RATE = 0.4;

/**
 * Estimates the offset from the monotonic timer to the server's clock. The server stamped each reply
 * between its sending and its arrival, which bounds the offset on both sides. The estimate is the
 * middle of what all the bounds leave, so a slow reply does no harm.
 */
export function createEstimate(timers: Timers): Estimate {
  let low = -Infinity;
  let high = Infinity;
  let boundedAt = 0;
  let lastReceivedAt = -Infinity;
  /** How far `now()` was ahead of the estimate at `boundedAt`. */
  let lead = 0;
  let wasRead = false;

  const isSynced = (): boolean => high < Infinity;
  const middle = (): number => (low + high) / 2;
  const leadAt = (moment: number): number =>
    Math.sign(lead) * Math.max(0, Math.abs(lead) - (moment - boundedAt) * EASING_RATE);

  function add({ sentAt, serverTime, receivedAt, resolution = 0 }: ClockSample): SampleEffect {
    const moment = timers.now();
    const ownDrift = Math.max(0, moment - receivedAt) * DRIFT;
    const ownLow = serverTime - receivedAt - ownDrift;
    const ownHigh = serverTime + resolution - sentAt + ownDrift;
    const drift = (moment - boundedAt) * DRIFT;
    const sharedLow = Math.max(low - drift, ownLow);
    const sharedHigh = Math.min(high + drift, ownHigh);
    const agrees = sharedLow <= sharedHigh;
    // Of two that contradict each other the later one is right, whichever was handed in first.
    if (!agrees && receivedAt < lastReceivedAt) return 'agrees';

    const shownOffset = isSynced() ? middle() + leadAt(moment) : Infinity;
    low = agrees ? sharedLow : ownLow;
    high = agrees ? sharedHigh : ownHigh;
    boundedAt = moment;
    lastReceivedAt = Math.max(lastReceivedAt, receivedAt);
    const correction = shownOffset - middle();
    const jumps = Math.abs(correction) > LARGEST_EASED;
    // A time that nobody has seen needs no easing away from.
    if (jumps) wasRead = false;
    lead = wasRead ? correction : 0;
    return jumps ? 'jumps' : agrees ? 'agrees' : 'replaces';
  }

  return {
    add,
    isSynced,
    lead: () => leadAt(timers.now()),
    now() {
      if (!isSynced()) return timers.deviceTime();
      wasRead = true;
      const moment = timers.now();
      return Math.round(moment + middle() + leadAt(moment));
    },
    uncertainty() {
      const moment = timers.now();
      return (high - low) / 2 + (moment - boundedAt) * DRIFT + Math.abs(leadAt(moment));
    },
  };
}
