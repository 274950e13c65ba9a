import { isDeepStrictEqual } from 'node:util';
import type { SourceLocation } from '../../io/faults.ts';
import { splitList } from '../../io/split.ts';
import { recordRows, type Grid } from '../../sheets/grid.ts';
import { textAt } from '../../sheets/sheet.ts';
import type { BeanType } from '../definitions/definitions.ts';
import { isGameFramework } from '../headers/game-framework.ts';
import { itemNamed, type Tree } from '../trees/tree.ts';
import { createGridReader } from './from-grid.ts';
import { createTreeReader } from './from-tree.ts';
import type { NumberReadings } from './localised-numbers.ts';
import { Notation, type InferredNotation } from './notation.ts';
import { ReadContext, type ReadSettings, type Struct, type Value } from './read-context.ts';
import type { TableRecord } from './table-record.ts';

// A sheet is read in blocks of records, so that after an edit only the blocks whose rows changed are read again.
// A block is recognised by its rows, so it is also reused after rows were added or removed above it.

export const RECORDS_PER_BLOCK = 256;

/** The rows of each record. */
type Groups = readonly (readonly number[])[];

export interface Reading extends Pick<
  ReadContext,
  'faults' | 'pendingChecks' | 'wideTypes' | 'note' | 'notation'
> {
  readonly records: readonly TableRecord[];
}

interface Block {
  readonly groups: Groups;
  /** What the block's cells say about the sheet's notation, when they are read with no knowledge of the others. */
  readonly evidence: Notation;
  readonly reading: Reading;
}

export interface SheetBlocks {
  readonly grid: Grid;
  readonly groups: Groups;
  readonly blocks: readonly Block[];
  readonly inferred: InferredNotation;
}

export interface BlockReader {
  readSheet(grid: Grid, earlier: SheetBlocks | undefined): SheetBlocks;
  readTrees(file: string, trees: readonly Tree[]): Reading;
}

function readTagged(tagList: string, context: ReadContext, read: () => Value): Struct | undefined {
  const tags = tagList ? splitList(tagList.toLowerCase()) : [];
  if (tagList.startsWith('##') || !context.settings.keeps(tags)) return undefined;
  context.isChecked = !tags.includes('unchecked');
  return read() as Struct | undefined;
}

function readingOf(records: readonly TableRecord[], context: ReadContext): Reading {
  const { faults, pendingChecks, wideTypes, note, notation } = context;
  return { records, faults, pendingChecks, wideTypes, note, notation };
}

function headerOf({ sheet, ...header }: Grid): unknown {
  return [header, sheet.file, sheet.name, sheet.delimiter, sheet.transposedFrom === undefined];
}

/** The block at the place of `groups`, which hold its rows. */
function moveBlock(block: Block, groups: Groups, grid: Grid): Block | undefined {
  const by = groups[0]![0]! - block.groups[0]![0]!;
  if (by === 0) return block;
  const { records, faults, note, pendingChecks } = block.reading;
  // A fault's message may name cells. The rows of the other two kinds of sheet are not the `row` of a location.
  if (faults.length > 0 || grid.sheet.transposedFrom || grid.sheet.isKeyValue) return undefined;
  const move = <Place extends SourceLocation>(place: Place): Place => ({ ...place, row: place.row! + by });
  const reading = {
    ...block.reading,
    records: records.map((record) => ({
      value: record.value,
      grid,
      rows: (record as { rows: readonly number[] }).rows.map((row) => row + by),
    })),
    note: note && move(note),
    pendingChecks: pendingChecks.map((check) => ({ ...check, location: move(check.location) })),
  };
  return { ...block, groups, reading };
}

/** Returns a function that gives the earlier block whose unchanged rows begin at a group, if there is one. */
function createBlockFinder(
  grid: Grid,
  groups: Groups,
  earlier: SheetBlocks | undefined,
): (from: number) => Block | undefined {
  if (!earlier || !isDeepStrictEqual(headerOf(earlier.grid), headerOf(grid))) return () => undefined;
  const [cells, earlierCells] = [grid.sheet.rows, earlier.grid.sheet.rows];
  const byFirstRow = new Map(earlier.blocks.map((block) => [earlierCells[block.groups[0]![0]!], block]));
  return (from) => {
    const first = groups[from]![0]!;
    const block = byFirstRow.get(cells[first]);
    if (!block) return undefined;
    const by = first - block.groups[0]![0]!;
    const own = groups.slice(from, from + block.groups.length);
    const isUnchanged = (before: readonly number[], index: number): boolean =>
      own[index]?.length === before.length &&
      own[index].every((row, at) => row === before[at]! + by && cells[row] === earlierCells[row - by]);
    return block.groups.every(isUnchanged) ? moveBlock(block, own, grid) : undefined;
  };
}

export function createBlockReader(type: BeanType, settings: ReadSettings): BlockReader {
  const numbers = new Map<string, NumberReadings>();

  function readRows(grid: Grid, groups: Groups, notation: Notation): Reading {
    const context = new ReadContext(settings, numbers);
    context.isLuban = grid.layout === 'luban';
    context.notation = notation;
    const readRecord = createGridReader(grid, context);
    const records: TableRecord[] = [];
    for (const rows of groups) {
      const tags = context.isLuban ? textAt(grid.sheet, rows[0], 0) : '';
      const value = readTagged(tags, context, () => readRecord(type, rows));
      if (value) records.push({ value, grid, rows });
    }
    return readingOf(records, context);
  }

  function readSheet(grid: Grid, earlier: SheetBlocks | undefined): SheetBlocks {
    const { sheet } = grid;
    const groups = isGameFramework(grid)
      ? recordRows(grid).filter(([row]) => !textAt(sheet, row, 0).startsWith('#'))
      : recordRows(grid);
    const findBlock = createBlockFinder(grid, groups, earlier);
    const drafts: Block[] = [];
    /** The first group that is in no block yet. */
    let from = 0;
    function readUpTo(end: number): void {
      while (from < end) {
        const own = groups.slice(from, Math.min(end, from + RECORDS_PER_BLOCK));
        const evidence = new Notation(sheet.delimiter);
        drafts.push({ groups: own, evidence, reading: readRows(grid, own, evidence) });
        from += own.length;
      }
    }
    for (let at = 0; at < groups.length; at = Math.max(at + 1, from)) {
      const block = findBlock(at);
      if (!block) continue;
      readUpTo(at);
      drafts.push(block);
      from += block.groups.length;
    }
    readUpTo(groups.length);
    const inferred = Notation.infer(
      sheet.delimiter,
      drafts.map(({ evidence }) => evidence),
    );
    const blocks = drafts.map((block) =>
      block.reading.notation.agreesWith(inferred)
        ? block
        : { ...block, reading: readRows(grid, block.groups, new Notation(sheet.delimiter, inferred)) },
    );
    return { grid, groups, blocks, inferred };
  }

  function readTrees(file: string, trees: readonly Tree[]): Reading {
    const context = new ReadContext(settings, numbers);
    let line: number | undefined;
    const reader = createTreeReader(context, (tree) => void (line = tree.line));
    context.here = () => ({ file, line });
    const records = trees.flatMap((tree) => {
      const value = readTagged(itemNamed(tree, '__tag__')?.text ?? '', context, () =>
        reader.read(type, tree),
      );
      return value ? { value, file, tree } : [];
    });
    return readingOf(records, context);
  }

  return { readSheet, readTrees };
}
