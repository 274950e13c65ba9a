import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { utils, write } from '@e965/xlsx';
import { quote } from '../../src/shared/hud-error.ts';
import { attempt, isError, refuse, showSome, normalizeFaults, type Fault } from '../io/faults.ts';
import { createFileCache, type Files, type Parser } from '../io/files.ts';
import { checkEncoding, wrongCall } from '../io/wrong-call.ts';
import { endingOf, hasSheets } from '../sheets/read-sheets.ts';
import type { SetCell } from '../sheets/changes.ts';
import { patchSheets } from '../sheets/patch-sheets.ts';
import { quoteCell } from '../sheets/quote-cell.ts';
import { collectTexts, type CollectOptions } from './collect-texts.ts';
import { guard, guardInWorkbook } from '../sheets/guard.ts';
import { listMessages } from './messages.ts';
import { checkSource, readCatalog, type Catalog, type LocaleSheet } from './read-catalog.ts';
import { replaceFile } from '../io/replace-files.ts';

export interface ExtractOptions extends CollectOptions {
  /** A folder of code, or one file. */
  code: string;
  /** The CSV or xlsx file that gets the new rows. It is made if it does not exist. */
  into: string;
  /** The worksheet that gets them. @default the first that has texts and is not the built-in one */
  sheet?: string;
  /** All the locale sheets, where there are more than `into`. A text that any of them has is not added. */
  locales?: string;
  /** The sheet of the built-in pack, as in `buildLocales`. */
  builtIn?: string;
  /** The language that the code is written in. @default the first language column, else `en` */
  defaultLanguage?: string;
  /** The encoding of CSV files that have no byte-order mark. @default 'utf-8' */
  encoding?: string;
}

export interface ExtractResult {
  /** False if any fault is an error. The sheet is then unchanged. */
  readonly isOk: boolean;
  readonly faults: readonly Fault[];
  /** How many different texts the code has. */
  readonly found: number;
  readonly added: readonly string[];
}

const DELIMITERS = new Map([
  ['.csv', ','],
  ['.tsv', '\t'],
]);
const WORKBOOKS = ['.xlsx', '.xlsm'];

const asBytes: Parser<Uint8Array> = (bytes) => bytes;

function newSheet(file: string, languages: readonly string[]): Uint8Array {
  const header = ['key', ...languages];
  const delimiter = DELIMITERS.get(endingOf(file));
  // Without a byte-order mark, Excel does not read the file as UTF-8.
  if (delimiter)
    return Buffer.from(`\uFEFF${header.map((cell) => quoteCell(cell, delimiter)).join(delimiter)}\n`);
  const bookType = endingOf(file) === '.xlsm' ? 'xlsm' : 'xlsx';
  return write(utils.book_new(utils.aoa_to_sheet([header]), 'Texts'), { type: 'buffer', bookType });
}

function chooseSheet({ sheets }: Catalog, { sheet: wanted, builtIn }: ExtractOptions): LocaleSheet {
  if (wanted === undefined) return sheets.find(({ sheet }) => sheet.name !== builtIn) ?? sheets[0]!;
  const names = sheets.flatMap(({ sheet }) => sheet.name ?? []);
  return (
    sheets.find(({ sheet }) => sheet.name === wanted) ??
    wrongCall(`There is no worksheet ${quote(wanted)} with texts. Expected one of: ${showSome(names)}.`)
  );
}

function append(
  bytes: Uint8Array,
  { sheet, header }: LocaleSheet,
  texts: readonly string[],
  language: string,
  encoding?: string,
): Uint8Array {
  const { keyColumn, languages } = header!;
  // A workbook may end in empty rows that are styled, which the new texts fill. A text file ends with a line end.
  const end =
    sheet.rows.findLastIndex((cells) =>
      sheet.delimiter ? cells?.length !== 1 || cells[0] !== '' : cells?.length,
    ) + 1;
  const changes = texts.flatMap((text, index) => {
    const value = sheet.delimiter ? guard(text) : guardInWorkbook(text);
    const columns = [keyColumn, languages.get(language) ?? keyColumn];
    return columns.map((column): SetCell => ({ kind: 'set', row: end + index, column, value }));
  });
  return patchSheets(bytes, sheet.file, [{ sheet: sheet.name, changes }], encoding);
}

function addTexts(
  files: Files,
  texts: readonly string[],
  options: ExtractOptions,
  faults: Fault[],
): string[] {
  const { locales, builtIn, defaultLanguage, encoding } = options;
  const into = resolve(options.into);
  const readTarget = (bytes: Uint8Array, found: Fault[]): Catalog =>
    readCatalog(createFileCache(encoding)(new Map([[into, bytes]])), { source: into }, found);

  const saved = existsSync(into) ? files.read(into, asBytes) : undefined;
  const source = locales ?? (saved?.length ? into : undefined);
  // In a new project, the folder may have no sheets yet, or only the empty target file.
  const others = saved?.length === 0 ? createFileCache(encoding)(new Map([[into, null]])) : files;
  const isStarted = source !== undefined && others.list(resolve(source)).some(hasSheets);
  const all = isStarted ? readCatalog(others, { source, builtIn, defaultLanguage }, faults) : undefined;
  const bytes = saved?.length ? saved : newSheet(into, all?.languages ?? [defaultLanguage ?? 'en']);
  const target = readTarget(bytes, faults);
  if (faults.some(isError)) return [];

  const known = new Set(
    [all ?? target, target].flatMap((each) => [...each.texts.keys(), ...listMessages(each.texts).keys()]),
  );
  const added = texts.filter((text) => !known.has(text));
  const chosen = chooseSheet(target, options);
  if (added.length === 0) return [];
  const updated = append(bytes, chosen, added, (all ?? target).defaultLanguage, encoding);

  const reread = readTarget(updated, []).texts;
  if (![...target.texts.keys(), ...added].every((key) => reread.has(key)))
    refuse(
      { file: into },
      'unwritable',
      'The new rows would not read back as written. Save the sheet as plain CSV or xlsx.',
    );
  replaceFile(into, updated, saved);
  return added;
}

/** Appends the texts that the code has and the sheets lack. Nothing that is in the sheet moves or changes. */
export function extractTexts(options: ExtractOptions): ExtractResult {
  const { code, into, locales, encoding } = options;
  if (!existsSync(code)) wrongCall(`${quote(code)} does not exist. Pass the folder of the game’s code.`);
  if (![...DELIMITERS.keys(), ...WORKBOOKS].includes(endingOf(into)))
    wrongCall(`Texts cannot be added to ${quote(into)}. Pass a .csv, .tsv, .xlsx or .xlsm file.`);
  if (locales !== undefined) checkSource({ source: locales });
  checkEncoding(encoding);

  const found: Fault[] = [];
  const texts = collectTexts(createFileCache()(), resolve(code), options, found);
  const added = attempt(found, () => addTexts(createFileCache(encoding)(), texts, options, found)) ?? [];
  const faults = normalizeFaults(found);
  return { isOk: !faults.some(isError), faults, found: texts.length, added };
}
