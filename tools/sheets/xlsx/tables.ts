import { refuse } from '../../io/faults.ts';
import type { CellValue } from '../changes.ts';
import { areaText, lengthOf, parseArea, positionsIn, type Area } from './area.ts';
import { locate, partsOfType, type Book, type BookSheet } from './book.ts';
import {
  attribute,
  decodeCharacters,
  encodeCharacters,
  findElement,
  findElements,
  prefixOf,
  replaceElements,
  withAttribute,
  withContent,
} from './xml.ts';

/** A range that is formatted as a table. Excel calls a file damaged if its columns differ from its header cells. */
export interface Table {
  readonly name: string;
  readonly sheet: BookSheet;
  readonly part: string;
  /** Before the patch. */
  readonly area: Area;
  readonly columnNames: readonly string[];
  /** After the patch. */
  readonly moved: Area;
  readonly movedColumns: readonly string[];
  /** The text for each header cell that is new or changed, by its new column. */
  readonly headers: ReadonlyMap<number, string>;
  /** New names by old names in lower case. The new name of a removed column is empty. */
  readonly renamed: ReadonlyMap<string, string>;
}

const nameOf = (column: string): string => decodeCharacters(attribute(column, 'name') ?? '');

const headerText = (value: CellValue | undefined): string =>
  typeof value === 'object' ? '' : String(value ?? '');

function planTable(book: Book, sheet: BookSheet, part: string): Table {
  const { plan } = sheet;
  const xml = findElement(book.parts.read(part), 'table')!;
  const name = attribute(xml, 'displayName') ?? '';
  const area = parseArea(attribute(xml, 'ref'))!;
  const hasHeader = attribute(xml, 'headerRowCount') !== '0';
  const hasTotals = attribute(xml, 'totalsRowCount') === '1';
  const [top, left] = [area.rows[0], area.columns[0]];
  const reject = (problem: string): never =>
    refuse(
      locate(book, sheet, top, left),
      'unwritable',
      `The table ${name} ${problem}. Make this change in a spreadsheet program.`,
    );

  const rows = plan.rows[hasTotals ? 'moveSpan' : 'growSpan'](area.rows);
  const columns = plan.columns.moveSpan(area.columns);
  if (!rows || !columns) return reject('would be removed');
  if (hasHeader && plan.rows.move(top) === undefined) reject('would lose its header');
  if (hasTotals && plan.rows.move(area.rows[1]) === undefined) reject('would lose its totals');
  if (hasTotals && lengthOf(rows) <= 1 + Number(hasHeader)) reject('would have no rows');

  const saved = findElements(xml, 'tableColumn');
  const kept = new Map(saved.map((column, at) => [plan.columns.move(left + at), column]));
  const changes = hasHeader ? plan.cells.get(rows[0]) : undefined;
  const renamed = new Map(
    saved.flatMap((column, at) =>
      plan.columns.move(left + at) === undefined ? [[nameOf(column).toLowerCase(), '']] : [],
    ),
  );
  const headers = new Map<number, string>();
  const taken = new Set(saved.map((column) => nameOf(column).toLowerCase()));
  let lastId = Math.max(...saved.map((column) => Number(attribute(column, 'id'))));

  function unusedName(): string {
    let number = 1;
    while (taken.has(`column${number}`)) number++;
    taken.add(`column${number}`);
    return `Column${number}`;
  }

  const movedColumns = positionsIn(columns).map((at) => {
    const column = kept.get(at);
    if (column && !changes?.has(at)) return column;
    const header = headerText(changes?.get(at)?.value) || unusedName();
    if (hasHeader) headers.set(at, header);
    if (column) renamed.set(nameOf(column).toLowerCase(), header);
    const element = column ?? `<${prefixOf(xml)}tableColumn id="${++lastId}"/>`;
    return withAttribute(element, 'name', encodeCharacters(header).replaceAll('\n', '_x000a_'));
  });
  if (new Set(movedColumns.map((column) => nameOf(column).toLowerCase())).size < movedColumns.length)
    reject('would have two columns of one name');

  // A table keeps one row below its header, even if that is empty.
  const moved: Area = { rows: [rows[0], Math.max(rows[1], rows[0] + Number(hasHeader))], columns };
  return { name, sheet, part, area, columnNames: saved.map(nameOf), moved, movedColumns, headers, renamed };
}

export const planTables = (book: Book): Table[] =>
  book.sheets.flatMap((sheet) =>
    partsOfType(sheet.links, 'table').map((part) => planTable(book, sheet, part)),
  );

export const withMovedTable = (xml: string, { moved, movedColumns }: Table): string =>
  replaceElements(xml, 'table', (table) => {
    const lastDataRow = moved.rows[1] - Number(attribute(table, 'totalsRowCount') ?? 0);
    const filtered = areaText({ ...moved, rows: [moved.rows[0], lastDataRow] });
    const resized = replaceElements(withAttribute(table, 'ref', areaText(moved)), 'autoFilter', (filter) =>
      withAttribute(filter, 'ref', filtered),
    );
    return replaceElements(resized, 'tableColumns', (list) =>
      findElements(list, 'tableColumn').join('') === movedColumns.join('')
        ? list
        : withContent(withAttribute(list, 'count', movedColumns.length), movedColumns.join('')),
    );
  });
