import { show } from '../../io/faults.ts';
import { transpose, type Sheet } from '../sheet.ts';
import { rowsOfTrack, versionWith, type Alignment, type Line } from './alignment.ts';
import type { Decide } from './conflicts.ts';
import { createRecordMerger, originOf, type MergedRow } from './merge-record.ts';
import { heightOf } from './outline.ts';
import type { Side } from './tracks.ts';

/** The rows and columns of a merged sheet, turned so that its records are rows. */
export interface Weave {
  readonly alignment: Alignment;
  readonly rows: readonly MergedRow[];
  readonly columns: readonly Line[];
}

/** Unless the other side changed a cell of it, a column that one side removed is left out. */
function isColumnKept(alignment: Alignment, column: Line, decide: Decide): boolean {
  if (column.base === undefined || (column.ours !== undefined && column.theirs !== undefined)) return true;
  const side = versionWith(column) as Side;
  const edited = alignment.blocks.all.find(
    (track) =>
      track.base &&
      track.ours &&
      track.theirs &&
      alignment.changedColumns(side, rowsOfTrack(track), [column]).length > 0,
  );
  if (!edited) return false;
  const rows = rowsOfTrack(edited);
  const winner = decide({
    kind: 'column',
    record: alignment.recordName(edited),
    field: alignment.fieldName(column),
    base: alignment.textOfRows('base', rows.base, column),
    [side]: alignment.textOfRows(side, rows[side], column),
  });
  return winner === side;
}

export function weaveSheet(alignment: Alignment, decide: Decide): Weave {
  const columns = alignment.columns.all.filter((column) => isColumnKept(alignment, column, decide));
  const rows = alignment.blocks.all.flatMap(createRecordMerger(alignment, columns, decide));
  return { alignment, rows, columns };
}

/** One side's sheet as it is. */
export function weaveWhole(alignment: Alignment, side: Side): Weave {
  const { outlines, columns } = alignment;
  return {
    alignment,
    rows: Array.from({ length: heightOf(outlines[side]) }, (_, row) => ({ [side]: row })),
    columns: columns.all.filter((column) => column[side] !== undefined),
  };
}

/** Says what the merge leaves out although no side removed it on purpose. */
export function listOmissions({ alignment, rows, columns }: Weave): string[] {
  if (!alignment.sheets.ours || !alignment.sheets.theirs) return [];
  const omissions: string[] = [];
  const keptColumns = new Set(columns);
  const lostColumns = alignment.columns.all.filter((column) => !keptColumns.has(column));
  const newColumns = columns.filter(({ base }) => base === undefined);
  const keptRows = new Set(rows.map(({ base }) => base));

  for (const track of alignment.blocks.all) {
    const { base } = track;
    if (base && keptRows.has(base.row)) continue;
    const side = versionWith(track);
    for (const column of base ? newColumns : lostColumns) {
      const text = alignment.textOfRows(side, rowsOfTrack(track)[side], column);
      if (!text) continue;
      const cell = `${alignment.recordName(track)}, ${alignment.fieldName(column)}`;
      omissions.push(
        `${cell}: ${show(text)} is left out, since one side removed the ${base ? 'record' : 'column'}.`,
      );
    }
  }
  for (const name of ['blocks', 'columns'] as const)
    if (alignment[name].hasOrderConflict)
      omissions.push(
        `Both sides changed the order of the ${name === 'blocks' ? 'records' : name}. The order of one side is kept.`,
      );
  return omissions;
}

/** The merged cells, as they are laid out in the file. */
export function sheetOf({ alignment, rows, columns }: Weave): Sheet {
  const { file, name, delimiter } = alignment.outlines.ours.sheet;
  const cellsOf = (merged: MergedRow) =>
    columns.map((column) => {
      const { side, row } = originOf(merged, column);
      return alignment.cellAt(side, row, column);
    });
  const sheet = { file, name, delimiter, rows: rows.map(cellsOf), merges: [] };
  return alignment.isSideways ? { ...transpose(sheet), transposedFrom: undefined } : sheet;
}
