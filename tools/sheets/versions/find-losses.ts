import { show } from '../../io/faults.ts';
import { addressOf } from '../xlsx/area.ts';
import type { Line } from './alignment.ts';
import { mapLines, type SheetMaps } from './line-maps.ts';
import { hasLostItem, type MapFinder } from './lost-items.ts';
import { findLostTrait } from './lost-traits.ts';
import type { Merged, MergedSheet } from './merge.ts';
import { longestAscending, VERSIONS } from './tracks.ts';
import {
  CELL_TRAITS,
  VIEW,
  type Collections,
  type Compared,
  type Extras,
  type SheetExtras,
} from './workbook-extras.ts';

// A patch carries values and formulas. This module finds the other changes of theirs that a patched workbook lacks.

export interface Loss {
  readonly sheet: string | undefined;
  /** Such as `the note of B4`. */
  readonly what: string;
  /** `data` changes what a build gives. `view` changes only how much of the sheet is on the screen. */
  readonly affects: 'data' | 'content' | 'view';
}

type MapsByName = (name: string) => SheetMaps | undefined;

function isMoved(lines: readonly Line[]): boolean {
  const ours = lines.flatMap((line) => line.ours ?? []);
  return longestAscending(ours).size < ours.length;
}

/** Finds a sheet by the name that it has in any version. The maps are made when a comparison needs them. */
function createMapFinder(sheets: readonly MergedSheet[]): MapsByName {
  const known = new Map<string, SheetMaps | undefined>();
  return (name) => {
    if (!known.has(name)) {
      const merged =
        sheets.find(({ sheet }) => sheet === name) ??
        sheets.find(({ versions }) => VERSIONS.some((version) => versions[version]?.name === name));
      known.set(name, merged && mapLines(merged));
    }
    return known.get(name);
  };
}

function findLostCollections(
  { base, theirs, result }: Compared<{ readonly collections: Collections }>,
  sheet: string | undefined,
  mapsOf: MapsByName,
): Loss[] {
  const findMaps: MapFinder = (name = sheet) => (name === undefined ? undefined : mapsOf(name));
  return Object.entries(theirs.collections).flatMap(([kind, items]): Loss | [] =>
    hasLostItem({ base: base?.collections[kind], theirs: items, result: result.collections[kind]! }, findMaps)
      ? { sheet, what: `the ${kind}`, affects: kind === VIEW ? 'view' : 'content' }
      : [],
  );
}

function findLostTraits(extras: Compared<SheetExtras>, sheet: string, mapsOf: MapsByName): Loss[] {
  const { base, theirs } = extras;
  return CELL_TRAITS.filter((trait) => theirs.traits.includes(trait) || base?.traits.includes(trait)).flatMap(
    (trait): Loss | [] => {
      const places = findLostTrait(trait, extras, mapsOf(sheet)!);
      if (!places[0]) return [];
      const what = `the ${trait} of ${addressOf(...places[0])}${places.length > 1 ? ` and ${places.length - 1} more` : ''}`;
      return { sheet, what, affects: trait === 'style' || trait === 'note' ? 'content' : 'data' };
    },
  );
}

/** Finds two sheets that theirs put in another order, and the result did not. */
function findLostOrder(sheets: readonly MergedSheet[], extras: Compared<Extras>): Loss[] {
  const namesIn = (version: keyof typeof extras): (string | undefined)[] =>
    Array.from(extras[version]?.sheets.keys() ?? [], (name) =>
      version === 'result'
        ? name
        : (sheets.find(({ versions }) => versions[version]?.name === name)?.sheet ?? name),
    );
  const [base, result] = [namesIn('base'), namesIn('result')];
  const positions = namesIn('theirs')
    .map((name) => ({ before: base.indexOf(name), after: result.indexOf(name) }))
    .filter(({ before, after }) => before >= 0 && after >= 0);
  const isLost = positions.some((first, at) =>
    positions.slice(at + 1).some(({ before, after }) => before < first.before && after < first.after),
  );
  return isLost ? [{ sheet: undefined, what: 'the order of the sheets', affects: 'content' }] : [];
}

function findSheetLosses(
  merged: MergedSheet,
  extras: Compared<Extras>,
  mapsOf: MapsByName,
  hasFormulas: boolean,
): Loss[] {
  const { sheet, versions, rows, columns } = merged;
  if (!versions.theirs) return [];
  const compared = {
    base: versions.base && extras.base?.sheets.get(versions.base.name),
    theirs: extras.theirs.sheets.get(versions.theirs.name)!,
    result: extras.result.sheets.get(sheet)!,
  };
  const losses = [
    ...findLostTraits(compared, sheet!, mapsOf),
    ...findLostCollections(compared, sheet, mapsOf),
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
  const mapsOf = createMapFinder(sheets);
  const hasFormulas = sheets.some(({ versions }) => versions.ours?.formulas);
  return [
    ...merged.removedSheets.map(({ name }): Loss => ({
      sheet: name,
      what: 'the removal of this sheet',
      affects: 'data',
    })),
    ...sheets.flatMap((sheet) => findSheetLosses(sheet, extras, mapsOf, hasFormulas)),
    ...findLostOrder(sheets, extras),
    ...findLostCollections(extras, undefined, mapsOf),
  ];
}
