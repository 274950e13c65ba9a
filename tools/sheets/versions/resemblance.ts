import type { Block } from './outline.ts';

// Recognises a record by its cells other than the key.

/** The share of the filled cells that are equal. */
export function likeness(first: readonly string[], second: readonly string[]): number {
  const filled = first.filter((cell, at) => cell !== '' || second[at] !== '').length;
  return first.filter((cell, at) => cell !== '' && cell === second[at]).length / (filled || 1);
}

const isName = (cell: string): boolean => Number.isNaN(Number(cell)) && !/^(true|false)$/i.test(cell);

/** Compares the records of two versions. A cell is distinctive if one record of each version has it in that column. */
export class Resemblance {
  /** For each version, the record that has a cell, or null if several do. */
  #owners?: Map<string, Block | null>[];

  constructor(
    readonly blocks: readonly [readonly Block[], readonly Block[]],
    readonly cellsOf: (record: Block, list: 0 | 1) => readonly string[],
  ) {}

  #findOwners(list: 0 | 1): Map<string, Block | null> {
    const owners = new Map<string, Block | null>();
    for (const record of this.blocks[list].filter(({ kind }) => kind === 'record'))
      this.cellsOf(record, list).forEach((cell, at) => {
        if (cell) owners.set(`${at} ${cell}`, owners.has(`${at} ${cell}`) ? null : record);
      });
    return owners;
  }

  /** For each distinctive cell of a record, the record of the other version that has it. */
  #holders(record: Block, list: 0 | 1): (Block | undefined)[] {
    const owners = (this.#owners ??= [this.#findOwners(0), this.#findOwners(1)]);
    return this.cellsOf(record, list).map(
      (cell, at) =>
        (owners[list]!.get(`${at} ${cell}`) && owners[1 - list]!.get(`${at} ${cell}`)) ?? undefined,
    );
  }

  /** The record of the other version that has more of the distinctive cells than any other. */
  #closest(record: Block, list: 0 | 1): Block | undefined {
    const counts = new Map<Block, number>();
    for (const holder of this.#holders(record, list))
      if (holder) counts.set(holder, (counts.get(holder) ?? 0) + 1);
    const [best, next] = Array.from(counts).sort((a, b) => b[1] - a[1]);
    return best?.[1] === next?.[1] ? undefined : best![0];
  }

  /** The later record that has half of the cells of `old`, including a distinctive name or two distinctive cells. */
  successorOf(old: Block): Block | undefined {
    const later = this.#closest(old, 0);
    if (!later || this.#closest(later, 1) !== old) return undefined;
    const [cells, holders] = [this.cellsOf(old, 0), this.#holders(old, 0)];
    const isMarked =
      holders[cells.findIndex(isName)] === later || holders.filter((each) => each === later).length > 1;
    return isMarked && likeness(cells, this.cellsOf(later, 1)) >= 0.5 ? later : undefined;
  }

  /** Whether one of two paired records is more like a third, or has its name, as when keys were swapped. */
  isMismatch(old: Block, later: Block): boolean {
    const isLikeAnother = (record: Block, list: 0 | 1, partner: Block): boolean => {
      const named = this.#holders(record, list)[this.cellsOf(record, list).findIndex(isName)];
      return (named ?? this.#closest(record, list) ?? partner) !== partner;
    };
    return isLikeAnother(old, 0, later) || isLikeAnother(later, 1, old);
  }
}
