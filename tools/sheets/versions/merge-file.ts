import { attempt, errorAt, FaultError, refuse, warningAt, type Fault } from '../../io/faults.ts';
import { refuseEmpty } from '../../io/intact.ts';
import { addWorksheets } from '../add-worksheets.ts';
import type { SheetPatch } from '../changes.ts';
import { orderSheets } from '../order-sheets.ts';
import { patchSheets } from '../patch-sheets.ts';
import { NO_RESULT, type Sheet } from '../sheet.ts';
import { readWorkbook } from '../workbook.ts';
import { keepsFields } from './check-header.ts';
import { describeConflict, type Conflict } from './conflicts.ts';
import { findLosses, type Loss } from './find-losses.ts';
import { OPENING_MARKER } from './mark-conflicts.ts';
import { isMarkable, mergeWithMarkers, type Merged } from './merge.ts';
import type { LayoutFinder } from './outline.ts';
import { readVersion } from './read-version.ts';
import { mapVersions, type Side, type Versions } from './tracks.ts';
import { readExtras } from './workbook-extras.ts';

export interface MergeOptions {
  /** Gives the format, and is named in faults. It is not opened. */
  readonly file: string;
  readonly findLayout: LayoutFinder;
  /** That of a text file with no byte-order mark. */
  readonly encoding?: string;
}

export interface MergedFile {
  readonly bytes: Uint8Array;
  /** An error is something that a person has to resolve. */
  readonly faults: readonly Fault[];
}

/** A merge that was written into the file of one side. */
interface Draft {
  readonly into: Side;
  readonly bytes: Uint8Array;
  readonly merged: Merged;
  readonly losses: readonly Loss[];
}

interface Reminder {
  readonly sheet: string | undefined;
  readonly text: string;
}

const MAX_REMINDER_LENGTH = 1000;
const GARBLED = 'Both sides changed the columns of one field. Check the names in the header.';

const swapSides = <Value extends { ours?: unknown; theirs?: unknown }>(value: Value): Value => ({
  ...value,
  ours: value.theirs,
  theirs: value.ours,
});

const isSerious = ({ affects }: Loss): boolean => affects !== 'view';

const describeLoss = ({ what }: Loss, into: Side): string =>
  `${into === 'ours' ? 'Their' : 'Our'} change to ${what} could not be carried over.`;

/** Adds a row with a conflict marker at the end of a sheet for each reminder, so that no build passes. */
export function addReminders(
  bytes: Uint8Array,
  reminders: readonly Reminder[],
  heightOf: (sheet: string | undefined) => number,
  { file, encoding }: Omit<MergeOptions, 'findLayout'>,
): Uint8Array {
  const patches = reminders.map(({ sheet, text }, at): SheetPatch => {
    const value = `${OPENING_MARKER} Resolve this, then delete this row. ${text}`.slice(
      0,
      MAX_REMINDER_LENGTH,
    );
    const id = String(at);
    return {
      sheet,
      changes: [
        { kind: 'insertRow', before: heightOf(sheet), id },
        { kind: 'set', row: id, column: 0, value },
      ],
    };
  });
  return patchSheets(bytes, file, patches, encoding);
}

