import { locationIn, type Sheet } from '../sheet.ts';
import { alignSheets } from './align-sheets.ts';
import { rowsOfTrack, type Alignment, type Line } from './alignment.ts';
import type { Block, LayoutFinder } from './outline.ts';
import type { Side, Track } from './tracks.ts';

/** One difference between two versions of a file. */
export interface Difference {
  readonly kind: 'added' | 'removed' | 'changed' | 'reordered';
  /** A `header` or a `comment` is one row. */
  readonly subject: 'sheet' | 'column' | 'record' | 'header' | 'comment';
  /** Undefined for a text file. */
  readonly sheet?: string;
  /** Such as `id=3`, or `row 7` in a list with no key. */
  readonly record?: string;
  readonly field?: string;
  /** The values of a changed field, or the names of a renamed sheet. A field that spans rows has a line for each. */
  readonly old?: string;
  readonly new?: string;
  /** The filled fields of a row that was added or removed. */
  readonly values?: Readonly<Record<string, string>>;
  /** The place in the new version, or in the old one for what was removed. They count from 1. */
  readonly row?: number;
  readonly column?: number;
}

function diffBlock(alignment: Alignment, side: Side, track: Track<Block>): Difference[] {
  const version = track[side] ? side : 'base';
  const block = track[version];
  if (!block || block.kind === 'blank') return [];
  const subject = block.kind;
  const rows = rowsOfTrack(track);
  const textIn = (from: 'base' | Side, column: Line): string =>
    alignment.textOfRows(from, rows[from], column);
  const place = (at: number) => {
    const { row, column } = locationIn(alignment.outlines[version].sheet, block.row, at);
    return { record: alignment.recordName({ [version]: block }), row, column };
  };
  const columns = alignment.columns.all;

  if (!track.base || !track[side]) {
    const values = columns.map((column) => [alignment.fieldName(column), textIn(version, column)] as const);
    const kind = track.base ? 'removed' : 'added';
    return [{ kind, subject, ...place(0), values: Object.fromEntries(values.filter(([, text]) => text)) }];
  }
  // The name of a new column is reported with the column.
  const filled = columns.filter(
    (column) => column.base === undefined && block.role !== 'names' && textIn(side, column),
  );
  return [...alignment.changedColumns(side, rows), ...filled].map((column) => ({
    kind: 'changed',
    subject,
    ...place(column[side]!),
    field: alignment.fieldName(column),
    old: textIn('base', column),
    new: textIn(side, column),
  }));
}

function diffColumns(alignment: Alignment, side: Side): Difference[] {
  const { columns, outlines } = alignment;
  const isFilled = (column: Line): boolean =>
    outlines.base.sheet.rows.some((_, row) => alignment.textAt('base', row, column));
  const differences = columns.all.flatMap((column): Difference | [] => {
    const field = alignment.fieldName(column);
    if (column[side] === undefined)
      return isFilled(column) ? { kind: 'removed', subject: 'column', field } : [];
    const isNew = column.base === undefined && outlines[side].slots[column[side]]!.name !== undefined;
    return isNew ? { kind: 'added', subject: 'column', field } : [];
  });
  return columns.isReordered[side] ? [...differences, { kind: 'reordered', subject: 'column' }] : differences;
}

/** What one side changed in a sheet. */
export function diffSheet(alignment: Alignment, side: Side): Difference[] {
  const { blocks, sheets } = alignment;
  const [old, current] = [sheets.base, sheets[side]];
  const ofSheet: Difference[] =
    old && current ? diffColumns(alignment, side) : [{ kind: old ? 'removed' : 'added', subject: 'sheet' }];
  if (old?.name && current?.name && old.name !== current.name)
    ofSheet.unshift({ kind: 'changed', subject: 'sheet', old: old.name, new: current.name });
  // Records with a key are found by it, so their order is no difference.
  if (blocks.isReordered[side] && !alignment.hasKey) ofSheet.push({ kind: 'reordered', subject: 'record' });
  return ofSheet
    .concat(blocks.all.flatMap((track) => diffBlock(alignment, side, track)))
    .map((difference) => ({ sheet: alignment.name, ...difference }));
}

/** Compares two versions of a file by record. Pass no sheets for a version in which the file does not exist. */
export function diffSheets(
  old: readonly Sheet[],
  current: readonly Sheet[],
  findLayout: LayoutFinder,
): Difference[] {
  const alignments = alignSheets({ base: old, ours: current, theirs: old }, findLayout);
  return alignments.flatMap((alignment) => diffSheet(alignment, 'ours'));
}
