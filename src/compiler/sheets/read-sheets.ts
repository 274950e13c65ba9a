import { existsSync } from 'node:fs';
import { extname } from 'node:path';
import { refuse, warningAt, type Fault } from '../faults.ts';
import type { Files, Parser } from '../files.ts';
import { readCsv } from './csv.ts';
import { readKeyValues } from './key-values.ts';
import type { Sheet } from './sheet.ts';
import { readWorkbook } from './workbook.ts';

const READERS = new Map<string, Parser<Sheet[]>>([
  ['.xlsx', readWorkbook],
  ['.xlsm', readWorkbook],
  ['.xls', readWorkbook],
  ['.xlm', readWorkbook],
  ['.csv', readCsv],
  ['.tsv', readCsv],
  ['.txt', readKeyValues],
]);

export const endingOf = (file: string): string => extname(file).toLowerCase();

export const hasSheets = (file: string): boolean => READERS.has(endingOf(file));

/** Spreadsheets that cannot be read. */
export const isOtherWorkbook = (file: string): boolean =>
  ['.ods', '.xlsb', '.numbers'].includes(endingOf(file));

export function warnIfHidden({ file, name, isHidden }: Sheet, faults: Fault[]): void {
  const message = 'This sheet is hidden, but is read like any other. Unhide it, or move it to another file.';
  if (isHidden) faults.push(warningAt({ file, sheet: name }, 'ignored', message));
}

/** The sheets of a workbook, or the one sheet of a CSV or `key=value` file. */
export function readSheets(files: Files, file: string): Sheet[] {
  const reader = READERS.get(endingOf(file));
  if (reader) return files.read(file, reader);
  if (!existsSync(file)) refuse({ file }, 'unreadable', 'This file or folder does not exist.');
  return refuse(
    { file },
    'unsupported',
    `Expected a file of one of these kinds: ${[...READERS.keys()].join(', ')}.`,
  );
}
