import type { Line } from './alignment.ts';
import { originOf, type MergedRow } from './merge-record.ts';
import type { Weave } from './merge-sheet.ts';
import { interleave, type Side } from './tracks.ts';

// Puts both sides of each conflict in a sheet, between the markers that git uses. A build refuses such a sheet.

export const OPENING_MARKER = '<<<<<<<';

const idOf = ({ ours, theirs, extra }: MergedRow): string =>
  ours === undefined && theirs === undefined ? extra! : `${ours} ${theirs}`;

/** A row with the same cells, which is inserted even if our sheet has the original. */
const copyOf = (row: MergedRow, columns: readonly Line[]): MergedRow => ({
  copyOf: row,
  origins: new Map(columns.map((column) => [column, originOf(row, column)])),
});

/**
 * Combines two merges of a sheet that have the same columns: `first` decided its conflicts for our side and `second`
 * for theirs. `firstName` is what the markers call our side. A sheet that runs sideways gets both versions of a
 * record, but no markers, since its rows are fields.
 */
export function markConflicts(first: Weave, second: Weave, firstName: Side): Weave {
  const { alignment, columns } = first;
  const [ours, theirs] = [first, second].map(({ rows }) => new Map(rows.map((row) => [idOf(row), row])));
  const textAt = (merged: MergedRow, column: Line): string => {
    const { side, row } = originOf(merged, column);
    return alignment.textAt(side, row, column);
  };
  const isSame = (one: MergedRow, other: MergedRow): boolean =>
    (!one.origins && !other.origins) ||
    columns.every((column) => textAt(one, column) === textAt(other, column));
  const marker = (text: string): MergedRow[] => (alignment.isSideways ? [] : [{ marker: text }]);

  const parts: MergedRow[][] = [];
  let hunk: [MergedRow[], MergedRow[]] = [[], []];
  function closeHunk(): void {
    if (hunk[0].length + hunk[1].length === 0) return;
    const [upper, lower] = firstName === 'ours' ? hunk : [hunk[1], hunk[0]];
    parts.push(marker(`${OPENING_MARKER} ours`), upper, marker('======='), lower, marker('>>>>>>> theirs'));
    hunk = [[], []];
  }

  for (const id of interleave([...ours!.keys()], [...theirs!.keys()], false)) {
    const [one, other] = [ours!.get(id), theirs!.get(id)];
    if (one && other && !one.isContested && isSame(one, other)) {
      closeHunk();
      parts.push([one]);
      continue;
    }
    // Each record has its own markers, so that each can be decided alone.
    if (!(one ?? other)!.continues) closeHunk();
    if (one) hunk[0].push(one);
    if (other) hunk[1].push(one ? copyOf(other, columns) : other);
  }
  closeHunk();
  return { ...first, rows: parts.flat() };
}
