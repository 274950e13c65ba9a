import { cellName, show } from '../../io/faults.ts';
import type { Line } from './alignment.ts';
import type { Merged, MergedSheet } from './merge.ts';
import { longestAscending, VERSIONS } from './tracks.ts';
import { CELL_TRAITS, VIEW, type Collections, type Extras, type SheetExtras } from './workbook-extras.ts';

// A patch carries values and formulas. This module finds the other changes of theirs that a patched workbook lacks.

export interface Loss {
  readonly sheet: string | undefined;
  /** Such as `the note of B4`. */
  readonly what: string;
  /** `data` changes what a build gives. `view` changes only how much of the sheet is on the screen. */
  readonly affects: 'data' | 'content' | 'view';
}

export interface Compared<Item> {
  readonly base: Item | undefined;
  readonly theirs: Item;
  readonly result: Item;
}

const isShifted = (lines: readonly Line[]): boolean =>
  lines.some((line, at) => VERSIONS.some((version) => line[version] !== at));

function isMoved(lines: readonly Line[]): boolean {
  const ours = lines.flatMap((line) => line.ours ?? []);
  return longestAscending(ours).size < ours.length;
}

/** Removes from a text the positions that change by themselves when rows or columns are added and removed. */
function createLoosener(sheets: readonly MergedSheet[]): (xml: string) => string {
  const isResized = (axis: 'rows' | 'columns'): boolean =>
    sheets.some((sheet) => {
      const lines = sheet[(axis === 'rows') === sheet.isSideways ? 'columns' : 'rows'];
      return (
        isShifted(lines) ||
        sheet.changes.some(({ kind }) => kind === (axis === 'rows' ? 'removeRow' : 'removeColumn'))
      );
    });
  const [rows, columns] = [isResized('rows'), isResized('columns')];
  return (xml) => {
    const loose = xml.replace(
      /\b([A-Z]{1,3})\$?(\d+)\b/g,
      (_, letters: string, digits: string) => (columns ? '' : letters) + (rows ? '' : digits),
    );
    const withoutRows = rows ? loose.replace(/row>\d+</g, '') : loose;
    return columns ? withoutRows.replace(/col>\d+<| (?:min|max)="\d+"/g, '') : withoutRows;
  };
}

function findLostCollections(
  { base, theirs, result }: Compared<{ readonly collections: Collections }>,
  sheet: string | undefined,
  loosen: (xml: string) => string,
): Loss[] {
  return Object.keys(theirs.collections).flatMap((kind): Loss | [] => {
    const [before, wanted, found] = [base, theirs, result].map(
      (each) => new Set(each?.collections[kind]!.map(loosen)),
    );
    const isLost = [...before!, ...wanted!].some(
      (item) => wanted!.has(item) !== before!.has(item) && wanted!.has(item) !== found!.has(item),
    );
    return isLost ? { sheet, what: `the ${kind}`, affects: kind === VIEW ? 'view' : 'content' } : [];
  });
}

function findLostTraits(merged: MergedSheet, { base, theirs, result }: Compared<SheetExtras>): Loss[] {
  const { sheet, isSideways } = merged;
  const [rows, columns] = isSideways ? [merged.columns, merged.rows] : [merged.rows, merged.columns];

  return CELL_TRAITS.filter((trait) => theirs.traits.includes(trait) || base?.traits.includes(trait)).flatMap(
    (trait): Loss | [] => {
      const cells: string[] = [];
      rows.forEach((row, rowAt) =>
        columns.forEach((column, columnAt) => {
          if (row.theirs === undefined || column.theirs === undefined) return;
          const wanted = theirs.traitAt(trait, row.theirs, column.theirs);
          const before = base?.traitAt(trait, row.base ?? -1, column.base ?? -1) ?? '';
          if (wanted !== before && wanted !== result.traitAt(trait, rowAt, columnAt))
            cells.push(cellName({ file: '', row: rowAt + 1, column: columnAt + 1 })!);
        }),
      );
      if (cells.length === 0) return [];
      const what = `the ${trait} of ${cells[0]}${cells.length > 1 ? ` and ${cells.length - 1} more` : ''}`;
      return { sheet, what, affects: trait === 'style' || trait === 'note' ? 'content' : 'data' };
    },
  );
}

function findSheetLosses(merged: MergedSheet, extras: Compared<Extras>, hasFormulas: boolean): Loss[] {
  const { sheet, versions, rows, columns } = merged;
  if (!versions.theirs) return [];
  const compared = {
    base: versions.base && extras.base?.sheets.get(versions.base.name),
    theirs: extras.theirs.sheets.get(versions.theirs.name)!,
    result: extras.result.sheets.get(sheet)!,
  };
  const losses = [
    ...findLostTraits(merged, compared),
    ...findLostCollections(compared, sheet, createLoosener([merged])),
  ];
  const { name } = versions.theirs;
  if (name !== sheet && name !== versions.base?.name)
    losses.push({ sheet, what: `the new name ${show(name)}`, affects: 'data' });
  if (isMoved(rows) || isMoved(columns))
    losses.push({
      sheet,
      what: 'the notes of the rows or columns that moved, and references to them',
      affects: hasFormulas ? 'data' : 'content',
    });
  return losses;
}

export function findLosses(merged: Merged, extras: Compared<Extras>): Loss[] {
  const sheets = [...merged.sheets, ...merged.addedSheets];
  const hasFormulas = sheets.some(({ versions }) => versions.ours?.formulas);
  return [
    ...merged.removedSheets.map(({ name }): Loss => ({
      sheet: name,
      what: 'the removal of this sheet',
      affects: 'data',
    })),
    ...sheets.flatMap((sheet) => findSheetLosses(sheet, extras, hasFormulas)),
    ...findLostCollections(extras, undefined, createLoosener(sheets)),
  ];
}