function finish({ into, bytes, merged, losses }: Draft, options: MergeOptions): MergedFile {
  const { file, findLayout } = options;
  const sheets = [...merged.sheets, ...merged.addedSheets];
  const sheetNamed = (name: string | undefined) => sheets.find(({ sheet }) => sheet === name);
  const describe = (conflict: Conflict): string =>
    `${describeConflict(into === 'ours' ? conflict : swapSides(conflict))}.`;
  const hasMarkers = (conflict: Conflict): boolean =>
    !sheetNamed(conflict.sheet)!.isSideways && isMarkable(conflict, false);
  const garbled =
    merged.conflicts.length > 0 ? [] : sheets.filter((sheet) => !keepsFields(sheet, findLayout));
  const reminders = [
    ...garbled.map(({ sheet }) => ({ sheet, text: GARBLED })),
    ...merged.conflicts
      .filter((each) => !hasMarkers(each))
      .map((each) => ({ sheet: each.sheet, text: describe(each) })),
    ...losses
      .filter(({ affects }) => affects === 'data')
      .map((loss) => ({ sheet: loss.sheet, text: describeLoss(loss, into) })),
  ];

  function heightOf(name: string | undefined): number {
    const sheet = sheetNamed(name);
    if (!sheet) return merged.removedSheets.find((each) => each.name === name)!.rows.length;
    return (sheet.isSideways ? sheet.columns : sheet.rows).length;
  }

  return {
    bytes: addReminders(bytes, reminders, heightOf, options),
    faults: [
      ...garbled.map(({ sheet }) => errorAt({ file, sheet }, 'bad-header', GARBLED)),
      ...merged.conflicts.map((conflict) =>
        errorAt({ file, sheet: conflict.sheet }, 'unwritable', describe(conflict)),
      ),
      ...losses.map((loss) =>
        (isSerious(loss) ? errorAt : warningAt)(
          { file, sheet: loss.sheet },
          'unwritable',
          describeLoss(loss, into),
        ),
      ),
      ...sheets.flatMap(({ sheet, omissions }) =>
        omissions.map((text) => warningAt({ file, sheet }, 'ignored', text)),
      ),
    ],
  };
}

/** Warns if the merge left formulas that a spreadsheet program has yet to calculate. */
function checkFormulas(bytes: Uint8Array, { file }: MergeOptions): Fault[] {
  const isUncalculated = ({ formulas, rows }: Sheet): boolean =>
    formulas?.some((cells, row) =>
      cells?.some((formula, column) => formula && rows[row]?.[column] === NO_RESULT),
    ) ?? false;
  const message =
    'Formulas have no result after the merge. Open the workbook in a spreadsheet program, and save it.';
  return readWorkbook(bytes, file)
    .filter(isUncalculated)
    .map(({ name }) => warningAt({ file, sheet: name }, 'bad-value', message));
}

/** Merges three versions of a CSV file or a workbook. Throws a `FaultError` if it cannot read or write them. */
export function mergeFile(versions: Versions<Uint8Array>, options: MergeOptions): MergedFile {
  const { file, findLayout, encoding } = options;
  if (versions.ours.length === 0 || versions.theirs.length === 0) refuseEmpty(file);
  const sheets = mapVersions((version) => readVersion(versions[version], file, encoding));
  if (sheets.ours[0]!.isKeyValue) refuse({ file }, 'unsupported', 'This file has lines, and no columns.');
  const isWorkbook = sheets.ours[0]!.name !== undefined;

  function mergeInto(into: Side): Draft {
    const [bytesOf, sheetsOf] =
      into === 'ours' ? [versions, sheets] : [swapSides(versions), swapSides(sheets)];
    const merged = mergeWithMarkers(sheetsOf, findLayout, into);
    const names = merged.addedSheets.map(({ sheet }) => sheet!);
    const patches = [...merged.sheets, ...merged.addedSheets];
    const patched = patchSheets(addWorksheets(bytesOf.ours, file, names), file, patches, encoding);
    if (!isWorkbook) return { into, bytes: patched, merged, losses: [] };
    const bytes = orderSheets(patched, file, merged.order);
    const base = bytesOf.base.length > 0 ? readExtras(bytesOf.base, file) : undefined;
    const extras = { base, theirs: readExtras(bytesOf.theirs, file), result: readExtras(bytes, file) };
    return { into, bytes, merged, losses: findLosses(merged, extras) };
  }

  if (!isWorkbook) return finish(mergeInto('ours'), options);
  // A patch carries only cells. If theirs changed more and ours did not, our cells go into their workbook instead.
  const refusals: Fault[] = [];
  const first = attempt(refusals, () => mergeInto('ours'));
  const second = first?.losses.length === 0 ? undefined : attempt(refusals, () => mergeInto('theirs'));
  const isSecondBetter =
    second &&
    (second.losses.length === 0 || (first?.losses.some(isSerious) && !second.losses.some(isSerious)));
  const draft = isSecondBetter ? second : (first ?? second);
  if (!draft) throw new FaultError(refusals[0]!);
  const { bytes, faults } = finish(draft, options);
  const hasFormulas = [...sheets.ours, ...sheets.theirs].some(({ formulas }) => formulas);
  return { bytes, faults: hasFormulas ? [...faults, ...checkFormulas(bytes, options)] : faults };
}
