import type { NodeWork } from '../../../harness/row.ts';
import { createRandom } from '../random.ts';

export const ZONE = 'America/New_York';
export const PAIRS = 20_000;
const DAY = 86_400_000;

export function comparePairs(isSameDay: (a: number, b: number) => boolean): NodeWork {
  const random = createRandom(1);
  const pairs = Array.from({ length: PAIRS }, (): [number, number] => {
    const first = Date.UTC(2021, 0) + Math.floor(random() * 5 * 365 * DAY);
    return [first, first + Math.floor(random() * DAY)];
  });
  let answers: boolean[] = [];
  return {
    run() {
      answers = pairs.map(([a, b]) => isSameDay(a, b));
    },
    result: () => answers,
  };
}
