import { fromCol } from '@borgar/fx/xlsx';
import { addressOf } from './area.ts';
import {
  attribute,
  contentOf,
  findElement,
  findElements,
  prefixOf,
  withAttribute,
  withContent,
} from './xml.ts';

/** The XML of a worksheet. Rows stay text, and only those that are needed are split into cells. */
export interface Worksheet {
  /** All before the first row, and all after the last. */
  head: string;
  tail: string;
  /** Counted from 0, with holes. */
  rows: string[];
  /** The namespace prefix of its elements. */
  readonly prefix: string;
}

const CELL_ROW = /(<(?:\w+:)?c\s(?:[^>]*?\s)?r\s*=\s*["'][A-Z]+)\d+/g;

export function parseWorksheet(xml: string): Worksheet {
  const found = /<((?:\w+:)?sheetData)\s*(\/?)>/.exec(xml);
  if (!found) throw new Error('one of its sheets is damaged');
  const [tag, name, isEmpty] = found;
  const start = found.index + tag.length;
  const end = isEmpty ? start : xml.lastIndexOf(`</${name}`);
  if (end < 0) throw new Error('one of its sheets is cut off');
  const rows: string[] = [];
  let number = 0;
  for (const row of findElements(xml.slice(start, end), 'row')) {
    number = Number(attribute(row, 'r') ?? number + 1);
    if (rows[number - 1]) throw new Error(`it has row ${number} twice`);
    rows[number - 1] = row;
  }
  const head = `${xml.slice(0, found.index)}<${name}>`;
  return { head, rows, tail: (isEmpty ? `</${name}>` : '') + xml.slice(end), prefix: prefixOf(tag) };
}

/** Writes piece by piece, since joining them first would hold a large sheet in memory once more. */
export function worksheetBytes({ head, rows, tail }: Worksheet): Buffer {
  const pieces = [head, ...rows.filter(Boolean), tail];
  const bytes = Buffer.allocUnsafe(pieces.reduce((sum, piece) => sum + Buffer.byteLength(piece), 0));
  pieces.reduce((offset, piece) => offset + bytes.write(piece, offset), 0);
  return bytes;
}

/** The XML of each cell by its column, with holes. */
export function cellsOf(row: string | undefined): string[] {
  const cells: string[] = [];
  let column = -1;
  for (const cell of row ? findElements(contentOf(row), 'c') : []) {
    const address = attribute(cell, 'r');
    column = address ? fromCol(address.replace(/\d+/, '')) : column + 1;
    cells[column] = cell;
  }
  return cells;
}

export function withCells(xml: string, row: number, cells: readonly string[]): string {
  const content = cells.map((cell, column) => withAttribute(cell, 'r', addressOf(row, column))).join('');
  // `spans` is an optional hint of which columns have cells.
  return withContent(withAttribute(withAttribute(xml, 'spans', undefined), 'r', row + 1), content);
}

export const withRowNumber = (xml: string, row: number): string =>
  withAttribute(xml, 'r', row + 1).replace(CELL_ROW, (_, start: string) => start + (row + 1));

export function editCells(sheet: Worksheet, row: number, change: (cells: string[]) => void): void {
  const xml = sheet.rows[row] ?? `<${sheet.prefix}row/>`;
  const cells = cellsOf(xml);
  change(cells);
  sheet.rows[row] = withCells(xml, row, cells);
}

/** Finds a cell that is written in the usual way, which is many times as fast as splitting its row. */
function findCell({ rows, prefix }: Worksheet, row: number, column: number): string | undefined {
  const xml = rows[row] ?? '';
  const start = xml.indexOf(`<${prefix}c r="${addressOf(row, column)}"`);
  return start < 0 ? undefined : findElement(xml.slice(start), 'c');
}

export const cellAt = (sheet: Worksheet, row: number, column: number): string | undefined =>
  findCell(sheet, row, column) ?? cellsOf(sheet.rows[row])[column];

export function editCell(
  sheet: Worksheet,
  row: number,
  column: number,
  change: (cell: string) => string,
): void {
  const cell = findCell(sheet, row, column);
  if (cell) sheet.rows[row] = sheet.rows[row]!.replace(cell, () => change(cell));
  else
    editCells(
      sheet,
      row,
      (cells) => (cells[column] = change(cells[column] ?? styledCell(sheet.prefix, undefined))),
    );
}

/** A cell with no content. */
export const styledCell = (prefix: string, style: string | undefined): string =>
  withAttribute(`<${prefix}c r=""/>`, 's', style);
