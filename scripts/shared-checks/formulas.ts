// Makes random changes to a workbook of random formulas. Each result that the patch keeps or calculates must be the
// one that LibreOffice calculates from scratch.
import { utils, write } from '@e965/xlsx';
import fc from 'fast-check';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import type { SheetChange } from '../../tools/sheets/changes.ts';
import { patchSheets } from '../../tools/sheets/patch-sheets.ts';
import { formulaAt, isBroken, NO_RESULT, type Cell } from '../../tools/sheets/sheet.ts';
import { readWorkbook } from '../../tools/sheets/workbook.ts';
import type { Check } from './check.ts';
import { resave } from './resave.ts';

const [ROWS, COLUMNS, FORMULAS, PATCHES] = [8, 4, 400, 16];
const FILE = 'formulas.xlsx';

const row = fc.nat(ROWS - 1);
const column = fc.nat(COLUMNS - 1);
const number = fc.integer({ min: -400, max: 400 }).map((each) => each / 20);
const value = fc.oneof({ weight: 6, arbitrary: number }, fc.nat(3), fc.constantFrom('a', 'A', '剑', null));
const address = fc.tuple(row, column).map(([r, c]) => utils.encode_cell({ r, c }));
const cell = address.map((each) => `Data!${each}`);
const range = fc.oneof(
  fc
    .tuple(row, column, fc.nat(3), fc.nat(1))
    .map(([r, c, down, right]) => `Data!${utils.encode_range({ r, c }, { r: r + down, c: c + right })}`),
  fc.constantFrom('Data!B:B', 'prices'),
);
const fill = (pattern: string, ...parts: fc.Arbitrary<unknown>[]) =>
  fc
    .tuple(...parts)
    .map((values) => pattern.replace(/@(\d)/g, (_, at: string) => String(values[Number(at)])));
const operand = fc.oneof(cell, cell, fc.nat(3).map(String));
const operator = fc.constantFrom('+', '-', '*', '/', '^', '&');
const formula = fc.oneof(
  fill('@0@1@2@3@4', operand, operator, operand, operator, operand),
  fill('-@0@1@2%', operand, operator, operand),
  fill('IF(@0@1@2,@3,"no")', cell, fc.constantFrom('=', '<>', '<', '>='), operand, cell),
  fill('@0(@1*@2,@3)', fc.constantFrom('ROUND', 'ROUNDUP', 'ROUNDDOWN'), cell, operand, fc.nat(2)),
  fill('@0(@1)', fc.constantFrom('INT', 'ABS', 'ROW', 'COLUMN'), cell),
  fill('@0(@1)', fc.constantFrom('SUM', 'MIN', 'MAX', 'COUNT', 'ROWS'), range),
  fill(
    'VLOOKUP(@0,Data!A1:D8,@1,FALSE)',
    fc.oneof(
      operand,
      row.map((at) => `Data!A${at + 1}`),
    ),
    column.map((at) => at + 1),
  ),
  fc.oneof(
    fill('OFFSET(@0,1,0)', cell),
    fill('INDIRECT("@0")', cell),
    fill('SUMIF(@0,">0",@1)', range, cell),
  ),
);
const change: fc.Arbitrary<SheetChange> = fc.oneof(
  { weight: 3, arbitrary: fc.record({ kind: fc.constant('set' as const), row, column, value }) },
  fc.record({ kind: fc.constantFrom('insertRow' as const, 'insertColumn' as const), before: column }),
  fc.record({ kind: fc.constantFrom('removeRow' as const, 'removeColumn' as const), at: column }),
);

const sample = <Value>(arbitrary: fc.Arbitrary<Value>, numRuns: number): Value[] =>
  fc.sample(arbitrary, { numRuns, seed: 20, unbiased: true });

function createWorkbook(): Uint8Array {
  const data = sample(fc.array(value, { minLength: COLUMNS, maxLength: COLUMNS }), ROWS);
  const formulas = sample(formula, FORMULAS).map((f, at) => [{ f }, { f: `A${at + 1}*2` }]);
  const book = utils.book_new(utils.aoa_to_sheet(data), 'Data');
  utils.book_append_sheet(book, utils.aoa_to_sheet(formulas), 'Formulas');
  book.Workbook = { Names: [{ Name: 'prices', Ref: 'Data!$C$2:$C$6' }] };
  return write(book, { type: 'buffer', bookSST: true });
}

function withoutResults(bytes: Uint8Array): Uint8Array {
  const parts = unzipSync(bytes);
  const name = 'xl/worksheets/sheet2.xml';
  const xml = strFromU8(parts[name]!).replace(/<v[ >].*?<\/v>| t="(str|e|b|n)"/g, '');
  return zipSync({ ...parts, [name]: strToU8(xml) });
}

function agrees(found: Cell, expected: Cell): boolean {
  if (isBroken(found) || isBroken(expected)) return isBroken(found) && isBroken(expected);
  const [a, b] = [found, expected].map((each) => (typeof each === 'object' ? each.value : each));
  // LibreOffice saves 15 digits.
  return typeof a === 'number' && typeof b === 'number'
    ? Math.abs(a - b) <= 1e-12 * Math.max(1, Math.abs(b))
    : a === b;
}

export const formulaCheck: Check = {
  name: 'formulas of a patched workbook',
  async run() {
    const [calculated] = resave([withoutResults(createWorkbook())]);
    const patched = sample(fc.array(change, { minLength: 2, maxLength: 4 }), PATCHES).map((changes) =>
      changes.reduce<Uint8Array>(
        (bytes, each) => patchSheets(bytes, FILE, [{ sheet: 'Data', changes: [each] }]),
        calculated!,
      ),
    );
    const recalculated = resave(patched.map(withoutResults));
    const mismatches = patched.flatMap((bytes, index) => {
      const [ours, theirs] = [bytes, recalculated[index]!].map((each) => readWorkbook(each, FILE)[1]!);
      const wrong = ours!.rows.flatMap((cells = [], at) =>
        cells.flatMap((found, side) => {
          const expected = theirs!.rows[at]?.[side];
          if (found === NO_RESULT || agrees(found, expected)) return [];
          return `=${formulaAt(ours!, at, side)} has ${JSON.stringify(found)}, not ${JSON.stringify(expected)}`;
        }),
      );
      const hasResults = ours!.rows.flat().filter((each) => each !== NO_RESULT).length > FORMULAS / 4;
      return hasResults ? (wrong[0] ?? []) : `patch ${index + 1} left too few results to compare`;
    });
    return { total: PATCHES, mismatches };
  },
};
