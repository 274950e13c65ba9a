import type { CellValue, Position, SheetChange } from '../changes.ts';
import type { Cell } from '../sheet.ts';
import type { Line } from './alignment.ts';
import { originOf } from './merge-record.ts';
import type { Weave } from './merge-sheet.ts';
import { contentOf } from './outline.ts';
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
  lines: readonly Line[],
  count: number,
  axis: 'Row' | 'Column',
  changes: SheetChange[],
): Position[] {
  const staying = longestAscending(lines.map(({ ours }) => ours).filter((at) => at !== undefined));
  for (let at = 0; at < count; at++) if (!staying.has(at)) changes.push({ kind: `remove${axis}`, at });
  let before = 0;
  return lines.map(({ ours }, index) => {
    if (ours !== undefined && staying.has(ours)) {
      before = ours + 1;
      return ours;
    }
    const id = `${axis}${index}`;
    changes.push({ kind: `insert${axis}`, before, id, like: ours ?? (before > 0 ? before - 1 : undefined) });
    return id;
  });
}

/** The changes that turn our sheet into the merged one. */
export function changesOf({ alignment, rows, columns }: Weave): SheetChange[] {
  const { isSideways, outlines } = alignment;
  const last = outlines.ours.blocks.at(-1);
  const changes: SheetChange[] = [];
  const rowPositions = arrange(
    rows,
    last ? last.row + last.height : 0,
    isSideways ? 'Column' : 'Row',
    changes,
  );
  const columnPositions = arrange(
    columns,
    outlines.ours.slots.length,
    isSideways ? 'Row' : 'Column',
    changes,
  );
  const keepsColumns = columnPositions.every((position) => typeof position === 'number');

  rows.forEach((merged, index) => {
    const row = rowPositions[index]!;
    if (typeof row === 'number' && keepsColumns && !merged.origins) return;
    columns.forEach((line, at) => {
      const column = columnPositions[at]!;
      const origin = originOf(merged, line);
      const cell = alignment.cellAt(origin.side, origin.row, line);
      const isNew = typeof row === 'string' || typeof column === 'string';
      if (contentOf(cell) === (isNew ? '' : contentOf(alignment.cellAt('ours', row, line)))) return;
      const place = isSideways ? { row: column, column: row } : { row, column };
      changes.push({ kind: 'set', ...place, value: valueOf(cell), overwriteFormula: true });
    });
  });
  return changes;
}
