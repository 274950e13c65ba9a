import { fromCol } from '@borgar/fx/xlsx';
import { lengthOf, parseArea, positionsIn, type Area } from '../xlsx/area.ts';
import { openBook, partsOfType, type Book, type BookSheet } from '../xlsx/book.ts';
import { columnsOf } from '../xlsx/move-cells.ts';
import type { Link } from '../xlsx/parts.ts';
import { attribute, findElements, isTrue, replaceElements, textOf, withAttribute } from '../xlsx/xml.ts';
import { describeRuleStyles, describeStyles } from './describe-styles.ts';
import { normalizeSettings } from './normalize-settings.ts';

// Reads what a workbook holds besides values and formulas, as texts that are equal when nothing was changed.

export const CELL_TRAITS = ['style', 'note', 'merged range', 'formula'] as const;
export type CellTrait = (typeof CELL_TRAITS)[number];

/** Things of one kind, such as validations, by the name of the kind. */
export type Collections = Readonly<Record<string, readonly string[]>>;

export interface SheetExtras {
  /** Empty for a cell that does not have the trait. */
  traitAt(trait: CellTrait, row: number, column: number): string;
  /** The number of columns up to the last cell of this row that has a trait of its own. */
  widthAt(row: number): number;
  /** The number of rows and columns up to the last that has a trait, apart from the styles of whole columns. */
  readonly extent: { readonly rows: number; readonly columns: number };
  /** The number of columns up to the last that is styled as a whole. */
  readonly styledColumns: number;
  /** The traits that any cell may have. */
  readonly traits: readonly CellTrait[];
  readonly collections: Collections;
}

export interface Compared<Item> {
  readonly base: Item | undefined;
  readonly theirs: Item;
  readonly result: Item;
}

export interface Extras {
  /** In the order of their tabs. */
  readonly sheets: ReadonlyMap<string | undefined, SheetExtras>;
  readonly collections: Collections;
}

export const VIEW = 'sizes of rows and columns, frozen panes, tab colour or print settings';

/** Parts that are compared in another way, or that a program rewrites by itself. */
const SKIPPED_PARTS =
  /^(comments|threadedComment|person|vmlDrawing|printerSettings|hyperlink|pivotCache.*|.*sheet|styles|theme|sharedStrings|calcChain|sheetMetadata|customXml|metadata)$/i;
const SIZED_ROW = /^<[^>]*\s(?:customHeight|hidden)="(?:1|true)"/;
const STYLED_ROW = /^<[^>]*\scustomFormat="(?:1|true)"/;
const RENUMBERED = / (?:[\w:]*(?:[dD]xfId|uid)|priority|r:\w+|localSheetId|xmlns[\w:]*)="[^"]*"/g;
/** A copy of a formula's text loses that it is an array formula. */
const ARRAY_FORMULA = /<(?:\w+:)?f\s[^>]*t="array"/;
const STYLED_CELL = new RegExp(String.raw`<(?:\w+:)?c\s([^>]*)>(${ARRAY_FORMULA.source})?`, 'g');

/** The content of the linked parts and of those that they link to, without the cell values that charts keep. */
function readLinked({ parts }: Book, links: readonly Link[]): string[] {
  const wanted = ({ type }: Link): boolean => !SKIPPED_PARTS.test(type);
  const names = new Set(links.filter(wanted).map(({ part }) => part));
  for (const name of names) for (const { part } of parts.linksOf(name).filter(wanted)) names.add(part);
  return Array.from(names, (name) => replaceElements(parts.read(name), 'numCache|strCache', () => ''));
}

const normalize = (collections: Collections): Collections =>
  Object.fromEntries(
    Object.entries(collections).map(([kind, items]) => [
      kind,
      items.map((item) => normalizeSettings(item.replace(RENUMBERED, ''))),
    ]),
  );

function readView({ head, rows, tail }: BookSheet['content']): string[] {
  const settings = findElements(head + tail, 'col|pane|tabColor|pageSetup|headerFooter').map((element) =>
    withAttribute(withAttribute(element, 'style', undefined), 'topLeftCell', undefined),
  );
  const sizedRows = rows.flatMap((xml, row) =>
    SIZED_ROW.test(xml)
      ? `<row ref="A${row + 1}"/> ${attribute(xml, 'ht')} ${isTrue(attribute(xml, 'hidden'))}`
      : [],
  );
  return settings.concat(sizedRows);
}

