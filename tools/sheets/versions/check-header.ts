import { attempt } from '../../io/faults.ts';
import type { Sheet } from '../sheet.ts';
import type { MergedSheet } from './merge.ts';
import { outlineOf, type LayoutFinder } from './outline.ts';

/**
 * Whether each column is still beneath its field. A `[name` and its `name]` are cells like any other, so they can end
 * up around the wrong columns when both sides change what lies between them.
 */
export function keepsFields(merged: MergedSheet, findLayout: LayoutFinder): boolean {
  const { versions, columns } = merged;
  const hasOwnColumn = (side: 'ours' | 'theirs'): boolean =>
    columns.some((column) => column[side] === undefined);
  // In a workbook, a merged range may set the width of a field. Those ranges are compared after the patch.
  const hasRanges = Object.values(versions).some((sheet) => sheet?.merges.length);
  if (!versions.ours || !versions.theirs || hasRanges || !hasOwnColumn('ours') || !hasOwnColumn('theirs'))
    return true;

  const fieldsOf = (sheet: Sheet) =>
    attempt([], () => outlineOf(sheet, findLayout).slots.map(({ field }) => field?.name));
  const [ours, theirs, result] = [versions.ours, versions.theirs, merged.toSheet()].map(fieldsOf);
  if (!ours || !theirs) return true;
  return columns.every((column, at) => {
    const wanted = [ours[column.ours ?? -1], theirs[column.theirs ?? -1]].filter(Boolean);
    return wanted.length === 0 || wanted.includes(result?.[at]);
  });
}
