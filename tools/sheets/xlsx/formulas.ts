import { refuse } from '../../io/faults.ts';
import {
  addressOf,
  areaAround,
  areaText,
  cellArea,
  isOneCell,
  lengthOf,
  moveArea,
  moveAreaList,
  parseArea,
  positionsIn,
  type Area,
} from './area.ts';
import { locate, type Book, type BookSheet } from './book.ts';
import { createCellMover } from './merges.ts';
import { createCopier, type MoveFormula } from './references.ts';
import { cellsOf } from './worksheet.ts';
import { attribute, findElement, textOf, withAttribute, withText } from './xml.ts';

/** A formula in a cell, before the patch. */
export interface Formula {
  readonly sheet: BookSheet;
  readonly row: number;
  readonly column: number;
  /** Its `<f>` element. */
  readonly element: string;
  /** For a shared formula, as it reads in this cell. */
  readonly text: string;
  /** Set for an array formula or a data table: the cells that hold its results. */
  readonly array?: Area;
}

/** A formula that the patch keeps, with its new position, element and text. */
export interface MovedFormula extends Formula {
  readonly from: Formula;
}

const HAS_FORMULA = /<(?:\w+:)?f[\s/>]/;

const groupOf = ({ element }: Pick<Formula, 'element'>): string | undefined =>
  attribute(element, 't') === 'shared' ? attribute(element, 'si') : undefined;

export const isDataTable = ({ element }: Formula): boolean => attribute(element, 't') === 'dataTable';

export const resultsOf = ({ array, row, column }: Pick<Formula, 'array' | 'row' | 'column'>): Area =>
  array ?? cellArea(row, column);

export function listFormulas(sheet: BookSheet): Formula[] {
  const formulas: Formula[] = [];
  const groups = new Map<string, (row: number, column: number) => string>();
  sheet.content.rows.forEach((xml, row) => {
    if (!HAS_FORMULA.test(xml)) return;
    cellsOf(xml).forEach((cell, column) => {
      const element = HAS_FORMULA.test(cell) && findElement(cell, 'f');
      if (!element) return;
      const [written, group] = [textOf(element), groupOf({ element })];
      if (group && written) {
        const copy = createCopier(written);
        groups.set(group, (toRow, toColumn) => copy(toRow - row, toColumn - column));
      }
      const text = written || (group && groups.get(group)?.(row, column)) || '';
      if (group && !text) throw new Error(`the formula in ${addressOf(row, column)} has no text`);
      const array = group ? undefined : parseArea(attribute(element, 'ref'));
      // Excel writes an empty element into the other cells of some arrays.
      if (text || array) formulas.push({ sheet, row, column, element, text, array });
    });
  });
  return formulas;
}

/** Whether the patch overwrites the formula. Refuses that unless it is asked for, and any change to part of an array. */
function isOverwritten(book: Book, formula: Formula, results: Area): boolean {
  const { sheet, row, column, text, array } = formula;
  const { rows, columns, cells } = sheet.plan;
  const changes = positionsIn(results.rows).flatMap((at) => {
    const inRow = cells.get(at);
    return inRow ? positionsIn(results.columns).flatMap((each) => inRow.get(each) ?? []) : [];
  });
  const location = () => locate(book, sheet, row, column);
  if (changes.some(({ overwriteFormula }) => !overwriteFormula))
    refuse(
      location(),
      'unwritable',
      `This cell holds the formula =${text}, which the change would overwrite.`,
    );
  if (array && !isOneCell(array)) {
    const size = lengthOf(results.rows) * lengthOf(results.columns);
    if (
      rows.alters(array.rows) ||
      columns.alters(array.columns) ||
      (changes.length > 0 && changes.length < size)
    )
      refuse(
        location(),
        'unwritable',
        `One formula fills ${areaText(array)}, so a part of that range cannot be changed. Make this change in a spreadsheet program.`,
      );
  }
  return changes.length > 0;
}

function movedElement({ element, sheet }: Formula, text: string, array: Area | undefined): string {
  if (!array) return groupOf({ element }) && !textOf(element) ? element : withText(element, text);
  // `r1` and `r2` are the input cells of a data table.
  return ['r1', 'r2'].reduce(
    (moved, name) => {
      const input = attribute(moved, name);
      return input ? withAttribute(moved, name, moveAreaList(input, sheet.plan) || input) : moved;
    },
    withText(withAttribute(element, 'ref', areaText(array)), text),
  );
}

/** A shared formula stays shared while its first cell remains and all others are still copies of it. */
function reshare(group: readonly MovedFormula[]): readonly MovedFormula[] {
  const [first, ...others] = group as [MovedFormula, ...MovedFormula[]];
  const isMoved = ({ row, column, text, from }: MovedFormula): boolean =>
    row !== from.row || column !== from.column || text !== from.text;
  if (textOf(first.element)) {
    if (!group.some(isMoved)) return group;
    const copy = createCopier(first.text);
    if (others.every(({ row, column, text }) => text === copy(row - first.row, column - first.column))) {
      const element = withAttribute(first.element, 'ref', areaText(areaAround(group.map(resultsOf))));
      return [{ ...first, element }, ...others];
    }
  }
  return group.map((formula) => ({
    ...formula,
    element: withText(
      ['t', 'si', 'ref'].reduce((element, name) => withAttribute(element, name, undefined), formula.element),
      formula.text,
    ),
  }));
}

export function moveFormulas(
  book: Book,
  sheet: BookSheet,
  formulas: readonly Formula[],
  moveFormula: MoveFormula,
): MovedFormula[] {
  const moveCell = createCellMover(sheet);
  const groups = new Map<string | undefined, MovedFormula[]>();
  for (const from of formulas) {
    const results = from.array ? moveArea(from.array, sheet.plan) : moveCell(from.row, from.column);
    if (!results || isOverwritten(book, from, results)) continue;
    const text = moveFormula(from.text, sheet);
    const array = from.array && results;
    const [element, group] = [movedElement(from, text, array), groupOf(from)];
    if (!groups.has(group)) groups.set(group, []);
    groups
      .get(group)!
      .push({ sheet, row: results.rows[0], column: results.columns[0], element, text, array, from });
  }
  return [...groups].flatMap(([group, members]) => (group ? reshare(members) : members));
}
