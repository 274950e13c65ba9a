import { CFB, parse_zip, read, SSF, type CellObject, type WorkBook, type WorkSheet } from '@e965/xlsx';
import { millisecondsInDay } from 'date-fns/constants';
import { FaultError, refuse } from '../io/faults.ts';
import { readOds } from './ods.ts';
import { NO_RESULT, type Cell, type Sheet } from './sheet.ts';
import { checkSize } from './size.ts';
import { withWholeSeconds } from './whole-seconds.ts';
import { preparePart } from './xlsx-parts.ts';
import { hasPlaceholders } from './xlsx/calculation.ts';
import { listZip } from './zip.ts';

declare module '@e965/xlsx' {
  /** Reads a workbook whose parts are already unpacked. The library exports it without a type. */
  export function parse_zip(parts: unknown, options: ParsingOptions): WorkBook;
}

const ZIP = '504b0304';
/** The container of `.xls` files, and of workbooks that have a password. */
const COMPOUND_FILE = 'd0cf11e0';

const ERRORS: Record<number, string> = {
  0x00: '#NULL!',
  0x07: '#DIV/0!',
  0x0f: '#VALUE!',
  0x17: '#REF!',
  0x1d: '#NAME?',
  0x24: '#NUM!',
  0x2a: '#N/A',
};

// Without `sheetStubs`, a formula that was never calculated would be read as a blank.
const OPTIONS = { dense: true, sheetStubs: true, cellNF: true, cellText: false, cellHTML: false, xlfn: true };

function needsRecalculation({ Workbook }: WorkBook): boolean {
  const { CalcPr } = (Workbook ?? {}) as { CalcPr?: { fullCalcOnLoad?: string; calcId?: string } };
  return hasPlaceholders(CalcPr?.fullCalcOnLoad, CalcPr?.calcId);
}

function createCellReader(book: WorkBook): (cell: CellObject | undefined) => Cell {
  const countsFrom1904 = Boolean(book.Workbook?.WBProps?.date1904);
  const mayBeUncalculated = needsRecalculation(book);
  const dateFormats = new Map<string, boolean>();

  function isDateFormat(format: string): boolean {
    if (!dateFormats.has(format)) dateFormats.set(format, SSF.is_date(format));
    return dateFormats.get(format)!;
  }

  function wallTime(days: number): number | undefined {
    // Less than a day is a time with no date.
    if (days < 1) return undefined;
    // Excel treats 1900 as a leap year, which it was not.
    const epoch = countsFrom1904 ? Date.UTC(1904, 0, 1) : Date.UTC(1899, 11, days < 61 ? 31 : 30);
    return epoch + Math.round(days * millisecondsInDay);
  }

  return (cell) => {
    if (!cell) return undefined;
    if (cell.t === 'z') return cell.f || cell.F ? NO_RESULT : undefined;
    if (mayBeUncalculated && (cell.f || cell.F) && cell.v === 0) return NO_RESULT;
    if (cell.t === 'e')
      return { kind: 'broken', problem: `the error ${ERRORS[cell.v as number] ?? 'of a formula'}` };
    const value = cell.v as string | number | boolean | undefined;
    const format = cell.z as string | undefined;
    if (typeof value !== 'number' || format === 'General' || format === '@') return value;
    const isDate = format !== undefined && isDateFormat(format);
    const wall = isDate || format === undefined ? wallTime(value) : undefined;
    return { kind: isDate ? 'date' : 'number', value, format, wall };
  };
}

function formulasIn(rows: readonly CellObject[][]): string[][] {
  const formulas: string[][] = [];
  const arrays = new Map<string | undefined, string>();
  rows.forEach((cells, row) =>
    cells.forEach((cell, column) => {
      // Only the first cell of an array formula has its text. All of them have its range, `F`.
      if (cell?.f && cell.F) arrays.set(cell.F, cell.f);
      const text = cell?.f ?? arrays.get(cell?.F);
      if (text) (formulas[row] ??= [])[column] = text;
    }),
  );
  return formulas;
}

function sheetsOf(book: WorkBook, file: string): Sheet[] {
  const readCell = createCellReader(book);

  return book.SheetNames.map((name, position) => {
    const source: WorkSheet | undefined = book.Sheets[name];
    if (!source) return refuse({ file, sheet: name }, 'unreadable', 'This sheet is damaged.');
    // Convert the rows in place, so that the sheet is never in memory twice.
    const rows: (CellObject[] | Cell[])[] = source['!data'] ?? [];
    const formulas = formulasIn(rows as CellObject[][]);
    let size = 0;
    rows.forEach((cells, index) => {
      const values = (cells as CellObject[]).map(readCell);
      values.length = values.findLastIndex((value) => value !== undefined) + 1;
      checkSize({ file, sheet: name }, index, (size += values.length));
      rows[index] = values;
    });
    const merges = (source['!merges'] ?? []).map(({ s, e }) => ({
      row: s.r,
      column: s.c,
      lastRow: e.r,
      lastColumn: e.c,
    }));
    const isHidden = Boolean(book.Workbook?.Sheets?.[position]?.Hidden);
    return { file, name, rows: rows as Cell[][], merges, isHidden, ...(formulas.length > 0 && { formulas }) };
  });
}

function readZipped(bytes: Buffer, file: string): Sheet[] {
  const entries = listZip(bytes, file);
  const content = entries.find(({ name }) => name === 'content.xml');
  if (content) return readOds(content.unpack(), file);

  const parts: unknown = CFB.utils.cfb_new();
  for (const entry of entries.filter(({ name }) => !name.endsWith('/')))
    CFB.utils.cfb_add(parts, entry.name, preparePart(entry.name, entry.unpack()), { unsafe: true });
  return sheetsOf(parse_zip(parts, { ...OPTIONS }), file);
}

/** Runs `work`, and reports an error in it as a fault of the file. */
export function refuseIfDamaged<Result>(file: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (error instanceof FaultError) throw error;
    const message = `This cannot be read as a workbook: ${(error as Error).message}. Save it as .xlsx, with no password.`;
    return refuse({ file }, 'unreadable', message);
  }
}

export function readWorkbook(content: Uint8Array, file: string): Sheet[] {
  const bytes = Buffer.from(content.buffer, content.byteOffset, content.length);
  const start = bytes.toString('hex', 0, 4);
  return refuseIfDamaged(file, () => {
    if (start === ZIP) return readZipped(bytes, file).map(withWholeSeconds);
    // For any other content, the library would guess the format and the encoding.
    if (start !== COMPOUND_FILE) throw new Error('it does not begin as one');
    return sheetsOf(read(bytes, { ...OPTIONS }), file).map(withWholeSeconds);
  });
}
