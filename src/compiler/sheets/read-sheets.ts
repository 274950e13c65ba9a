import { extname } from 'node:path';
import { refuse } from '../faults.ts';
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

/** The sheets of a workbook, or the one sheet of a CSV or `key=value` file. */
export function readSheets(files: Files, file: string): Sheet[] {
  const reader = READERS.get(endingOf(file));
  if (reader) return files.read(file, reader);
  return refuse(
    { file },
    'unsupported',
    `Expected a file of one of these kinds: ${[...READERS.keys()].join(', ')}.`,
  );
}
