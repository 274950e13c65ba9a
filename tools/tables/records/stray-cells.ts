import { cellName, errorAt, show, warningAt, type Fault } from '../../io/faults.ts';
import { isScalar, isString, type Bean, type Type } from '../definitions/definitions.ts';
import { isGameFramework } from '../headers/game-framework.ts';
import { isBlankUnder, type Column, type Grid } from '../../sheets/grid.ts';
import { findCoveredCells } from '../../sheets/merges.ts';
import { isBlank, locationIn, NO_RESULT, shownText, textAt } from '../../sheets/sheet.ts';
import { describeSplit, findSplitNumber, isSplitSentence } from '../../sheets/split-text.ts';
import { describeCell } from './describe.ts';

// Finds values that are visible in a record but would not be read into any field.

type Rows = readonly number[];
type Groups = readonly Rows[];

const USUAL_TAGS = /^(unchecked|dev|test|debug)$/i;

const typeUnder = (bean: Bean, column: Column | undefined): Type | undefined =>
  column && bean.fields.find(({ sourceNames }) => sourceNames.includes(column.name))?.type;

/** The number of columns that a row may have. There is no limit in a workbook or in a transposed CSV file. */
function headerWidth({ sheet, firstDataRow }: Grid): number {
  if (sheet.delimiter === undefined || sheet.transposedFrom) return Infinity;
  return sheet.rows.slice(0, firstDataRow).reduce((widest, cells) => Math.max(widest, cells?.length ?? 0), 0);
}

/** In CSV, a value past the end of the header means that a delimiter has split some cell and shifted the rest. */
function findExtraCells(grid: Grid, rows: Rows): Fault[] {
  const { sheet } = grid;
  const width = headerWidth(grid);
  const longRows = rows.filter((row) => sheet.rows[row]!.length > width);
  return longRows.flatMap((row) => {
    const cells = sheet.rows[row]!;
    const column = cells.findIndex((cell, at) => at >= width && !isBlank(cell));
    if (column < 0) return [];
    const message = `Expected ${width} cells as in the header, found ${describeCell(cells[column])} after them. Put quotes around text that holds ${JSON.stringify(sheet.delimiter)}.`;
    return errorAt(locationIn(sheet, row, column), 'bad-value', message);
  });
}

/** Finds a text that an unquoted comma has split, where the rest lands in a column of notes and is not read. */
function findSplitTexts({ sheet, root }: Grid, bean: Bean, rows: Rows): Fault[] {
  if (sheet.delimiter !== ',' || sheet.transposedFrom) return [];
  const beforeNotes = root.children.filter((column, index) => {
    const type = typeUnder(bean, column);
    return type && isString(type) && root.children[index + 1]?.from !== column.to + 1;
  });
  return beforeNotes.flatMap(({ to }) => {
    const cellsAt = (row: number) =>
      [to, to + 1].map((at) => shownText(sheet.rows[row]![at])) as [string, string];
    const [, notesName] = cellsAt(root.row);
    return (isBlank(notesName) ? [] : rows).flatMap((row) => {
      const [text, next] = cellsAt(row);
      const isNumberSplit = /\s/.test(text) && findSplitNumber(text, next);
      if (!isNumberSplit && (notesName.startsWith(' ') || !isSplitSentence(text, next))) return [];
      return warningAt(locationIn(sheet, row, to + 1), 'bad-value', `${describeSplit(text, next, ',')}.`);
    });
  });
}

/**
 * Luban treats a column with no name as a comment. In its layout, such a column is reported only if it has a type or
 * follows a container or a bean.
 */
