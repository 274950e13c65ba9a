import { refuse } from '../../io/faults.ts';
import { isWithin } from '../axis.ts';
import { dateText, type CellValue } from '../changes.ts';
import { areaAround, areaText, cellArea, contains, parseArea, WHOLE_SHEET } from './area.ts';
import { locate, type Book, type BookSheet } from './book.ts';
import type { DateSerial } from './dates.ts';
import { columnsOf } from './move-cells.ts';
import type { Table } from './tables.ts';
import { editCells, styledCell } from './worksheet.ts';
import {
  attribute,
  encodeCharacters,
  escapeXml,
  findElements,
  isTrue,
  prefixOf,
  replaceElements,
  withAttribute,
  withContent,
} from './xml.ts';

/** Excel's limit. */
export const MAX_TEXT_LENGTH = 32_767;

/** Takes a cell with no content. Text is stored in the cell itself, so the shared strings stay as they are. */
function withValue(cell: string, value: Exclude<CellValue, Date>): string {
  const prefix = prefixOf(cell);
  const element = (name: string, content: string, attributes = ''): string =>
    `<${prefix}${name}${attributes}>${content}</${prefix}${name}>`;
  const fill = (type: string | undefined, content: string): string =>
    withContent(withAttribute(cell, 't', type), content);

  if (value === null || value === '') return cell;
  if (typeof value === 'object') return fill(undefined, element('f', escapeXml(value.formula)));
  if (typeof value !== 'string')
    return fill(typeof value === 'boolean' ? 'b' : undefined, element('v', String(Number(value))));
  return fill(
    'inlineStr',
    element('is', element('t', escapeXml(encodeCharacters(value)), ' xml:space="preserve"')),
  );
}

/** Writes the values that the patch sets. Call this after the cells have moved. */
export function setCells(
  book: Book,
  sheet: BookSheet,
  tables: readonly Table[],
  dateSerial: DateSerial,
): void {
  const { content, plan } = sheet;
  const columns = findElements(content.head, 'col').map((column) => ({
    span: columnsOf(column),
    style: attribute(column, 'style'),
  }));

  /** A new cell takes the style in which its empty place was shown. */
  function styleAt(row: number, column: number): string | undefined {
    const xml = content.rows[row] ?? '';
    if (isTrue(attribute(xml, 'customFormat'))) return attribute(xml, 's');
    return columns.find(({ span }) => isWithin(span, column))?.style;
  }

  function write(row: number, values: Iterable<readonly [number, CellValue]>): void {
    editCells(content, row, (cells) => {
      for (const [column, value] of values) {
        const reject = (message: string) => refuse(locate(book, sheet, row, column), 'over-limit', message);
        if (!contains(WHOLE_SHEET, row, column)) reject('This cell is beyond the end of a sheet.');
        if (typeof value === 'string' && value.length > MAX_TEXT_LENGTH)
          reject(`A cell holds at most ${MAX_TEXT_LENGTH} characters. This text has ${value.length}.`);
        const style = cells[column] ? attribute(cells[column], 's') : styleAt(row, column);
        const serial =
          typeof value === 'string' || value instanceof Date ? dateSerial(value, style) : undefined;
        cells[column] = withValue(
          styledCell(content.prefix, style),
          serial ?? (value instanceof Date ? dateText(value) : value),
        );
      }
    });
  }

  for (const [row, changes] of plan.cells)
    write(
      row,
      Array.from(changes, ([column, { value }]) => [column, value] as const),
    );
  for (const table of tables)
    if (table.sheet === sheet && table.headers.size > 0) write(table.moved.rows[0], table.headers);

  const written = [...plan.cells].flatMap(([row, changes]) =>
    Array.from(changes.keys(), (column) => cellArea(row, column)),
  );
  content.head = replaceElements(content.head, 'dimension', (dimension) => {
    const used = parseArea(attribute(dimension, 'ref'));
    return used ? withAttribute(dimension, 'ref', areaText(areaAround([used, ...written]))) : dimension;
  });
}
