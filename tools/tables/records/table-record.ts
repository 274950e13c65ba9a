import type { SourceLocation } from '../../io/faults.ts';
import type { Grid } from '../../sheets/grid.ts';
import { locationIn } from '../../sheets/sheet.ts';
import type { Field } from '../definitions/definitions.ts';
import { itemNamed, type Tree } from '../trees/tree.ts';
import type { Struct } from './read-context.ts';

/** A record, and where it is written: rows of a sheet, counted from 0, or an object in a JSON file. */
export type TableRecord = { readonly value: Struct } & (
  { readonly grid: Grid; readonly rows: readonly number[] } | { readonly file: string; readonly tree: Tree }
);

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
