import { createManualTime, type ManualTime } from 'visor-hud/testing';
import { createRandom } from '../random.ts';

export const ROUND_TRIPS = 8;
const SYNCS = 2000;
const DEVICE_START = Date.UTC(2030, 0);
const SERVER_AHEAD = 123_456.7;

export interface Errors {
  median: number;
  /** The 95th percentile. */
  high: number;
}

export interface Network {
  time: ManualTime;
  /** Moves time on by one round trip, and gives the server's stamp in whole milliseconds. */
  ask(): number;
}

/** 30 ms, plus exponential jitter with a mean of 40 ms, plus one time in ten a spike of 300 to 1,000 ms. */
function oneWayDelay(random: () => number): number {
  const spike = random() < 0.1 ? 300 + random() * 700 : 0;
  return 30 - 40 * Math.log(random()) + spike;
}

/** `sync` gives a new clock's time after one sync. Every contender meets the same delays. */
export async function measureErrors(sync: (network: Network) => Promise<number>): Promise<Errors> {
  const random = createRandom(1);

  async function trial(): Promise<number> {
    const delays = Array.from({ length: 2 * ROUND_TRIPS }, () => oneWayDelay(random));
    const time = createManualTime(DEVICE_START);
    const serverTime = (): number => time.deviceTime() + SERVER_AHEAD;
    let trips = 0;

    function ask(): number {
      time.advance(delays[2 * trips]!);
      const stamp = Math.floor(serverTime());
      time.advance(delays[2 * trips++ + 1]!);
      return stamp;
    }

    const estimate = await sync({ time, ask });
    if (trips !== ROUND_TRIPS) throw new Error(`A sync made ${trips} round trips, not ${ROUND_TRIPS}.`);
    return Math.abs(estimate - serverTime());
  }

  const errors = (await Promise.all(Array.from({ length: SYNCS }, trial))).toSorted((a, b) => a - b);
  return { median: errors[SYNCS / 2]!, high: errors[SYNCS * 0.95]! };
}
