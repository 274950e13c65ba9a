import { dirname } from 'node:path';
import { isError, normalizeFaults, type Fault } from '../../../io/faults.ts';
import type { Files } from '../../../io/files.ts';
import { checkCatalog } from '../../../locales/check-catalog.ts';
import { keysOf } from '../../../locales/key-source.ts';
import { readCatalog, type LocaleSheet, type LocaleSource } from '../../../locales/read-catalog.ts';
import { rootOf, type Grid } from '../../../sheets/grid.ts';
import { guard, guardInWorkbook, guardsFormula, isGuarded } from '../../../sheets/guard.ts';
import { shownText } from '../../../sheets/sheet.ts';
import { plainType, type Field, type Table } from '../../../tables/definitions/definitions.ts';
import type { TableRecord } from '../../../tables/records/table-record.ts';
import { nameIn } from '../files/folder.ts';
import { decline } from '../refusal.ts';
import { byId, cellOf, type Editables } from './editable.ts';
import { looksLikeFormula } from './keep-as-text.ts';

// Presents each locale sheet as a table with a key and a text for each language.

export interface LocaleTable {
  readonly table: Table;
  readonly records: readonly TableRecord[];
  /** By language: the keys of the rows that lack a text. */
  readonly missing: ReadonlyMap<string, ReadonlySet<string>>;
  /** Without a record: those of a new one. */
  editablesOf(record?: TableRecord): Editables;
  readonly grid: Grid;
}

export interface Locales {
  readonly tables: readonly LocaleTable[];
  readonly faults: readonly Fault[];
  /** The keys that `text` fields may hold. Undefined if a sheet has a fault that may hide some. */
  readonly keys: ReadonlySet<string> | undefined;
}

export const TEXT_KEY = 'key';
const STRING = plainType({ kind: 'string' });

/** A build removes the guard of a formula, and any other guard only if the row's key has one too. */
function encodeText(typed: string, isCsv: boolean, hasGuardedKey: boolean): string {
  if (hasGuardedKey) return isCsv ? guard(typed) : guardInWorkbook(typed);
  if (!guardsFormula(typed) && !(isCsv && looksLikeFormula(typed))) return typed;
  if (guardsFormula(`'${typed}`)) return `'${typed}`;
  return decline(
    `A spreadsheet program would not take this for text, since it starts with ${JSON.stringify(typed.trim()[0])}. Put a space first, or keep the texts in a workbook.`,
  );
}

function toTable(
  { sheet, header, languages, rows }: LocaleSheet,
  folder: string,
): Omit<LocaleTable, 'missing'> {
  const location = { file: sheet.file, sheet: sheet.name };
  const path = nameIn(folder, sheet.file);
  const name = [path.split('/').at(-1), sheet.name].filter(Boolean).join(' · ');
  const named = {
    name,
    module: dirname(path) === '.' ? 'Texts' : `Texts: ${dirname(path).replaceAll('../', '')}`,
    fullName: name,
    comment: '',
    location,
  };
  const columns = [TEXT_KEY, ...languages].map((each, at) => {
    const from = header ? (header.languages.get(each) ?? header.keyColumn) : at;
    return { name: each, row: header?.row ?? 0, from, to: from, children: [] };
  });
  const fields = columns.map((column): Field => ({
    name: column.name,
    sourceNames: [column.name],
    type: STRING,
    comment: '',
    isExported: true,
    location,
  }));
  const grid: Grid = {
    sheet,
    layout: 'plain',
    root: rootOf(columns, header?.row ?? 0),
    firstDataRow: header ? header.row + 1 : 0,
  };
  const isCsv = sheet.delimiter !== undefined;

  const [plain, guarded] = [false, true].map((hasGuardedKey) =>
    byId(
      columns.map((column, at) => ({
        id: column.name,
        field: fields[at],
        type: STRING,
        path: [column.name],
        isNullable: at > 0,
        cell: { line: 0, column: column.from },
        read: ({ value }) => (value[column.name] as string | undefined) ?? '',
        encode: (typed) => encodeText(typed, isCsv, at === 0 || hasGuardedKey),
      })),
    ),
  );
  return {
    table: {
      ...named,
      output: ['texts', path, sheet.name].filter(Boolean).join(':'),
      mode: 'map',
      type: plainType({ kind: 'bean', bean: { ...named, alias: '', sep: '', children: [], fields } }),
      indexes: [[fields[0]!]],
      inputs: [{ path: sheet.file }],
      isExported: true,
    },
    grid,
    records: rows.map(({ key, location: { row, line }, texts }) => ({
      value: Object.fromEntries([
        [TEXT_KEY, key],
        ...Array.from(texts, ([language, { text }]) => [language, text]),
      ]),
      grid,
      rows: [(row ?? line!) - 1],
    })),
    editablesOf: (record) =>
      record && isGuarded(shownText(cellOf(record, plain!.get(TEXT_KEY)!))) ? guarded! : plain!,
  };
}

export function readLocales(files: Files, source: LocaleSource, folder: string): Locales {
  const faults: Fault[] = [];
  const catalog = readCatalog(files, source, faults);
  const keys = faults.some(isError) ? undefined : keysOf(catalog.texts);
  const { messages, coverage } = checkCatalog(catalog, faults);
  const lacking = new Map(
    coverage.map(({ language, missing }) => {
      const rowKeys = missing.flatMap((key) => messages.get(key)!.rowKeys);
      return [language, new Set(rowKeys.filter((key) => !catalog.texts.get(key)!.has(language)))];
    }),
  );
  const tables = catalog.sheets.map((sheet) => ({
    ...toTable(sheet, folder),
    missing: new Map(sheet.languages.map((language) => [language, lacking.get(language)!])),
  }));
  const tableOf = ({ file, sheet }: Fault): string | undefined =>
    tables.find(({ grid }) => grid.sheet.file === file && grid.sheet.name === sheet)?.table.output;
  return {
    tables,
    keys,
    faults: normalizeFaults(faults).map((fault) => ({ ...fault, table: tableOf(fault) })),
  };
}
