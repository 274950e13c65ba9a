import { refuse, show, type SourceLocation } from '../io/faults.ts';
import { createAxis, type Axis } from './axis.ts';
import type { CellValue, SetCell, SheetChange } from './changes.ts';

/** The changes to one sheet, resolved to positions in the patched sheet. */
export interface Plan {
  readonly rows: Axis;
  readonly columns: Axis;
  /** By new row, then by new column. The last change to a cell wins. */
  readonly cells: ReadonlyMap<number, ReadonlyMap<number, SetCell>>;
}

const isIndex = (position: number): boolean => Number.isInteger(position) && position >= 0;

const isWritable = (value: CellValue): boolean =>
  typeof value === 'number' || value instanceof Date ? Number.isFinite(Number(value)) : value !== undefined;

function positionsOf(change: SheetChange): unknown[] {
  if (change.kind === 'set') return [change.row, change.column];
  return 'at' in change ? [change.at] : [change.before, change.like];
}

export function planChanges(changes: readonly SheetChange[], location: SourceLocation): Plan {
  const wrong = changes.flatMap(positionsOf).find((each) => typeof each === 'number' && !isIndex(each));
  if (wrong !== undefined) refuse(location, 'unwritable', `There is no row or column ${show(wrong)}.`);

  const axisOf = (name: 'Row' | 'Column'): Axis =>
    createAxis(
      changes.flatMap((change) => ('before' in change && change.kind === `insert${name}` ? change : [])),
      changes.flatMap((change) => ('at' in change && change.kind === `remove${name}` ? change.at : [])),
    );
  const [rows, columns] = [axisOf('Row'), axisOf('Column')];
  const cells = new Map<number, Map<number, SetCell>>();
  for (const change of changes) {
    if (change.kind !== 'set') continue;
    const [row, column] = [rows.move(change.row), columns.move(change.column)];
    if (row === undefined || column === undefined)
      refuse(
        location,
        'unwritable',
        'A change sets a cell whose row or column is removed, or never inserted.',
      );
    if (!isWritable(change.value))
      refuse(
        { ...location, row: row + 1, column: column + 1 },
        'bad-value',
        'A cell cannot hold this value.',
      );
    cells.set(row, (cells.get(row) ?? new Map<number, SetCell>()).set(column, change));
  }
  return { rows, columns, cells };
}