function findUnnamed(grid: Grid, bean: Bean, rows: Rows): Fault[] {
  const { sheet, root, layout, typeRow } = grid;
  if (sheet.isKeyValue || isGameFramework(grid)) return [];
  const widest = rows.reduce((most, row) => Math.max(most, sheet.rows[row]!.length), 0);
  const width = Math.min(widest, headerWidth(grid));
  const merges = sheet.merges.filter(({ row }) => row === root.row);
  const faults: Fault[] = [];
  let before: Column | undefined;

  for (let at = layout === 'luban' ? 1 : 0; at < width; at++) {
    if (textAt(sheet, root.row, at)) {
      before = root.children.find(({ from }) => from === at);
      at = before?.to ?? merges.find(({ column }) => column === at)?.lastColumn ?? at;
      continue;
    }
    const type = typeUnder(bean, before);
    const mayTakeMoreColumns = type !== undefined && type.kind !== 'invalid' && !isScalar(type);
    const hasType = textAt(sheet, typeRow, at) !== '';
    // In a plain sheet, a type with no name is a fault of the header already.
    if (layout === 'luban' ? !hasType && !mayTakeMoreColumns : hasType) continue;
    const row = rows.find((each) => !isBlank(sheet.rows[each]![at]));
    if (row === undefined) continue;
    const advice =
      mayTakeMoreColumns && !hasType
        ? `If it belongs to ${before!.name}, merge that name over its columns, or write [${before!.name} and ${before!.name}].`
        : 'Name the column.';
    const message = `${describeCell(sheet.rows[row]![at])} is in a column with no name, which is not read. ${advice} For notes, give it a name that starts with "#".`;
    faults.push((layout === 'luban' ? warningAt : errorAt)(locationIn(sheet, row, at), 'ignored', message));
  }
  return faults;
}

/**
 * Finds tags that have no result, and rows that were typed starting in column A: the key is in the tag column, and the
 * last column is empty.
 */
function findBadTags({ sheet, root }: Grid, bean: Bean, groups: Groups): Fault[] {
  const keyType = typeUnder(bean, root.children[0]);
  const tagged = groups.map(([row]) => row!).filter((row) => !isBlank(sheet.rows[row]![0]));
  const uses = new Map<string, number>();
  for (const tag of tagged.map((row) => textAt(sheet, row, 0))) uses.set(tag, (uses.get(tag) ?? 0) + 1);

  return tagged.flatMap((row) => {
    // The formula may be what comments this record out.
    if (sheet.rows[row]![0] === NO_RESULT)
      return errorAt(locationIn(sheet, row, 0), 'bad-value', `Expected a tag, found ${NO_RESULT.problem}.`);
    const tag = textAt(sheet, row, 0);
    const mayBeKey = keyType && isString(keyType) && uses.get(tag) === 1 && !USUAL_TAGS.test(tag);
    if (!/^-?\d+$/.test(tag) && !(mayBeKey && isBlankUnder(sheet, root.children.at(-1)!, row))) return [];
    const message = `${show(tag)} is read as this record’s tag. If it is the ${root.children[0]!.name}, move the record on by one cell: the first is for tags.`;
    return warningAt(locationIn(sheet, row, 0), 'ignored', message);
  });
}

function findMerged(grid: Grid): Fault[] {
  const { sheet } = grid;
  const firsts = new Map(
    findCoveredCells(grid)
      .reverse()
      .map((cell) => [cell.merge, cell]),
  );
  return Array.from(firsts.values(), ({ merge, row, column }) => {
    const source = cellName(locationIn(sheet, merge.row, merge.column));
    const message = `This cell is merged with ${source}, and as in Luban only ${source} has the value. Unmerge them and fill in each.`;
    return warningAt(locationIn(sheet, row, column), 'ignored', message);
  });
}

/** `groups` holds the rows of each record. */
export function findStrayCells(grid: Grid, bean: Bean, groups: Groups): Fault[] {
  // Several times as fast as `flat()`.
  const rows: number[] = [];
  for (const group of groups) for (const row of group) rows.push(row);
  return [
    ...findExtraCells(grid, rows),
    ...findSplitTexts(grid, bean, rows),
    ...findUnnamed(grid, bean, rows),
    ...(grid.layout === 'luban' ? [...findBadTags(grid, bean, groups), ...findMerged(grid)] : []),
  ];
}
