import { isDeepStrictEqual, inspect } from 'node:util';
import { listField, mapField } from './field.ts';
import type { Field } from './row.ts';

const LEAST_SAMPLES = 5;

export interface Sample<Measures, Result = unknown> {
  measures: Measures;
  result: Result;
}

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return (sorted[Math.floor(middle)]! + sorted[Math.ceil(middle)]!) / 2;
}

/** Narrows two unequal values down to the first place where they differ. */
function firstDifference(a: unknown, b: unknown, path = 'result'): [path: string, a: unknown, b: unknown] {
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) return [path, a, b];
  const keys = [...Object.keys(a), ...Object.keys(b)];
  const key = keys.find((each) => !isDeepStrictEqual(Reflect.get(a, each), Reflect.get(b, each)));
  if (key === undefined) return [path, a, b];
  return firstDifference(Reflect.get(a, key), Reflect.get(b, key), `${path}.${key}`);
}

export function assertEqualResults(results: Field<unknown>, when: string): void {
  if (results.visor === undefined) throw new Error(`Visor's result() gave nothing to compare ${when}.`);
  for (const [name, result] of listField(results)) {
    if (isDeepStrictEqual(result, results.visor)) continue;
    const [path, ours, theirs] = firstDifference(results.visor, result);
    throw new Error(
      `Results differ ${when}: ${path} is ${inspect(ours)} for Visor and ${inspect(theirs)} for ${name}.`,
    );
  }
}

/** Takes one sample of each contender a round, and returns the measures of the rounds after the warm-up. */
export async function sampleInterleaved<Measures, Result>(
  samplers: Field<() => Promise<Sample<Measures, Result>>>,
  { samples = 7, warmUps = 2 }: { samples?: number; warmUps?: number },
  assertEqual: (results: Field<Result>, when: string) => void = assertEqualResults,
): Promise<Field<Measures[]>> {
  if (samples < LEAST_SAMPLES) {
    throw new Error(`A row needs ${LEAST_SAMPLES} samples or more, not ${samples}.`);
  }
  const order = listField(samplers);
  const kept = mapField(samplers, (): Measures[] => []);

  for (let round = 0; round < warmUps + samples; round++) {
    const isWarmUp = round < warmUps;
    const taken = new Map<string, Sample<Measures, Result>>();
    const take = async ([name, sample]: (typeof order)[number]) => taken.set(name, await sample());
    // Nothing is kept of a warm-up, so its contenders may disturb each other.
    if (isWarmUp) await Promise.all(order.map(take));
    else for (const contender of order) await take(contender);
    // Each round starts with another contender, so that none is always first.
    order.push(order.shift()!);

    const results = mapField(samplers, (_, name) => taken.get(name)!.result);
    assertEqual(results, `in round ${round + 1}`);
    if (!isWarmUp) for (const [name, list] of listField(kept)) list.push(taken.get(name)!.measures);
  }
  return kept;
}
