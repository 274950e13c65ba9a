export interface Case {
  /** What games usually bring. It is also run at ten times this. */
  size: number;
  /** Sets up, unmeasured, and returns the work. */
  prepare(size: number, folder: string): () => unknown;
}

export type Timings = Record<string, { size: number; usual: number; tenfold: number }>;

const ROUNDS = 3;

export function times<Item>(count: number, make: (index: number) => Item): Item[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

/** The best of a few rounds at each size, in milliseconds. */
export async function timeCases(cases: Record<string, Case>, newFolder: () => string): Promise<Timings> {
  async function time({ prepare }: Case, size: number): Promise<number> {
    let best = Infinity;
    for (let round = 0; round < ROUNDS; round++) {
      const work = prepare(size, newFolder());
      const startedAt = performance.now();
      await work();
      best = Math.min(best, performance.now() - startedAt);
    }
    return best;
  }

  const timings: Timings = {};
  for (const [name, one] of Object.entries(cases)) {
    timings[name] = {
      size: one.size,
      usual: await time(one, one.size),
      tenfold: await time(one, one.size * 10),
    };
  }
  return timings;
}
