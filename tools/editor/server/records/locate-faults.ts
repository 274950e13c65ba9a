import type { Fault, SourceLocation } from '../../../io/faults.ts';
import type { Sheet } from '../../../sheets/sheet.ts';
import type { TableRecord } from '../../../tables/records/table-record.ts';
import type { Tree } from '../../../tables/trees/tree.ts';
import type { SheetRecord } from './editable.ts';

/** The index of the record that a fault is in. A fault on a JSON line that holds several records has none. */
export type FaultLocator = (fault: Fault) => number | undefined;

const nameOf = ({ file, sheet }: SourceLocation): string => `${file}\0${sheet ?? ''}`;
const linesOf = (tree: Tree): number[] => [tree.line!, ...(tree.items ?? []).flatMap(linesOf)];

export function createFaultLocator(records: readonly TableRecord[]): FaultLocator {
  /** The records of each sheet, from `first` up to but not including `end`. */
  const runs = new Map<string, { isSideways: boolean; first: number; end: number }>();
  const jsonLines = new Map<string, number | undefined>();
  let last: { sheet: Sheet; run: { end: number } } | undefined;

  records.forEach((record, index) => {
    if ('tree' in record) {
      for (const line of new Set(linesOf(record.tree))) {
        const name = `${record.file}\0${line}`;
        jsonLines.set(name, jsonLines.has(name) ? undefined : index);
      }
      return;
    }
    const { sheet } = record.grid;
    if (sheet !== last?.sheet) {
      const name = nameOf({ file: sheet.file, sheet: sheet.name });
      if (runs.get(name)?.end !== index)
        runs.set(name, { isSideways: sheet.transposedFrom !== undefined, first: index, end: index });
      last = { sheet, run: runs.get(name)! };
    }
    last.run.end = index + 1;
  });

  return (fault) => {
    const run = runs.get(nameOf(fault));
    if (!run) return jsonLines.get(`${fault.file}\0${fault.line}`);
    const row = (fault.line ?? (run.isSideways ? fault.column : fault.row) ?? 0) - 1;
    const rowsOf = (index: number): readonly number[] => (records[index] as SheetRecord).rows;
    let [low, high] = [run.first, run.end];
    while (high - low > 1) {
      const middle = (low + high) >>> 1;
      if (rowsOf(middle)[0]! <= row) low = middle;
      else high = middle;
    }
    return rowsOf(low).includes(row) ? low : undefined;
  };
}
