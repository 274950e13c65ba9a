import type { Fault } from '../../io/faults.ts';
import type { BeanType, Type } from '../definitions/definitions.ts';
import { createBlockReader, type SheetBlocks } from './blocks.ts';
import type { PendingCheck, ReadSettings } from './read-context.ts';
import type { Source } from './sources.ts';
import { findStrayCells } from './stray-cells.ts';
import type { TableRecord } from './table-record.ts';

export interface Records {
  readonly records: readonly TableRecord[];
  readonly faults: readonly Fault[];
  /** One list for each block of records. A block that was not read again keeps its list. */
  readonly pendingChecks: readonly (readonly PendingCheck[])[];
  readonly wideTypes: ReadonlySet<Type>;
  /** What a later read can reuse, by the position of the source. */
  readonly sheets: readonly (SheetBlocks | undefined)[];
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
