import { attempt, type Fault } from '../../../io/faults.ts';
import { hashOf } from '../../../io/hash.ts';
import { patchSheets } from '../../../sheets/patch-sheets.ts';
import type { Sheet } from '../../../sheets/sheet.ts';
import type { Choice, Conflict as SheetConflict } from '../../../sheets/versions/conflicts.ts';
import { diffSheets } from '../../../sheets/versions/diff.ts';
import type { LayoutFinder } from '../../../sheets/versions/outline.ts';
import { mergeSheets, type MergedSheet } from '../../../sheets/versions/merge.ts';
import type { Conflict, Difference, Resolution } from '../../protocol.ts';
import { isJson, type Draft, type RowIds } from './draft.ts';
import { findJsonLayout, jsonSheets, mergedJson } from './json-sheet.ts';

// Compares and merges versions of a file, with the code behind `visor tables diff` and `visor tables merge`.

type Side = 'mine' | 'theirs';
export type FileConflict = Omit<Conflict, 'file'>;

export interface Merge {
  readonly draft: Draft;
  /** Also those that were decided. */
  readonly conflicts: readonly FileConflict[];
  /** What the merge had to leave out. */
  readonly omissions: readonly string[];
}

export interface Versions {
  /** Puts the changes from `base` to `mine` on top of `theirs`, which also wins the conflicts that are not decided. */
  merge(drafts: Record<'base' | Side, Draft>, decisions?: ReadonlyMap<string, Resolution>): Merge;
  diff(before: Draft, after: Draft): Omit<Difference, 'file'>[];
}

/** An id holds the values, so that a decision does not carry over to a value that the user has not seen. */
const identified = (conflict: Omit<FileConflict, 'id'>, ...parts: (string | Buffer)[]): FileConflict => ({
  ...conflict,
  id: hashOf(JSON.stringify(conflict), ...parts),
});

// The file on disk is the version that gets patched, which the merge calls "ours".
function describe(
  { id, kind, record, sheet, field = '', ours, theirs }: SheetConflict,
  file: string,
): FileConflict {
  const absent = kind === 'formula' ? 'sorted the cells that it refers to; leave it out' : 'deleted';
  return identified(
    {
      key: record ?? sheet ?? '',
      field,
      mine: theirs ?? absent,
      theirs: ours ?? absent,
      ...(kind === 'key' && { canKeepBoth: true }),
    },
    file,
    id,
  );
}

const rowIdsOf = new WeakMap<Sheet, RowIds[number]>();

function sheetsOf(drafts: readonly Draft[]): Sheet[][] {
  if (isJson(drafts[0]!.file)) return jsonSheets(drafts);
  return drafts.map((draft) => {
    const [sheets, ids] = [draft.sheets(), draft.rowIds()];
    sheets.forEach((sheet, at) => rowIdsOf.set(sheet, ids[at]!));
    return sheets;
  });
}

/** A merged row has its id in the file on disk, if it is there, since that file is the base of the next merge. */
const mergedRowIds = (sheets: readonly MergedSheet[]): RowIds =>
  sheets.map(({ rows, versions, isSideways }) =>
    isSideways
      ? []
      : rows.map(
          ({ ours = -1, theirs = -1 }) =>
            rowIdsOf.get(versions.ours!)![ours] ?? rowIdsOf.get(versions.theirs!)?.[theirs],
        ),
  );

/** `keyOf` gives the names of a sheet's key columns, if its table is known. */
export function createVersions(
  findSheetLayout: LayoutFinder,
  keyOf: (sheet: Sheet) => string[] | undefined,
): Versions {
  const findLayout: LayoutFinder = (sheet) => {
    const layout = (isJson(sheet.file) ? findJsonLayout : findSheetLayout)(sheet);
    const key = keyOf(sheet);
    const isUsable = key?.every((name) => layout?.grid.root.children.some((column) => column.name === name));
    if (!layout) return undefined;
    const rowIds = layout.grid.sheet.transposedFrom ? undefined : rowIdsOf.get(sheet);
    return { ...layout, rowIds, ...(isUsable && { key }) };
  };

  /** Undefined if a sheet would have to be added or removed. */
  function mergeRecords(
    ...[{ base, mine, theirs }, decisions]: Parameters<Versions['merge']>
  ): Merge | undefined {
    const { file, encoding } = mine;
    function choose(conflict: SheetConflict): Choice {
      const decision = decisions?.get(describe(conflict, file).id);
      if (decision === 'both' && conflict.kind === 'key') return decision;
      return decision === 'mine' ? 'theirs' : 'ours';
    }
    const [baseSheets, disk, edited] = sheetsOf([base, theirs, mine]);
    const { sheets, conflicts, addedSheets, removedSheets } = mergeSheets(
      { base: baseSheets!, ours: disk!, theirs: edited! },
      findLayout,
      choose,
    );
    if (addedSheets.length + removedSheets.length > 0 || conflicts.some(({ kind }) => kind === 'sheet'))
      return undefined;
    const isUnchanged = sheets.every(({ changes }) => changes.length === 0);
    const draft = isUnchanged
      ? theirs
      : isJson(file)
        ? theirs.withText(mergedJson(theirs, mine, sheets[0]!))
        : theirs.withContent(
            Buffer.from(patchSheets(theirs.bytes()!, file, sheets, encoding)),
            mergedRowIds(sheets),
          );
    return {
      draft,
      conflicts: conflicts.map((conflict) => describe(conflict, file)),
      omissions: sheets.flatMap(({ omissions }) => omissions),
    };
  }

  return {
    merge(drafts, decisions) {
      const { base, mine, theirs } = drafts;
      const faults: Fault[] = [];
      const allExist = base.exists && mine.exists && theirs.exists;
      const merged = allExist && attempt(faults, () => mergeRecords(drafts, decisions));
      if (merged) return merged;
      const stateOf = ({ exists }: Draft): string =>
        !exists ? 'deleted' : base.exists ? 'changed' : 'added';
      const reason = faults[0] ? `, and cannot be merged. ${faults[0].message}` : '';
      const about = { key: '', field: '', mine: stateOf(mine), theirs: stateOf(theirs) + reason };
      const conflict = identified(about, mine.file, theirs.bytes() ?? '');
      return {
        draft: decisions?.get(conflict.id) === 'mine' ? mine : theirs,
        conflicts: [conflict],
        omissions: [],
      };
    },
    diff(before, after) {
      if (!before.exists || !after.exists) return [{ kind: after.exists ? 'added' : 'removed', key: '' }];
      const differences = attempt([], () => {
        const [old, edited] = sheetsOf([before, after]);
        return diffSheets(old!, edited!, findLayout);
      });
      if (!differences) return [{ kind: 'changed', key: '' }];
      return differences.map(({ kind, sheet, record = '', field, old, new: value }) => ({
        kind: kind === 'reordered' ? 'changed' : kind,
        sheet,
        key: record,
        field,
        before: old,
        after: value,
      }));
    },
  };
}
