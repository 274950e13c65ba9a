import { fromCol } from '@borgar/fx/xlsx';
import { parseArea } from '../xlsx/area.ts';
import { openBook, partsOfType, type Book, type BookSheet } from '../xlsx/book.ts';
import type { Link } from '../xlsx/parts.ts';
import {
  attribute,
  findElement,
  findElements,
  isTrue,
  replaceElements,
  textOf,
  withAttribute,
} from '../xlsx/xml.ts';

// Reads what a workbook holds besides values and formulas, as texts that are equal when nothing was changed.

export const CELL_TRAITS = ['style', 'note', 'merged range', 'formula'] as const;
export type CellTrait = (typeof CELL_TRAITS)[number];

/** Things of one kind, such as validations, by the name of the kind. */
export type Collections = Readonly<Record<string, readonly string[]>>;

export interface SheetExtras {
  /** Empty for a cell that does not have the trait. */
  traitAt(trait: CellTrait, row: number, column: number): string;
  /** The traits that any cell may have. */
  readonly traits: readonly CellTrait[];
  readonly collections: Collections;
}

export interface Extras {
  readonly sheets: ReadonlyMap<string | undefined, SheetExtras>;
  readonly collections: Collections;
}

export const VIEW = 'sizes of rows and columns, frozen panes, tab colour or print settings';

/** Parts that are compared in another way, or that a program rewrites by itself. */
const SKIPPED_PARTS =
  /^(comments|threadedComment|person|vmlDrawing|printerSettings|hyperlink|pivotCache.*|.*sheet|styles|theme|sharedStrings|calcChain|sheetMetadata|customXml|metadata)$/i;
const SIZED_ROW = /^<[^>]*\s(?:customHeight|hidden)="(?:1|true)"/;
const RENUMBERED = / (?:[\w:]*(?:[dD]xfId|uid)|priority|r:\w+|localSheetId|xmlns[\w:]*)="[^"]*"/g;
/** A copy of a formula's text loses that it is an array formula. */
const ARRAY_FORMULA = /<(?:\w+:)?f\s[^>]*t="array"/;
const STYLED_CELL = new RegExp(String.raw`<(?:\w+:)?c\s([^>]*)>(${ARRAY_FORMULA.source})?`, 'g');

/** The description of each cell style by its number. The default style has an empty one. */
function readStyles({ parts, links }: Book): string[] {
  const xml = parts.read(partsOfType(links, 'styles')[0]);
  const listOf = (list: string, item: string): string[] => findElements(findElement(xml, list) ?? '', item);
  const [fonts, fills, borders] = ['font', 'fill', 'border'].map((item) => listOf(`${item}s`, item));
  const formats = new Map(
    listOf('numFmts', 'numFmt').map((format) => [
      attribute(format, 'numFmtId'),
      attribute(format, 'formatCode'),
    ]),
  );
  const styles = listOf('cellXfs', 'xf').map((style) => {
    const numberOf = (name: string): number => Number(attribute(style, `${name}Id`) ?? 0);
    return [
      formats.get(attribute(style, 'numFmtId')) ?? numberOf('numFmt'),
      fonts![numberOf('font')],
      fills![numberOf('fill')],
      borders![numberOf('border')],
      findElements(style, 'alignment|protection'),
    ].join();
  });
  return styles.map((style) => (style === styles[0] ? '' : style));
}

/** The content of the linked parts and of those that they link to, without the cell values that charts keep. */
function readLinked({ parts }: Book, links: readonly Link[]): string[] {
  const wanted = ({ type }: Link): boolean => !SKIPPED_PARTS.test(type);
  const names = new Set(links.filter(wanted).map(({ part }) => part));
  for (const name of names) for (const { part } of parts.linksOf(name).filter(wanted)) names.add(part);
  return Array.from(names, (name) => replaceElements(parts.read(name), 'numCache|strCache', () => ''));
}

const withoutNumbering = (collections: Collections): Collections =>
  Object.fromEntries(
    Object.entries(collections).map(([kind, items]) => [
      kind,
      items.map((item) => item.replace(RENUMBERED, '')),
    ]),
  );

