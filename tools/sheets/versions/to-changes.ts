import type { CellValue, Position, SheetChange } from '../changes.ts';
import type { Cell } from '../sheet.ts';
import type { ShiftFinder } from './arrangement.ts';
import { createFormulaCarrier } from './carry-formula.ts';
import type { Decide } from './conflicts.ts';
import { originOf, type MergedRow } from './merge-record.ts';
import type { Weave } from './merge-sheet.ts';
import { contentOf, heightOf } from './outline.ts';
import { longestAscending } from './tracks.ts';

function valueOf(cell: Cell): CellValue {
  if (typeof cell !== 'object') return cell ?? null;
  if (cell.kind === 'broken') return cell.problem.replace(/^the error /, '');
  return cell.kind === 'date' && cell.wall !== undefined ? new Date(cell.wall) : cell.value;
}

/**
 * Adds the insertions and removals that turn our `count` rows or columns into `lines`, and returns the position of
 * each. One that moves is removed and inserted again.
 */
function arrange(
  lines: readonly MergedRow[],
  count: number,
  axis: 'Row' | 'Column',
  changes: SheetChange[],
  firstRecord = 0,
): Position[] {
  const staying = longestAscending(lines.map(({ ours }) => ours).filter((at) => at !== undefined));
  for (let at = 0; at < count; at++) if (!staying.has(at)) changes.push({ kind: `remove${axis}`, at });
  let before = 0;
  return lines.map(({ ours, copyOf }, index) => {
    if (ours !== undefined && staying.has(ours)) {
      before = ours + 1;
      return ours;
    }
    const id = `${axis}${index}`;
    // A first record takes its styles from the record below it, and not from the header.
    const neighbour = before === firstRecord ? before : before - 1;
    changes.push({ kind: `insert${axis}`, before, id, like: ours ?? copyOf?.ours ?? Math.max(0, neighbour) });
    return id;
  });
}

/** The changes that turn our sheet into the merged one. `findShifts` leads to the positions in the merged file. */
export function changesOf(weave: Weave, findShifts: ShiftFinder, decide: Decide): SheetChange[] {
  const { alignment, rows, columns } = weave;
  const formulas = createFormulaCarrier(weave, findShifts, decide);
  const { isSideways, outlines } = alignment;
  const [rowAxis, columnAxis] = isSideways ? (['Column', 'Row'] as const) : (['Row', 'Column'] as const);
  const changes: SheetChange[] = [];
  const firstRecord = outlines.ours.blocks.find(({ kind }) => kind === 'record')?.row;
  const rowPositions = arrange(rows, heightOf(outlines.ours), rowAxis, changes, firstRecord);
  const columnPositions = arrange(columns, outlines.ours.slots.length, columnAxis, changes);
  const keepsColumns = columnPositions.every((position) => typeof position === 'number');

  function set(row: Position, column: Position, value: CellValue): void {
    const place = isSideways ? { row: column, column: row } : { row, column };
    changes.push({ kind: 'set', ...place, value, overwriteFormula: true });
  }

  rows.forEach((merged, index) => {
    const row = rowPositions[index]!;
    if (merged.marker) return set(row, columnPositions[0]!, merged.marker);
    if (typeof row === 'number' && keepsColumns && !merged.origins) return;
    columns.forEach((line, at) => {
      const column = columnPositions[at]!;
      const origin = originOf(merged, line);
      const ourRow = typeof row === 'number' && typeof column === 'number' ? row : undefined;
      if (origin.side === 'ours' && origin.row === ourRow) return;
      if (alignment.formulaAt(origin.side, origin.row, line) !== undefined) {
        const formula = formulas.carry(index, line);
        if (formula !== undefined) set(row, column, { formula });
        return;
      }
      const cell = alignment.cellAt(origin.side, origin.row, line);
      const isThere = contentOf(cell) === contentOf(alignment.cellAt('ours', ourRow, line));
      if (!isThere || alignment.formulaAt('ours', ourRow, line)) set(row, column, valueOf(cell));
    });
  });
  columns.forEach((line, at) => {
    for (const { mergedRow, formula } of formulas.refill(line))
      set(rowPositions[mergedRow]!, columnPositions[at]!, { formula });
  });
  return changes;
}
