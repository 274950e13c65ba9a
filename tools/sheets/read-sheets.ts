import { existsSync } from 'node:fs';
import { extname } from 'node:path';
import { refuse, warningAt, type Fault } from '../io/faults.ts';
import type { Files, Parser } from '../io/files.ts';
import { CONFLICT_MARKER, refuseConflict, refuseEmpty } from '../io/intact.ts';
import { isBlankSheet, locationIn, type Sheet } from './sheet.ts';
import { readCsv, readTxt } from './text.ts';
import { readWorkbook } from './workbook.ts';

const READERS = new Map<string, Parser<Sheet[]>>([
  ['.xlsx', readWorkbook],
  ['.xlsm', readWorkbook],
  ['.xls', readWorkbook],
  ['.xlm', readWorkbook],
  ['.ods', readWorkbook],
  ['.csv', readCsv],
  ['.tsv', readCsv],
  ['.txt', readTxt],
]);

export const endingOf = (file: string): string => extname(file).toLowerCase();

export const hasSheets = (file: string): boolean => READERS.has(endingOf(file));

/** Reports the warnings for a sheet that is in use: that it is hidden, and those from parsing it. */
export function reportSheetWarnings({ file, name, isHidden, warnings = [] }: Sheet, faults: Fault[]): void {
  const message = 'This sheet is hidden, but is read like any other. Unhide it, or move it to another file.';
  if (isHidden) faults.push(warningAt({ file, sheet: name }, 'ignored', message));
  for (const warning of warnings) faults.push(warning);
}

/** Markers end up in cells when a file with a conflict is saved from a spreadsheet program, or is half resolved. */
function checkMarkerCells(sheet: Sheet): void {
  sheet.rows.forEach((cells, row) => {
    const first = cells?.[0];
    if (
      typeof first === 'string' &&
      (CONFLICT_MARKER.test(first) || (first === '=======' && sheet.delimiter))
    )
      refuseConflict(locationIn(sheet, row, 0));
  });
}

export const parseSheets: Parser<Sheet[]> = (bytes, file, encoding) => {
  if (bytes.length === 0) refuseEmpty(file);
  const sheets = READERS.get(endingOf(file))!(bytes, file, encoding);
  // A `key=value` file that has only comments is not empty.
  if (sheets.every((sheet) => isBlankSheet(sheet) && !sheet.isKeyValue)) refuseEmpty(file);
  sheets.forEach(checkMarkerCells);
  return sheets;
};

/** The sheets of a workbook, or the one sheet of a text file. */
export function readSheets(files: Files, file: string): Sheet[] {
  if (hasSheets(file)) return files.read(file, parseSheets);
  if (!existsSync(file)) refuse({ file }, 'unreadable', 'This file or folder does not exist.');
  return refuse(
    { file },
    'unsupported',
    `Expected a file of one of these kinds: ${[...READERS.keys()].join(', ')}.`,
  );
}