function readView({ head, rows, tail }: BookSheet['content']): string[] {
  const settings = findElements(head + tail, 'col|pane|tabColor|pageSetup|headerFooter').map((element) =>
    withAttribute(withAttribute(element, 'style', undefined), 'topLeftCell', undefined),
  );
  const sizedRows = rows.flatMap((xml, row) =>
    SIZED_ROW.test(xml) ? `A${row + 1} ${attribute(xml, 'ht')} ${isTrue(attribute(xml, 'hidden'))}` : [],
  );
  return settings.concat(sizedRows);
}

function readSheet(book: Book, { content, links }: BookSheet, styles: readonly string[]): SheetExtras {
  const placed = { note: new Map<string, string>(), 'merged range': new Map<string, string>() };
  for (const note of findElements(book.parts.read(partsOfType(links, 'comments')[0]), 'comment')) {
    const area = parseArea(attribute(note, 'ref'));
    placed.note.set(`${area?.rows[0]} ${area?.columns[0]}`, findElements(note, 't').map(textOf).join(''));
  }
  for (const merge of findElements(content.tail, 'mergeCell')) {
    const { rows, columns } = parseArea(attribute(merge, 'ref'))!;
    placed['merged range'].set(`${rows[0]} ${columns[0]}`, `${rows[1] - rows[0]} ${columns[1] - columns[0]}`);
  }

  let scanned = { row: -1, style: [] as string[], formula: [] as string[] };
  function scan(row: number): typeof scanned {
    if (scanned.row === row) return scanned;
    scanned = { row, style: [], formula: [] };
    let column = -1;
    for (const [, attributes = '', special] of (content.rows[row] ?? '').matchAll(STYLED_CELL)) {
      const letters = /\br=["']([A-Z]+)/.exec(attributes)?.[1];
      column = letters ? fromCol(letters) : column + 1;
      scanned.style[column] = styles[Number(/\bs=["'](\d+)/.exec(attributes)?.[1] ?? 0)] ?? '';
      if (special) scanned['formula'][column] = 'special';
    }
    return scanned;
  }

  const isUsed = {
    style: styles.some(Boolean),
    note: placed.note.size > 0,
    'merged range': placed['merged range'].size > 0,
    formula: content.rows.some((row) => ARRAY_FORMULA.test(row)),
  };
  return {
    traits: CELL_TRAITS.filter((trait) => isUsed[trait]),
    traitAt: (trait, row, column) =>
      (trait === 'note' || trait === 'merged range'
        ? placed[trait].get(`${row} ${column}`)
        : scan(row)[trait][column]) ?? '',
    collections: withoutNumbering({
      validations: findElements(content.tail, 'dataValidation'),
      'conditional formats': findElements(content.tail, 'conditionalFormatting'),
      links: [...findElements(content.tail, 'hyperlink'), ...partsOfType(links, 'hyperlink')],
      'filters or protection': findElements(content.tail, 'autoFilter|sheetProtection'),
      'pictures, charts or tables': readLinked(book, links),
      [VIEW]: readView(content),
    }),
  };
}

export function readExtras(bytes: Uint8Array, file: string): Extras {
  const book = openBook(bytes, file, []);
  const { parts, links, main } = book;
  const styles = readStyles(book);
  const strings = parts.read(partsOfType(links, 'sharedStrings')[0]);
  const sheets = findElements(parts.read(main), 'sheet');
  return {
    sheets: new Map(book.sheets.map((sheet) => [sheet.name, readSheet(book, sheet, styles)])),
    collections: withoutNumbering({
      'named ranges': findElements(parts.read(main), 'definedName'),
      'macros or links to other files': readLinked(book, links),
      'styles within a text': strings.includes('rPr>')
        ? findElements(strings, 'si').filter((text) => text.includes('rPr>'))
        : [],
      'hidden sheets': sheets
        .filter((sheet) => /state="\w*hidden/i.test(sheet))
        .map((sheet) => attribute(sheet, 'name')!),
    }),
  };
}
