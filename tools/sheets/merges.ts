import { recordRows, type Column, type Grid } from './grid.ts';
import { isBlank, type Merge } from './sheet.ts';

/** A cell that displays the value of a merged range, which is stored in the range's first cell. */
export interface CoveredCell {
  readonly merge: Merge;
  readonly row: number;
  readonly column: number;
}

const leavesOf = (column: Column): Column[] =>
  column.children.length > 0 ? column.children.flatMap(leavesOf) : [column];

/** A merged range within one field of one record has no covered cells, however many cells that field has. */
export function findCoveredCells(grid: Grid): CoveredCell[] {
  const { sheet, root, firstDataRow } = grid;
  const merges = sheet.merges.filter(
    ({ row, column }) => row >= firstDataRow && !isBlank(sheet.rows[row]?.[column]),
  );
  if (merges.length === 0) return [];
  const firstRows = new Set(recordRows(grid).map(([row]) => row));
  const leaves = leavesOf(root);
  const covered: CoveredCell[] = [];

  for (const merge of merges) {
    const columns = leaves
      .filter(({ from, to }) => from <= merge.lastColumn && to >= merge.column)
      .map(({ from }) => Math.max(from, merge.column));
    for (let row = merge.row; row <= Math.min(merge.lastRow, sheet.rows.length - 1); row++) {
      if (!firstRows.has(row)) continue;
      for (const column of columns) {
        if (row > merge.row || column > merge.column) covered.push({ merge, row, column });
      }
    }
  }
  return covered;
}

/** Copies each merged value into every record and field that displays it. */
export function fillMerges(grid: Grid): Grid {
  const covered = findCoveredCells(grid);
  if (covered.length === 0) return grid;
  const { sheet } = grid;
  const rows = sheet.rows.slice();
  for (const { merge, row, column } of covered)
    rows[row] = Object.assign(rows[row]!.slice(), { [column]: sheet.rows[merge.row]![merge.column] });
  return { ...grid, sheet: { ...sheet, rows, filledFrom: sheet } };
}
