import { SSF } from '@e965/xlsx';
import type { Fault, SourceLocation } from '../io/faults.ts';

/** A cell that has no usable value, such as `#REF!`. */
export interface BrokenCell {
  readonly kind: 'broken';
  /** A description for error messages. */
  readonly problem: string;
}

/** A number that the workbook displays with a number format. */
export interface FormattedCell {
  readonly kind: 'date' | 'number';
  /** The stored value, at full precision. */
  readonly value: number;
  /** Set if the file stores the displayed text, as .ods does. `format` then only indicates the kind of number. */
  readonly shown?: string;
  /** Undefined for the built-in formats that depend on the user's locale, which may be dates. */
  readonly format: string | undefined;
  /** Set if the value is or may be a date: the wall-clock time, in milliseconds as if it were UTC. */
  readonly wall: number | undefined;
}

/** Advice for a text that a spreadsheet program has converted to a number or a date. */
export const RETYPE_AS_TEXT = 'Format the cell as Text and type it again.';

export const NO_RESULT: BrokenCell = {
  kind: 'broken',
  problem:
    'a formula with no saved result (open the workbook in a spreadsheet program, recalculate it and save it)',
};

export type Cell = string | number | boolean | BrokenCell | FormattedCell | undefined;

/** Rows and columns count from 0 here. */
export interface Merge {
  readonly row: number;
  readonly column: number;
  readonly lastRow: number;
  readonly lastColumn: number;
}

export interface Sheet {
  readonly file: string;
  /** Undefined for a text file. */
  readonly name?: string;
  /** Empty rows keep their position, and may be holes. */
  readonly rows: readonly (readonly Cell[] | undefined)[];
  readonly merges: readonly Merge[];
  /** The text of each formula without its `=`, by row and then column. Set only for a workbook's sheet that has any. */
  readonly formulas?: readonly (readonly (string | undefined)[] | undefined)[];
  /** Set for CSV and tab-separated text. */
  readonly delimiter?: string;
  /** Set if this sheet is transposed: the original sheet. */
  readonly transposedFrom?: Sheet;
  /** Set if merged values were copied into the covered cells: the original sheet. */
  readonly filledFrom?: Sheet;
  readonly isHidden?: boolean;
  /** Warnings about ambiguous cells. */
  readonly warnings?: readonly Fault[];
  /** Set if its rows are the lines of a `key=value` file. */
  readonly isKeyValue?: boolean;
}

export function locationIn(sheet: Sheet, row: number, column: number): SourceLocation {
  const { file, name } = sheet;
  if (sheet.isKeyValue) return { file, line: row + 1 };
  if (sheet.transposedFrom) return { file, sheet: name, row: column + 1, column: row + 1 };
  return { file, sheet: name, row: row + 1, column: column + 1 };
}

/** The formula of a cell, without its `=`. Takes positions as `sheet.rows` does, also in a transposed sheet. */
export const formulaAt = (sheet: Sheet, row: number, column: number): string | undefined =>
  sheet.transposedFrom ? sheet.formulas?.[column]?.[row] : sheet.formulas?.[row]?.[column];

export function isBlank(cell: Cell): boolean {
  return cell === undefined || (typeof cell === 'string' && cell.trim() === '');
}

export const isBroken = (cell: Cell): cell is BrokenCell =>
  typeof cell === 'object' && cell.kind === 'broken';

/** Whether a line or a first cell that begins like this is a comment, outside Luban's layout. */
export const isComment = (cell: Cell): boolean => typeof cell === 'string' && /^(#[\s#]|\/\/)/.test(cell);

export const isBlankRow = (row: readonly Cell[] | undefined): boolean => row?.every(isBlank) ?? true;

export const isBlankSheet = ({ rows }: Sheet): boolean => rows.every(isBlankRow);

/** The text that a spreadsheet program displays for the cell. */
export function shownText(cell: Cell): string {
  if (typeof cell !== 'object') return String(cell ?? '');
  if (cell.kind === 'broken') return cell.problem;
  if (cell.shown !== undefined) return cell.shown.trim();
  try {
    return String(SSF.format(cell.format ?? 'General', cell.value)).trim();
  } catch {
    // The library does not know every format that a spreadsheet can hold.
    return String(cell.value);
  }
}

/** The trimmed text of a header cell. */
export function textAt(sheet: Sheet, row: number | undefined, column: number): string {
  return row === undefined ? '' : shownText(sheet.rows[row]?.[column]).trim();
}

export function transpose(sheet: Sheet): Sheet {
  const rows: Cell[][] = [];
  sheet.rows.forEach((cells, row) =>
    cells?.forEach((cell, column) => {
      if (cell !== undefined) (rows[column] ??= [])[row] = cell;
    }),
  );
  const merges = sheet.merges.map(({ row, column, lastRow, lastColumn }) => ({
    row: column,
    column: row,
    lastRow: lastColumn,
    lastColumn: lastRow,
  }));
  return { ...sheet, rows, merges, transposedFrom: sheet };
}
