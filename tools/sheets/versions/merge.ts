import type { SheetPatch } from '../changes.ts';
import type { Sheet } from '../sheet.ts';
import { Alignment, emptySheet, type Line } from './alignment.ts';
import type { Chooser, Conflict, Decide } from './conflicts.ts';
import { diffSheets } from './diff.ts';
import { trackSheets } from './match-sheets.ts';
import { listOmissions, sheetOf, weaveSheet, type Weave } from './merge-sheet.ts';
import type { LayoutFinder } from './outline.ts';
import { changesOf } from './to-changes.ts';
import { mapVersions, type Side, type Track, type Versions } from './tracks.ts';

/** A sheet that both sides have. Its `changes` turn our sheet into the merged one. */
export interface MergedSheet extends SheetPatch {
  /**
   * For each merged row, its position in each version that has it. These are rows of `Grid.sheet`, so they are the
   * file's columns in a sheet that runs sideways.
   */
  readonly rows: readonly Line[];
  readonly columns: readonly Line[];
  /** What is left out although it is no conflict, such as a new record's value in a removed column. */
  readonly omissions: readonly string[];
  /** The merged cells, without merged ranges and formulas. */
  toSheet(): Sheet;
}

export interface Merged {
  readonly sheets: readonly MergedSheet[];
  /** The sheets that theirs adds, and those of ours that it removes. */
  readonly addedSheets: readonly Sheet[];
  readonly removedSheets: readonly Sheet[];
  readonly conflicts: readonly Conflict[];
}

function describeWeave(weave: Weave): MergedSheet {
  return {
    sheet: weave.alignment.outlines.ours.sheet.name,
    changes: changesOf(weave),
    rows: weave.rows,
    columns: weave.columns,
    omissions: listOmissions(weave),
    toSheet: () => sheetOf(weave),
  };
}

/** Whether a sheet that only one side has is in the merged file. */
function isSheetKept(track: Track<Sheet>, side: Side, findLayout: LayoutFinder, decide: Decide): boolean {
  if (!track.base) return true;
  const [edit] = diffSheets([track.base], [track[side]!], findLayout);
  if (!edit) return false;
  const { record, field, old: base, kind, subject } = edit;
  return decide({ kind: 'sheet', record, field, base, [side]: edit.new ?? `${kind} ${subject}` }) === side;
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
  const sheets: MergedSheet[] = [];
  const addedSheets: Sheet[] = [];
  const removedSheets: Sheet[] = [];

  for (const track of trackSheets(files)) {
    const { ours, theirs } = track;
    const sheet = (ours ?? theirs)!;
    const decide: Decide = (found, place) => {
      const id = JSON.stringify([sheet.name, found.kind, found.record, found.field, place]);
      conflicts.push({ id, sheet: sheet.name, ...found });
      return choose(conflicts.at(-1)!);
    };
    if (ours && theirs) {
      const versions = mapVersions((version) => track[version] ?? emptySheet(sheet));
      sheets.push(describeWeave(weaveSheet(new Alignment(versions, findLayout), decide)));
    } else if (isSheetKept(track, ours ? 'ours' : 'theirs', findLayout, decide)) {
      if (theirs) addedSheets.push(theirs);
    } else if (ours) removedSheets.push(ours);
  }
  return { sheets, addedSheets, removedSheets, conflicts };
}