function readSheet(
  book: Book,
  { content, links }: BookSheet,
  styles: readonly string[],
  ruleStyles: readonly string[],
): SheetExtras {
  const placed = { note: new Map<string, string>(), 'merged range': new Map<string, string>() };
  const placedWidths: number[] = [];
  function place(trait: keyof typeof placed, { rows: [row], columns: [column] }: Area, text: string): void {
    placed[trait].set(`${row} ${column}`, text);
    placedWidths[row] = Math.max(placedWidths[row] ?? 0, column + 1);
  }
  for (const note of findElements(book.parts.read(partsOfType(links, 'comments')[0]), 'comment')) {
    const area = parseArea(attribute(note, 'ref'));
    if (area) place('note', area, findElements(note, 't').map(textOf).join(''));
  }
  for (const merge of findElements(content.tail, 'mergeCell')) {
    const area = parseArea(attribute(merge, 'ref'))!;
    place('merged range', area, `${lengthOf(area.rows)} ${lengthOf(area.columns)}`);
  }

  const columnStyles: string[] = [];
  for (const column of findElements(content.head, 'col')) {
    const style = styles[Number(attribute(column, 'style') ?? 0)];
    if (style) for (const at of positionsIn(columnsOf(column))) columnStyles[at] = style;
  }

  let scanned = {
    row: NaN,
    rowStyle: undefined as string | undefined,
    style: [] as string[],
    formula: [] as string[],
  };
  function scan(row: number): typeof scanned {
    if (scanned.row === row) return scanned;
    const xml = content.rows[row] ?? '';
    const rowStyle = STYLED_ROW.test(xml) ? styles[Number(attribute(xml, 's') ?? 0)] : undefined;
    scanned = { row, rowStyle, style: [], formula: [] };
    let column = -1;
    for (const [, attributes = '', special] of xml.matchAll(STYLED_CELL)) {
      const letters = /\br=["']([A-Z]+)/.exec(attributes)?.[1];
      column = letters ? fromCol(letters) : column + 1;
      scanned.style[column] = styles[Number(/\bs=["'](\d+)/.exec(attributes)?.[1] ?? 0)] ?? '';
      if (special) scanned['formula'][column] = 'special';
    }
    return scanned;
  }

  function traitAt(trait: CellTrait, row: number, column: number): string {
    if (trait === 'note' || trait === 'merged range') return placed[trait].get(`${row} ${column}`) ?? '';
    const { rowStyle, style, formula } = scan(row);
    return (
      (trait === 'formula' ? formula[column] : (style[column] ?? rowStyle ?? columnStyles[column])) ?? ''
    );
  }

  const widthAt = (row: number): number => Math.max(scan(row).style.length, placedWidths[row] ?? 0);
  const height = Math.max(content.rows.length, placedWidths.length);
  let width: number | undefined;

  const isUsed = {
    style: styles.some(Boolean),
    note: placed.note.size > 0,
    'merged range': placed['merged range'].size > 0,
    formula: content.rows.some((row) => ARRAY_FORMULA.test(row)),
  };
  return {
    traits: CELL_TRAITS.filter((trait) => isUsed[trait]),
    traitAt,
    widthAt,
    extent: {
      rows: height,
      get columns() {
        return (width ??= positionsIn([0, height - 1]).reduce(
          (most, row) => Math.max(most, widthAt(row)),
          0,
        ));
      },
    },
    styledColumns: columnStyles.length,
    collections: normalize({
      validations: findElements(content.tail, 'dataValidation'),
      'conditional formats': findElements(content.tail, 'conditionalFormatting').map((rule) =>
        rule.replace(
          / dxfId="(\d+)"/g,
          (_, id: string) => ` style="${encodeURIComponent(ruleStyles[Number(id)] ?? '')}"`,
        ),
      ),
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
  const styleSheet = parts.read(partsOfType(links, 'styles')[0]);
  const [styles, ruleStyles] = [describeStyles(styleSheet), describeRuleStyles(styleSheet)];
  const strings = parts.read(partsOfType(links, 'sharedStrings')[0]);
  const sheets = findElements(parts.read(main), 'sheet');
  return {
    sheets: new Map(book.sheets.map((sheet) => [sheet.name, readSheet(book, sheet, styles, ruleStyles)])),
    collections: normalize({
      // A program keeps this name for the range of a filter, which is compared with its sheet.
      'named ranges': findElements(parts.read(main), 'definedName').filter(
        (name) => attribute(name, 'name') !== '_xlnm._FilterDatabase',
      ),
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
