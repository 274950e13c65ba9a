// Edits every workbook of the corpus, and looks for exactly that edit in its cells and in the built tables, both as
// Visor saved it and as LibreOffice saves it from there.
import { readdirSync, readFileSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { createCompiler, placeOf, type Compilation } from '../../tools/entries/compiler.ts';
import type { SheetChange, SheetPatch } from '../../tools/sheets/changes.ts';
import { patchSheets } from '../../tools/sheets/patch-sheets.ts';
import { isBlank, textAt, type Cell, type Sheet } from '../../tools/sheets/sheet.ts';
import { readWorkbook } from '../../tools/sheets/workbook.ts';
import type { Check } from './check.ts';
import { resave } from './resave.ts';
import { listProjects, optionsOf } from './tables.ts';

const NOTE = '## =1+1 <备注> & more';
const WORKBOOK = /\.xls[xm]$/;

/** A new value for one field of one record. Rows and columns count from 0. */
interface Edit {
  readonly sheet: string | undefined;
  readonly row: number;
  readonly column: number;
  readonly value: string | number;
}

const editValue = (value: Cell): string | number =>
  typeof value === 'number' ? value + 1 : `${value as string}改`;

/** Each top-level field that holds the number or the text of one cell, with that cell. */
function* plainFields({ tables }: Compilation) {
  for (const { table, records } of tables) {
    for (const [index, record] of records.entries()) {
      if (!('grid' in record)) continue;
      for (const field of table.type.bean.fields) {
        const { file, sheet, row = 0, column = 0 } = placeOf(record, field);
        const { transposedFrom = record.grid.sheet } = record.grid.sheet;
        const cell = transposedFrom.rows[row - 1]?.[column - 1];
        const isPlain = /^(int|float|string)$/.test(field.type.kind) && field.type.tags.size === 0;
        const hasColumn = record.grid.root.children.some(({ name }) => field.sourceNames.includes(name));
        if (!isPlain || !hasColumn || isBlank(cell) || cell !== record.value[field.name]) continue;
        const isKey = table.indexes.flat().includes(field);
        yield {
          table,
          index,
          field,
          isKey,
          file,
          edit: { sheet, row: row - 1, column: column - 1, value: editValue(cell) },
        };
      }
    }
  }
}

/** The values of each table's records, with these edits made. */
function valuesOf(compilation: Compilation, edits = new Map<string, Edit>()): Map<string, object[]> {
  const values = new Map(
    compilation.tables.map(({ table, records }) => [
      table.output,
      records.map(({ value }) => ({ ...value })),
    ]),
  );
  for (const { table, index, field, file, edit } of plainFields(compilation))
    if (isDeepStrictEqual(edit, edits.get(file))) values.get(table.output)![index]![field.name] = edit.value;
  return values;
}

/** Adds a comment row, or in a vertical table a comment column, before the last one. Also changes `rows` to match. */
function addNote(sheet: Sheet, rows: Cell[][]): SheetChange[] {
  if (/column|vertical/.test(textAt(sheet, 0, 0))) {
    const before = Math.max(...rows.map(({ length }) => length));
    rows[0]![before] = NOTE;
    return [
      { kind: 'insertColumn', before, id: 'note', like: before - 1 },
      { kind: 'set', row: 0, column: 'note', value: NOTE },
    ];
  }
  const last = rows.findLastIndex((cells) => !cells.every(isBlank));
  // A row among the header rows would be one of them.
  const before = textAt(sheet, last, 0).startsWith('##') ? last + 1 : Math.max(last, 0);
  rows.splice(before, 0, [NOTE]);
  return [
    { kind: 'insertRow', before, id: 'note', like: before },
    { kind: 'set', row: 'note', column: 0, value: NOTE },
  ];
}

const rowsOf = ({ rows }: Sheet): Cell[][] => Array.from(rows, (cells) => Array.from(cells ?? []));

/** LibreOffice writes number formats in its own way, and 15 digits of a number. */
function listCells(sheets: readonly Cell[][][]): string[] {
  const textOf = (cell: Cell): string => {
    if (typeof cell === 'object') return cell.kind === 'broken' ? cell.problem : textOf(cell.value);
    return JSON.stringify(typeof cell === 'number' ? Number(cell.toPrecision(15)) : cell);
  };
  return sheets.flatMap((rows, sheet) =>
    rows.flatMap((cells, row) =>
      cells.flatMap((cell, column) => (isBlank(cell) ? [] : `${sheet},${row},${column} ${textOf(cell)}`)),
    ),
  );
}

function editWorkbook(file: string, edit: Edit | undefined) {
  const bytes = readFileSync(file);
  const sheets = readWorkbook(bytes, file);
  const expected = sheets.map(rowsOf);
  const patches = sheets.map((sheet, index): SheetPatch => {
    const rows = expected[index]!;
    const edits = edit && edit.sheet === sheet.name ? [edit] : [];
    for (const { row, column, value } of edits) rows[row]![column] = value;
    const notes = textAt(sheet, 0, 0).startsWith('##') || index === 0 ? addNote(sheet, rows) : [];
    return {
      sheet: sheet.name,
      changes: [...edits.map((each) => ({ kind: 'set' as const, ...each })), ...notes],
    };
  });
  return { file, bytes: patchSheets(bytes, file, patches), cells: listCells(expected) };
}

function compareCells(expected: readonly string[], bytes: Uint8Array, file: string): string | undefined {
  const found = listCells(readWorkbook(bytes, file).map(rowsOf));
  const at = [...expected, undefined].findIndex((cell, index) => cell !== found[index]);
  return at < 0 ? undefined : `expected ${expected[at]}, found ${found[at]}`;
}

export const workbookCheck: Check = {
  name: 'tables/corpus, edited in place',
  async run(folder) {
    const corpus = resolve(folder, 'tables/corpus');
    const compilers = listProjects(corpus).map((project) => createCompiler(optionsOf(corpus, project)));
    const before = compilers.map((compiler) => compiler.compile());
    // The last candidate in each workbook wins. Other records may refer to a key.
    const edits = new Map(
      before
        .flatMap((each) => [...plainFields(each)])
        .flatMap(({ isKey, file, edit }) => (isKey || !WORKBOOK.test(file) ? [] : [[file, edit] as const])),
    );
    const files = readdirSync(corpus, { recursive: true, encoding: 'utf8' })
      .filter((name) => WORKBOOK.test(name))
      .map((name) => join(corpus, name));
    const edited = files.map((file) => editWorkbook(file, edits.get(file)));
    const patched = edited.map(({ bytes }) => bytes);

    const results = Object.entries({ Visor: patched, LibreOffice: resave(patched) }).flatMap(
      ([saver, saved]) => {
        const ofCells = edited.map(({ file, cells }, index) => {
          const difference = compareCells(cells, saved[index]!, file);
          return difference && `${relative(corpus, file)} saved by ${saver}: ${difference}`;
        });
        const unsaved = new Map(files.map((file, index) => [file, saved[index]!]));
        const ofTables = compilers.flatMap((compiler, index) => {
          const after = compiler.compile({ unsaved });
          const found = valuesOf(after);
          return Array.from(valuesOf(before[index]!, edits), ([table, expected]) =>
            after.isOk && isDeepStrictEqual(found.get(table), expected)
              ? undefined
              : `${table} saved by ${saver} does not build to exactly the edit`,
          );
        });
        return [...ofCells, ...ofTables];
      },
    );
    if (edits.size === 0) throw new Error('No record was edited.');
    return { total: results.length, mismatches: results.filter((result) => result !== undefined) };
  },
};
