import {
  MAX_COLS,
  MAX_ROWS,
  isRange,
  parseA1Range,
  parseA1Ref,
  parseStructRef,
  stringifyA1Ref,
  stringifyStructRef,
  tokenize,
  tokenTypes,
  type RangeA1,
  type Token,
} from '@borgar/fx/xlsx';
import { areaOf, isReshaped, moveArea } from './area.ts';
import type { Book, BookSheet } from './book.ts';
import type { Table } from './tables.ts';

// Rewrites the references in the text of a formula.

/** The sheets that a reference points into: one, several for `Jan:Dec!A1`, or none for another workbook. */
export function sheetsOf(reference: string, book: Book, own: BookSheet | undefined): BookSheet[] {
  const { workbookName, sheetName } = (reference.lastIndexOf('!') > 0 && parseA1Ref(reference)) || {};
  if (workbookName && workbookName !== '0') return [];
  if (!sheetName) return own ? [own] : [];
  const ends = sheetName.split(':').map((name) => book.sheets.indexOf(book.sheetNamed(name)!));
  return ends.includes(-1) ? [] : book.sheets.slice(Math.min(...ends), Math.max(...ends) + 1);
}

export const rangeOf = (reference: string): RangeA1 | undefined =>
  parseA1Range(reference.slice(reference.lastIndexOf('!') + 1)) ?? undefined;

/** `change` returns undefined for a range that has ceased to exist. */
function changeRange({ value }: Token, change: (range: RangeA1) => RangeA1 | undefined): string {
  const range = rangeOf(value);
  if (!range) return value;
  const changed = change(range);
  const sides = ['top', 'left', 'bottom', 'right'] as const;
  if (changed && sides.every((side) => changed[side] === range[side])) return value;
  return (
    value.slice(0, value.lastIndexOf('!') + 1) + (changed ? stringifyA1Ref({ range: changed }) : '#REF!')
  );
}

/** Returns a function that gives the formula as it reads when copied to a cell this many rows and columns away. */
export function createCopier(formula: string): (rows: number, columns: number) => string {
  const tokens = tokenize(formula);
  const add = (
    at: number | null | undefined,
    isFixed: boolean | null | undefined,
    by: number,
    end: number,
  ) => (typeof at === 'number' && !isFixed ? (at + by + end + 1) % (end + 1) : at);
  return (rows, columns) => {
    const copy = (range: RangeA1): RangeA1 => ({
      ...range,
      top: add(range.top, range.$top, rows, MAX_ROWS) ?? null,
      bottom: add(range.bottom, range.$bottom, rows, MAX_ROWS),
      left: add(range.left, range.$left, columns, MAX_COLS) ?? null,
      right: add(range.right, range.$right, columns, MAX_COLS),
    });
    return tokens.map((token) => (isRange(token) ? changeRange(token, copy) : token.value)).join('');
  };
}

function moveRange(range: RangeA1, { plan }: BookSheet, isName: boolean): RangeA1 | undefined {
  const moved = moveArea(areaOf(range), plan);
  // In a defined name, a side with no `$` is a distance from the cell that uses the name.
  const keepsRows = range.top === null || (isName && !range.$top && !range.$bottom);
  const keepsColumns = range.left === null || (isName && !range.$left && !range.$right);
  if (keepsRows && keepsColumns) return range;
  return (
    moved && {
      ...range,
      ...(!keepsRows && { top: moved.rows[0], bottom: moved.rows[1] }),
      ...(!keepsColumns && { left: moved.columns[0], right: moved.columns[1] }),
    }
  );
}

function renameColumns(reference: string, tables: readonly Table[], own: BookSheet | undefined): string {
  const parsed = parseStructRef(reference);
  const isNamed = (name: string, wanted: string | undefined): boolean =>
    name.toLowerCase() === wanted?.toLowerCase();
  // Some scripts leave out the name of the table that the formula is in.
  const [table, other] = tables.filter(({ name, sheet, columnNames }) =>
    parsed?.table
      ? isNamed(name, parsed.table)
      : sheet === own && columnNames.some((column) => isNamed(column, parsed?.columns?.[0])),
  );
  if (!table || other || !parsed?.columns?.some((name) => table.renamed.has(name.toLowerCase())))
    return reference;
  const columns = parsed.columns.map((name) => table.renamed.get(name.toLowerCase()) ?? name);
  return columns.includes('') ? '#REF!' : stringifyStructRef({ ...parsed, columns }, { thisRow: true });
}

/** Gives a formula's text after the patch. `own` is the sheet that references with no sheet name point into. */
export type MoveFormula = (formula: string, own?: BookSheet, isName?: boolean) => string;

export function createFormulaMover(book: Book, tables: readonly Table[]): MoveFormula {
  if (!book.sheets.some(({ plan }) => isReshaped(plan)) && tables.every(({ renamed }) => renamed.size === 0))
    return (formula) => formula;

  return (formula, own, isName = false) =>
    tokenize(formula)
      .map((token) => {
        if (token.type === tokenTypes.REF_STRUCT) return renameColumns(token.value, tables, own);
        const [sheet, ...others] = isRange(token) ? sheetsOf(token.value, book, own) : [];
        // As in Excel, a reference to several sheets does not follow a change to one of them.
        if (!sheet || others.length > 0) return token.value;
        return changeRange(token, (range) => moveRange(range, sheet, isName));
      })
      .join('');
}
