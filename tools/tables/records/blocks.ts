import { isDeepStrictEqual } from 'node:util';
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
    const known = earlier && isDeepStrictEqual(headerOf(earlier.grid), headerOf(grid)) ? earlier.blocks : [];
    const isUnchanged = (rows: readonly number[], before: readonly number[]): boolean =>
      rows.length === before.length &&
      rows.every((row, at) => row === before[at] && sheet.rows[row] === earlier!.grid.sheet.rows[row]);

    const drafts = Array.from({ length: Math.ceil(groups.length / RECORDS_PER_BLOCK) }, (_, index): Block => {
      const own = groups.slice(index * RECORDS_PER_BLOCK, (index + 1) * RECORDS_PER_BLOCK);
      const block = known[index];
      if (
        block?.groups.length === own.length &&
        own.every((rows, at) => isUnchanged(rows, block.groups[at]!))
      )
        return block;
      const evidence = new Notation(sheet.delimiter);
      return { groups: own, evidence, reading: readRows(grid, own, evidence) };
    });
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
