import { keyOf } from './choose-key.ts';
import { contentOf, rowsOf, type Block, type Outline } from './outline.ts';
import { inPlace, type Pairing } from './pairing.ts';
import { likeness, Resemblance } from './resemblance.ts';
import { mapVersions, trackItems, type Track, type Tracks, type Version, type Versions } from './tracks.ts';

/** Reads the cells of an item in the first or the second list. */
type CellReader<Item> = (item: Item, list: 0 | 1) => readonly string[];

/** Pairs edited items that have no key, by their cells and their place. Only items of one kind are paired. */
function pairEdited<Item>(
  pairing: Pairing<Item>,
  cellsOf: CellReader<Item>,
  width: number,
  kindOf: (item: Item, list: 0 | 1) => string | undefined,
): void {
  const atLeast = (share: number) => (first: Item, second: Item) =>
    likeness(cellsOf(first, 0), cellsOf(second, 1)) >= share;

  function pairByOneCell(share: number): void {
    for (let at = 0; at < width; at++) {
      const labelOf = (item: Item, list: 0 | 1): string | undefined =>
        kindOf(item, list) && cellsOf(item, list)[at]
          ? kindOf(item, list)! + cellsOf(item, list)[at]
          : undefined;
      pairing.pass(labelOf, { count: 'one', accepts: atLeast(share) });
    }
  }

  pairByOneCell(0.6);
  pairing.pass(inPlace(kindOf), { count: 'equal', accepts: atLeast(0.5) });
  pairByOneCell(0.5);
  pairing.pass(inPlace(kindOf), { accepts: atLeast(0.5) });
  pairing.pass(inPlace(kindOf), { count: 'equal' });
}

/** Reads the cells in the columns that both versions have. A column of several rows is read as one text. */
function createCellReader<Item>(
  outlines: Versions<Outline>,
  versions: readonly [Version, Version],
  columns: readonly Track<number>[],
  rowsOfItem: (item: Item) => readonly number[],
): { cellsOf: CellReader<Item>; shared: Track<number>[] } {
  const shared = columns.filter((column) => versions.every((version) => column[version] !== undefined));
  const known = [new Map<Item, string[]>(), new Map<Item, string[]>()] as const;

  function cellsOf(item: Item, list: 0 | 1): string[] {
    if (known[list].has(item)) return known[list].get(item)!;
    const version = versions[list];
    const rows = rowsOfItem(item).map((row) => outlines[version].sheet.rows[row]);
    const cells = shared.map((column) =>
      rows
        .map((row) => contentOf(row?.[column[version]!]))
        .join('\n')
        .trimEnd(),
    );
    known[list].set(item, cells);
    return cells;
  }
  return { cellsOf, shared };
}

/** Compares the records of two versions by the columns that both have, other than the key. */
export function compareRecords(
  outlines: Versions<Outline>,
  versions: readonly [Version, Version],
  columns: readonly Track<number>[],
  key: readonly Track<number>[],
): Resemblance {
  const others = columns.filter((column) => !key.includes(column));
  const { cellsOf } = createCellReader(outlines, versions, others, rowsOf);
  return new Resemblance([outlines[versions[0]].blocks, outlines[versions[1]].blocks], cellsOf);
}

/** Follows the records and the other rows through the versions. */
export function trackBlocks(
  outlines: Versions<Outline>,
  columns: readonly Track<number>[],
  key: readonly Track<number>[],
): Tracks<Block> {
  const keyIn = (version: Version, block: Block): string | undefined =>
    block.kind === 'record' ? keyOf(outlines[version], version, key, block) : undefined;
  const keySets = new Map<Version, Set<string | undefined>>();
  function hasKey(version: Version, wanted: string | undefined): boolean {
    if (!keySets.has(version))
      keySets.set(version, new Set(outlines[version].blocks.map((block) => keyIn(version, block))));
    return keySets.get(version)!.has(wanted);
  }
  const isSingle = Object.values(outlines).every(
    ({ blocks }) => blocks.filter(({ kind }) => kind === 'record').length <= 1,
  );

  const blocks = mapVersions((version) => outlines[version].blocks);
  return trackItems(blocks, (pairing, first, second) => {
    const { cellsOf, shared } = createCellReader(outlines, [first, second], columns, rowsOf);
    const keyOfBlock = (block: Block, list: 0 | 1) => keyIn(list === 0 ? first : second, block);
    const other = second === 'ours' ? 'theirs' : 'ours';

    const resemblance = compareRecords(outlines, [first, second], columns, key);

    /** A record with a key that the other side also added is compared with that record, and not with the base. */
    function isAddedByBoth(block: Block): boolean {
      const own = keyOfBlock(block, 1);
      return hasKey(other, own) && !hasKey('base', own);
    }

    function knownIdOf(block: Block, list: 0 | 1): string | undefined {
      const id = outlines[list === 0 ? first : second].layout.rowIds?.[block.row];
      return id === undefined || block.kind !== 'record' || (list === 1 && isAddedByBoth(block))
        ? undefined
        : String(id);
    }

    function pairRenamed(): void {
      pairing.pass(inPlace(labelWithoutKey), { count: 'one' });
      pairing.pass((block, list) => {
        if (block.kind !== 'record' || (list === 1 && isAddedByBoth(block))) return undefined;
        return (list === 0 ? resemblance.successorOf(block) : block)?.row.toString();
      });
    }

    /** A record whose key alone changed, and that stayed in place, is the same record. */
    function labelWithoutKey(block: Block, list: 0 | 1): string | undefined {
      if (block.kind !== 'record' || (list === 1 && hasKey(other, keyOfBlock(block, list)))) return undefined;
      const rest = resemblance.cellsOf(block, list);
      return rest.some(Boolean) ? rest.join('\0') : undefined;
    }

    pairing.pass(({ role }) => (role === 'remarks' ? undefined : role));
    if (first === 'base') pairing.pass(knownIdOf);
    pairing.pass(keyOfBlock, { count: 'one' });
    pairing.passEqual((block, list) =>
      block.kind === 'blank' ? undefined : [block.kind, ...cellsOf(block, list)].join('\0'),
    );
    pairing.pass(keyOfBlock);
    if (first === 'base') {
      if (key.length > 0) pairRenamed();
      pairEdited(pairing, cellsOf, shared.length, (block, list) =>
        block.kind === 'blank' || keyOfBlock(block, list) !== undefined ? undefined : block.kind,
      );
    } else if (isSingle && key.length === 0) pairing.pass(({ kind }) => (kind === 'record' ? '' : undefined));
    pairing.pass(inPlace(({ kind }) => (kind === 'blank' ? '' : undefined)));
  });
}

/** Follows the rows of one field of a record, which are the elements of a list, through the versions. */
export function trackLines(
  outlines: Versions<Outline>,
  columns: readonly Track<number>[],
  rows: Versions<readonly number[]>,
): Tracks<number> {
  return trackItems(rows, (pairing, first, second) => {
    const { cellsOf, shared } = createCellReader<number>(outlines, [first, second], columns, (row) => [row]);
    pairing.passEqual((row, list) => cellsOf(row, list).join('\0'));
    if (first === 'base') pairEdited(pairing, cellsOf, shared.length, () => 'line');
  });
}
