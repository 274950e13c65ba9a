const CHILDREN = 10;
const WATCHED = 500;
export const WRITES_PER_FLUSH = 100;

/** The paths of a tree with ten children a node, level by level from the root. */
export function levelsOf(leafCount: number): string[][] {
  const levels = [['hud']];
  while (levels.at(-1)!.length < leafCount) {
    const below = (parent: string): string[] =>
      Array.from({ length: CHILDREN }, (_, index) => [parent, `n${index}`].join('/'));
    levels.push(levels.at(-1)!.flatMap(below));
  }
  return levels;
}

/** The 500 nodes nearest the root, as a game's menus are. Every write is under at least three of them. */
export function watchedPaths(levels: string[][]): string[] {
  return levels.flat().slice(0, WATCHED);
}

export type SetLeaf = (path: string, count: number) => void;

/** Returns a function that makes the next 100 of a fixed series of writes. Each one changes its leaf. */
export function createWriter(levels: string[][], set: SetLeaf): () => void {
  const leaves = levels.at(-1)!;
  const counts = new Uint8Array(leaves.length);
  let seed = 1;
  return () => {
    for (let done = 0; done < WRITES_PER_FLUSH; done++) {
      seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
      const index = Math.floor((seed / 2 ** 32) * leaves.length);
      counts[index] = (counts[index]! + 1 + (seed % 3)) % 4;
      set(leaves[index]!, counts[index]);
    }
  };
}

/** A library's two kinds of node. */
export interface Primitives<Leaf, Sum> {
  leaf(): Leaf;
  sum(children: (Leaf | Sum)[]): Sum;
}

/** Builds the tree from the leaves up, with the index by path that a game needs to reach a node. */
export function buildTree<Leaf, Sum>(
  levels: string[][],
  { leaf, sum }: Primitives<Leaf, Sum>,
): { node(path: string): Leaf | Sum; leaf(path: string): Leaf } {
  const nodes = new Map<string, Leaf | Sum>();
  const node = (path: string): Leaf | Sum => nodes.get(path)!;
  for (let depth = levels.length - 1; depth >= 0; depth--) {
    const below = levels[depth + 1];
    levels[depth]!.forEach((path, index) => {
      nodes.set(path, below ? sum(below.slice(index * CHILDREN, (index + 1) * CHILDREN).map(node)) : leaf());
    });
  }
  return { node, leaf: node as (path: string) => Leaf };
}
