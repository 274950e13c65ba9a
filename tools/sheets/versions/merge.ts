import type { SheetPatch } from '../changes.ts';
import type { Sheet } from '../sheet.ts';
import { alignSheets, arrangeAll } from './align-sheets.ts';
import { versionWith, type Alignment, type Line } from './alignment.ts';
import { createShiftFinder, type Arrangement } from './arrangement.ts';
import type { Chooser, Conflict, Decide } from './conflicts.ts';
import { diffSheet } from './diff.ts';
import { markConflicts } from './mark-conflicts.ts';
import { listOmissions, sheetOf, weaveSheet, weaveWhole, type Weave } from './merge-sheet.ts';
import type { LayoutFinder } from './outline.ts';
import { changesOf } from './to-changes.ts';
import type { Side, Track, Versions } from './tracks.ts';

/** A sheet of the merged file. Its `changes` turn our sheet into the merged one. */
export interface MergedSheet extends SheetPatch {
  readonly versions: Track<Sheet>;
  /** Whether its records are the file's columns. `rows` are then the file's columns, and `columns` its rows. */
  readonly isSideways: boolean;
  /** For each merged row, its position in each version that has it. */
  readonly rows: readonly Line[];
  readonly columns: readonly Line[];
  /** What is left out although it is no conflict, such as a new record's value in a removed column. */
  readonly omissions: readonly string[];
  /** The merged cells, without merged ranges and formulas. */
  toSheet(): Sheet;
  /** Every row and column that either side has, including those that the merge leaves out. */
  toArrangement(): Arrangement;
}

export interface Merged {
  /** The sheets of ours that stay. */
  readonly sheets: readonly MergedSheet[];
  /** The sheets that only theirs has. Their changes fill an empty sheet. */
  readonly addedSheets: readonly MergedSheet[];
  readonly removedSheets: readonly Sheet[];
  /** The names of `sheets` and `addedSheets`, in merged order. */
  readonly order: readonly string[];
  readonly conflicts: readonly Conflict[];
}

function createDecider({ name: sheet }: Alignment, choose: Chooser, conflicts: Conflict[] = []): Decide {
  return (found, place) => {
    conflicts.push({
      id: JSON.stringify([sheet, found.kind, found.record, found.field, place]),
      sheet,
      ...found,
    });
    return choose(conflicts.at(-1)!);
  };
}

/** Unless the other side changed it, a sheet that one side removed is left out, which gives undefined. */
function weaveIfKept(alignment: Alignment, decide: Decide): Weave | undefined {
  const { base, ours, theirs } = alignment.sheets;
  if (!base || (ours && theirs)) return weaveSheet(alignment, decide);
  const side = versionWith(alignment.sheets) as Side;
  const [edit] = diffSheet(alignment, side);
  if (!edit) return undefined;
  const { record, field, old, kind, subject } = edit;
  const winner = decide({
    kind: 'sheet',
    record,
    field,
    base: old,
    [side]: edit.new ?? `${kind} ${subject}`,
  });
  return winner === side ? weaveWhole(alignment, side) : undefined;
}

function describeMerge(
  alignments: readonly Alignment[],
  found: readonly (Weave | undefined)[],
  conflicts: Conflict[],
  choose: Chooser,
): Merged {
  const weaves = found.filter((weave) => weave !== undefined);
  const findShifts = createShiftFinder(() =>
    weaves.map((weave) => ({ ...weave, outlines: weave.alignment.outlines })),
  );
  const sheets = weaves.map((weave): MergedSheet => {
    const { alignment, rows, columns } = weave;
    return {
      sheet: alignment.name,
      changes: changesOf(weave, findShifts, createDecider(alignment, choose, conflicts)),
      versions: alignment.sheets,
      isSideways: alignment.isSideways,
      rows,
      columns,
      omissions: listOmissions(weave),
      toSheet: () => sheetOf(weave),
      toArrangement: () => arrangeAll(alignment),
    };
  });
  return {
    sheets: sheets.filter(({ versions }) => versions.ours),
    addedSheets: sheets.filter(({ versions }) => !versions.ours),
    removedSheets: alignments.flatMap((alignment, at) => (found[at] ? [] : (alignment.sheets.ours ?? []))),
    order: sheets.flatMap(({ sheet }) => sheet ?? []),
    conflicts,
  };
}

/**
 * Merges the changes from `base` to `theirs` into `ours`, by record. Each version is the sheets of one file; `base`
 * may have none. `choose` decides each conflict, by default for ours.
 */
export function mergeSheets(
  files: Versions<readonly Sheet[]>,
  findLayout: LayoutFinder,
  choose: Chooser = () => 'ours',
): Merged {
  const conflicts: Conflict[] = [];
  const alignments = alignSheets(files, findLayout);
  const weaves = alignments.map((alignment) =>
    weaveIfKept(alignment, createDecider(alignment, choose, conflicts)),
  );
  return describeMerge(alignments, weaves, conflicts, choose);
}

/** Whether a conflict is shown between markers. For any other, the merge keeps what one side removed. */
export const isMarkable = ({ kind }: Conflict, isSideways: boolean): boolean =>
  kind === 'cell' || kind === 'key' || (kind === 'record' && !isSideways);

const keepContent: Chooser = ({ ours }) => (ours === undefined ? 'theirs' : 'ours');

/** Like `mergeSheets`, but keeps both sides of each conflict. `ourName` is what the markers call our side. */
export function mergeWithMarkers(
  files: Versions<readonly Sheet[]>,
  findLayout: LayoutFinder,
  ourName: Side,
): Merged {
  const conflicts: Conflict[] = [];
  const alignments = alignSheets(files, findLayout);
  const weaves = alignments.map((alignment) => {
    const prefer =
      (side: Side): Chooser =>
      (conflict) =>
        isMarkable(conflict, alignment.isSideways) ? side : keepContent(conflict);
    const { length } = conflicts;
    const first = weaveIfKept(alignment, createDecider(alignment, prefer('ours'), conflicts));
    if (!first || !conflicts.slice(length).some((each) => isMarkable(each, alignment.isSideways)))
      return first;
    return markConflicts(first, weaveSheet(alignment, createDecider(alignment, prefer('theirs'))), ourName);
  });
  return describeMerge(alignments, weaves, conflicts, keepContent);
}
