import { locationIn, type Sheet } from '../sheet.ts';
import { Alignment, emptySheet, rowsOfTrack, versionWith, type Line } from './alignment.ts';
import { trackSheets } from './match-sheets.ts';
import type { Block, LayoutFinder } from './outline.ts';
import type { Track } from './tracks.ts';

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

function diffBlock(alignment: Alignment, track: Track<Block>): Difference[] {
  const version = track.ours ? 'ours' : 'base';
  const { kind: subject, row } = track[version]!;
  if (subject === 'blank') return [];
  const rows = rowsOfTrack(track);
  const textIn = (from: 'base' | 'ours', column: Line): string =>
    alignment.textOfRows(from, rows[from], column);
  const place = (column: number) => {
    const location = locationIn(alignment.outlines[version].sheet, row, column);
    return { record: alignment.recordName(track), row: location.row, column: location.column };
  };
  const columns = alignment.columns.all;

  if (!track.base || !track.ours) {
    const values = columns.map((column) => [alignment.fieldName(column), textIn(version, column)] as const);
    const kind = track.ours ? 'added' : 'removed';
    return [{ kind, subject, ...place(0), values: Object.fromEntries(values.filter(([, text]) => text)) }];
  }
  const filled = columns.filter((column) => column.base === undefined && textIn('ours', column));
  return [...alignment.changedColumns('ours', rows), ...filled]
    .filter((column) => column.base !== undefined || track.ours!.role !== 'names')
    .map((column) => ({
      kind: 'changed',
      subject,
      ...place(column.ours!),
      field: alignment.fieldName(column),
      old: textIn('base', column),
      new: textIn('ours', column),
    }));
}

function diffSheet(alignment: Alignment, isInBoth: boolean): Difference[] {
  const { columns, blocks, outlines } = alignment;
  const hasName = (column: Line): boolean =>
    outlines[versionWith(column)].slots[column[versionWith(column)]!]!.name !== undefined;
  const isFilled = (column: Line): boolean =>
    outlines.base.sheet.rows.some((_, row) => alignment.textAt('base', row, column));
  const ofColumns = columns.all
    .filter(({ base, ours }) => isInBoth && (base === undefined || ours === undefined))
    .filter((column) => hasName(column) || isFilled(column))
    .map((column): Difference => {
      const kind = column.base === undefined ? 'added' : 'removed';
      return { kind, subject: 'column', field: alignment.fieldName(column) };
    });
  return [
    ...ofColumns,
    ...(columns.isReordered.ours ? [{ kind: 'reordered', subject: 'column' } as const] : []),
    ...blocks.all.flatMap((track) => diffBlock(alignment, track)),
    // Order has a meaning only in a list, and only a list has no key.
    ...(blocks.isReordered.ours && !alignment.hasKey
      ? [{ kind: 'reordered', subject: 'record' } as const]
      : []),
  ];
}

/** Compares two versions of a file by record. Pass no sheets for a version in which the file does not exist. */
export function diffSheets(
  old: readonly Sheet[],
  current: readonly Sheet[],
  findLayout: LayoutFinder,
): Difference[] {
  return trackSheets({ base: old, ours: current, theirs: old }).flatMap(({ base, ours }) => {
    const sheet = (ours ?? base)!;
    const before = base ?? emptySheet(sheet);
    const alignment = new Alignment(
      { base: before, ours: ours ?? emptySheet(sheet), theirs: before },
      findLayout,
    );
    const ofSheet: Difference[] = [];
    if (!base || !ours) ofSheet.push({ kind: ours ? 'added' : 'removed', subject: 'sheet' });
    else if (base.name && ours.name && base.name !== ours.name)
      ofSheet.push({ kind: 'changed', subject: 'sheet', old: base.name, new: ours.name });
    return ofSheet
      .concat(diffSheet(alignment, Boolean(base && ours)))
      .map((difference) => ({ sheet: sheet.name, ...difference }));
  });
}
