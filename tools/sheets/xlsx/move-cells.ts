import { refuse } from '../../io/faults.ts';
import { isWithin, type Axis, type Span } from '../axis.ts';
import { moveWithin, WHOLE_SHEET } from './area.ts';
import type { Book, BookSheet } from './book.ts';
import { listCarriedCells } from './merges.ts';
import { cellsOf, editCells, styledCell, withCells, withRowNumber } from './worksheet.ts';
import { attribute, findElements, replaceElements, withAttribute, withContent } from './xml.ts';

const [LAST_ROW, LAST_COLUMN] = [WHOLE_SHEET.rows[1], WHOLE_SHEET.columns[1]];
const HAS_CONTENT = /<(?:\w+:)?(?:v|f|is)[\s/>]/;

/** The columns that a `<col>` element describes. */
export const columnsOf = (element: string): Span => [
  Number(attribute(element, 'min')) - 1,
  Number(attribute(element, 'max')) - 1,
];

const shown = (element: string): string =>
  withAttribute(withAttribute(element, 'hidden', undefined), 'collapsed', undefined);

/** Moves the items of a sparse array, and fills the inserted places with `blank` of the item that they are like. */
function moveItems(items: readonly string[], axis: Axis, blank: (item: string) => string): string[] {
  const moved: string[] = [];
  items.forEach((item, from) => {
    const to = axis.move(from);
    if (to !== undefined) moved[to] = item;
  });
  for (const [at, like] of axis.inserted)
    if (like !== undefined && items[like]) moved[at] = blank(items[like]);
  return moved;
}

/** Moves the widths and default styles of columns. */
function moveColumnStyles(list: string, axis: Axis): string {
  const saved = findElements(list, 'col').map((element) => ({ element, span: columnsOf(element) }));
  const added = [...axis.inserted].flatMap(([at, like = -1]) =>
    saved
      .filter(({ span }) => isWithin(span, like))
      .map(({ element }) => ({ element: shown(element), first: at, last: at })),
  );
  const kept = saved.flatMap(({ element, span }) => {
    const moved = moveWithin(axis, span, LAST_COLUMN);
    if (!moved) return [];
    const gaps = [
      moved[0] - 1,
      ...[...axis.inserted.keys()].filter((at) => isWithin(moved, at)),
      moved[1] + 1,
    ];
    return gaps.slice(1).map((end, index) => ({ element, first: gaps[index]! + 1, last: end - 1 }));
  });
  const columns = [...kept, ...added]
    .filter(({ first, last }) => first <= last && last <= LAST_COLUMN)
    .sort((a, b) => a.first - b.first)
    .map(({ element, first, last }) =>
      withAttribute(withAttribute(element, 'min', first + 1), 'max', last + 1),
    );
  return columns.length > 0 ? withContent(list, columns.join('')) : '';
}

/** Inserts and removes rows and columns. The text of formulas stays as it is. */
export function moveCells({ file }: Book, sheet: BookSheet): void {
  const { content, plan } = sheet;
  const blankCell = (cell: string): string => styledCell(content.prefix, attribute(cell, 's'));
  const blankRow = (xml: string): string => withCells(shown(xml), 0, cellsOf(xml).map(blankCell));

  /** Styles may fill a sheet to its end. Those that are pushed past it are dropped. */
  function cutAfter(last: number, items: string[]): string[] {
    if (items.splice(last + 1).some((item) => HAS_CONTENT.test(item)))
      refuse(
        { file, sheet: sheet.name },
        'over-limit',
        'This change would push cells past the end of the sheet.',
      );
    return items;
  }

  for (const { from, to } of listCarriedCells(sheet)) {
    const cell = cellsOf(content.rows[from[0]])[from[1]];
    if (cell) editCells(content, to[0], (cells) => (cells[to[1]] = cell));
  }

  content.rows = cutAfter(LAST_ROW, moveItems(content.rows, plan.rows, blankRow)).map((xml, row) => {
    if (plan.columns.isChanged)
      return withCells(xml, row, cutAfter(LAST_COLUMN, moveItems(cellsOf(xml), plan.columns, blankCell)));
    return attribute(xml, 'r') === String(row + 1) && !plan.rows.inserted.has(row)
      ? xml
      : withRowNumber(xml, row);
  });
  if (plan.columns.isChanged)
    content.head = replaceElements(content.head, 'cols', (list) => moveColumnStyles(list, plan.columns));
}
