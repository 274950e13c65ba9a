import type { Fault, SourceLocation } from '../../io/faults.ts';
import type { BeanType, Field, Type } from '../definitions/definitions.ts';
import type { Grid } from '../../sheets/grid.ts';
import { locationIn } from '../../sheets/sheet.ts';
import { itemNamed, type Tree } from '../trees/tree.ts';
import { createBlockReader, type SheetBlocks } from './blocks.ts';
import type { PendingCheck, ReadSettings, Struct } from './read-context.ts';
import type { Source } from './sources.ts';
import { findStrayCells } from './stray-cells.ts';

/** A record, and where it is written: rows of a sheet, counted from 0, or an object in a JSON file. */
export type TableRecord = { readonly value: Struct } & (
  { readonly grid: Grid; readonly rows: readonly number[] } | { readonly file: string; readonly tree: Tree }
);

export interface Records {
  readonly records: readonly TableRecord[];
  readonly faults: readonly Fault[];
  /** One list for each block of records. A block that was not read again keeps its list. */
  readonly pendingChecks: readonly (readonly PendingCheck[])[];
  readonly wideTypes: ReadonlySet<Type>;
  /** What a later read can reuse, by the position of the source. */
  readonly sheets: readonly (SheetBlocks | undefined)[];
}

/** Where a record begins, or where one of its fields is. */
export function placeOf(record: TableRecord, field?: Field): SourceLocation {
  const names = field?.sourceNames ?? [];
  if ('tree' in record) {
    const item = names.map((name) => itemNamed(record.tree, name)).find(Boolean);
    return { file: record.file, line: (item ?? record.tree).line };
  }
  const { sheet, root } = record.grid;
  const column = root.children.find(({ name }) => names.includes(name)) ?? root;
  return locationIn(sheet, record.rows[0]!, column.from);
}

/**
 * Reads the records of one table. Checks each value against its type, but runs no validators. `earlier` is a read with
 * the same type and settings, whose records are reused where their rows are the same objects.
 */
export function readRecords(
  type: BeanType,
  sources: readonly Source[],
  settings: ReadSettings,
  earlier?: Records,
): Records {
  const reader = createBlockReader(type, settings);
  const sheets: SheetBlocks[] = [];
  const records: TableRecord[] = [];
  const faults: Fault[] = [];
  const readings = sources.flatMap((source, at) => {
    if (source.kind === 'json')
      return reader.readTrees(source.file, source.isList ? source.tree.items! : [source.tree]);
    const { blocks, groups } = (sheets[at] = reader.readSheet(source.grid, earlier?.sheets[at]));
    for (const fault of findStrayCells(source.grid, type.bean, groups)) faults.push(fault);
    return blocks.map(({ reading }) => reading);
  });
  for (const reading of readings) {
    for (const record of reading.records) records.push(record);
    for (const fault of reading.faults) faults.push(fault);
  }
  const note = readings.find((reading) => reading.note)?.note;
  return {
    records,
    faults: note ? [...faults, note] : faults,
    pendingChecks: readings.map(({ pendingChecks }) => pendingChecks),
    wideTypes: new Set(readings.flatMap(({ wideTypes }) => Array.from(wideTypes))),
    sheets,
  };
}
