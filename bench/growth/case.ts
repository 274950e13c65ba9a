export interface Case {
  /** What games usually bring. It is also run at ten times this. */
  size: number;
  /** Sets up, unmeasured, and returns the work. That calls `atFullest` at the point where it holds the most. */
  prepare(size: number, folder: string): (atFullest: () => void) => unknown;
}

export interface Cost {
  ms: number;
  /** Held at the fullest. Undefined where the work is done by another process, or holds nothing. */
  bytes: number | undefined;
}

export type Costs = Record<string, { size: number; usual: Cost; tenfold: Cost }>;

export interface Platform {
  newFolder(): string;
  /** Collects the garbage first. */
  heapSize(): number;
}

const ROUNDS = 3;

export function times<Item>(count: number, make: (index: number) => Item): Item[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

/** The best time of a few rounds at each size, and the memory in one more. */
export async function measureCases(
  cases: Record<string, Case>,
  { newFolder, heapSize }: Platform,
): Promise<Costs> {
  async function time({ prepare }: Case, size: number): Promise<number> {
    const work = prepare(size, newFolder());
    const startedAt = performance.now();
    await work(() => {});
    return performance.now() - startedAt;
  }

  async function weigh(one: Case, size: number): Promise<number | undefined> {
    // The engine's caches may hold the last round's objects until another round takes their place.
    await time(one, 10);
    const work = one.prepare(size, newFolder());
    // Some of what the last round left is let go only in a task after a collection.
    for (let round = 0; round < ROUNDS; round++) {
      heapSize();
      await new Promise((resolve) => setTimeout(resolve, 100));
    }
    const before = heapSize();
    let bytes: number | undefined;
    await work(() => (bytes = heapSize() - before));
    return bytes;
  }

  async function measure(one: Case, size: number): Promise<Cost> {
    let ms = Infinity;
    for (let round = 0; round < ROUNDS; round++) ms = Math.min(ms, await time(one, size));
    return { ms, bytes: await weigh(one, size) };
  }

  const costs: Costs = {};
  for (const [name, one] of Object.entries(cases)) {
    const { size } = one;
    costs[name] = { size, usual: await measure(one, size), tenfold: await measure(one, size * 10) };
  }
  return costs;
}
