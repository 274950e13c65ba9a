import { read, SSF, type CellObject, type WorkBook, type WorkSheet } from '@e965/xlsx';
import { millisecondsInDay } from 'date-fns/constants';
import { FaultError, refuse } from '../faults.ts';
import { MAX_BYTES, MAX_CELLS, TOO_LARGE } from '../limits.ts';
import type { Cell, Sheet } from './sheet.ts';
import { unpacksPast } from './unpacked-size.ts';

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
const NO_RESULT: Cell = {
  kind: 'broken',
  problem: 'a formula with no saved result (open the workbook in a spreadsheet program and save it)',
};

function open(bytes: Uint8Array, file: string): WorkBook {
  const start = Buffer.from(bytes.subarray(0, 4)).toString('hex');
  try {
    // Given anything else, the library would guess at its format and its encoding.
    if (start !== ZIP && start !== COMPOUND_FILE) throw new Error('it does not begin as one');
    if (start === ZIP && unpacksPast(MAX_BYTES, bytes)) refuse({ file }, 'over-limit', TOO_LARGE);
    // Without stubs, a formula that was never calculated would pass for a blank.
    return read(bytes, { dense: true, sheetStubs: true, cellNF: true, cellText: false, cellHTML: false });
  } catch (error) {
    if (error instanceof FaultError) throw error;
    const message = `This cannot be read as a workbook: ${(error as Error).message}. Save it as .xlsx, with no password.`;
    return refuse({ file }, 'unreadable', message);
  }
}

function createCellReader(countsFrom1904: boolean): (cell: CellObject | undefined) => Cell {
  const dateFormats = new Map<string, boolean>();

  function isDateFormat(format: string): boolean {
    if (!dateFormats.has(format)) dateFormats.set(format, SSF.is_date(format));
    return dateFormats.get(format)!;
  }

  function wallTime(days: number): number | undefined {
    // Less than a day is a time with no date.
    if (days < 1) return undefined;
    // Excel counts a 29 February 1900, which never was.
    const epoch = countsFrom1904 ? Date.UTC(1904, 0, 1) : Date.UTC(1899, 11, days < 61 ? 31 : 30);
    return epoch + Math.round(days * millisecondsInDay);
  }

  return (cell) => {
    if (!cell) return undefined;
    if (cell.t === 'z') return cell.f || cell.F ? NO_RESULT : undefined;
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

export function readWorkbook(bytes: Uint8Array, file: string): Sheet[] {
  const book = open(bytes, file);
  const readCell = createCellReader(Boolean(book.Workbook?.WBProps?.date1904));

  return book.SheetNames.map((name, position) => {
    const source: WorkSheet | undefined = book.Sheets[name];
    if (!source) return refuse({ file, sheet: name }, 'unreadable', 'This sheet is damaged.');
    // Each row replaces the library's, so that the two forms are never held in full together.
    const rows: (CellObject[] | Cell[])[] = source['!data'] ?? [];
    let size = 0;
    rows.forEach((cells, index) => {
      size += cells.length;
      if (size > MAX_CELLS) {
        refuse(
          { file, sheet: name },
          'over-limit',
          `This sheet spans more than ${MAX_CELLS} cells, which is the limit.`,
        );
      }
      rows[index] = (cells as CellObject[]).map(readCell);
    });
    const merges = (source['!merges'] ?? []).map(({ s, e }) => ({
      row: s.r,
      column: s.c,
      lastRow: e.r,
      lastColumn: e.c,
    }));
    const isHidden = Boolean(book.Workbook?.Sheets?.[position]?.Hidden);
    return { file, name, rows: rows as Cell[][], merges, isHidden };
  });
}
