import { refuse } from '../../io/faults.ts';
import type { Axis, Span } from '../axis.ts';
import {
  addressOf,
  areaText,
  cellArea,
  isOneCell,
  isReshaped,
  moveArea,
  parseArea,
  positionsIn,
  type Area,
} from './area.ts';
import { locate, type Book, type BookSheet } from './book.ts';
import { attribute, findElements, replaceElements, tidyList, withAttribute } from './xml.ts';

const mergesOf = ({ content }: BookSheet): Area[] =>
  findElements(content.tail, 'mergeCell').flatMap((merge) => parseArea(attribute(merge, 'ref')) ?? []);

/** The old position of the first one in the span that the patch keeps. */
export function firstKept(axis: Axis, [first, last]: Span): number | undefined {
  for (let at = first; at <= last; at++) if (axis.move(at) !== undefined) return at;
  return undefined;
}

/** The cells from the first row and column that the patch keeps, or undefined if it keeps none. */
function keptPart({ rows, columns }: Area, { plan }: BookSheet): Area | undefined {
  const [row, column] = [firstKept(plan.rows, rows), firstKept(plan.columns, columns)];
  return row === undefined || column === undefined
    ? undefined
    : { rows: [row, rows[1]], columns: [column, columns[1]] };
}

export interface CarriedCell {
  readonly from: readonly [row: number, column: number];
  readonly to: readonly [row: number, column: number];
}

/**
 * A merged range keeps its value in its first cell. If that is removed, the value goes to the first cell that remains,
 * since the other records in the range have that value too. Positions are those before the patch.
 */
export function listCarriedCells(sheet: BookSheet): CarriedCell[] {
  return (isReshaped(sheet.plan) ? mergesOf(sheet) : []).flatMap((merge): CarriedCell[] => {
    const kept = keptPart(merge, sheet);
    if (!kept || areaText(kept) === areaText(merge)) return [];
    return [{ from: [merge.rows[0], merge.columns[0]], to: [kept.rows[0], kept.columns[0]] }];
  });
}

/** Returns a function that gives the new place of a cell's content, or undefined if that is removed. */
export function createCellMover(sheet: BookSheet): (row: number, column: number) => Area | undefined {
  const carried = new Map(listCarriedCells(sheet).map(({ from, to }) => [addressOf(...from), to]));
  return (row, column) =>
    moveArea(
      cellArea(...((carried.size > 0 && carried.get(addressOf(row, column))) || [row, column])),
      sheet.plan,
    );
}

export function moveMerges(xml: string, sheet: BookSheet): string {
  const moved = replaceElements(xml, 'mergeCell', (merge) => {
    const kept = keptPart(parseArea(attribute(merge, 'ref'))!, sheet);
    const area = kept && moveArea(kept, sheet.plan);
    return area && !isOneCell(area) ? withAttribute(merge, 'ref', areaText(area)) : '';
  });
  return tidyList(moved, 'mergeCells', 'mergeCell');
}

/** A value in a covered cell would be neither shown nor built. Call this after the merges have moved. */
export function refuseCoveredCells(book: Book, sheet: BookSheet): void {
  for (const merge of sheet.plan.cells.size > 0 ? mergesOf(sheet) : []) {
    const [[top], [left, right]] = [merge.rows, merge.columns];
    for (const row of positionsIn(merge.rows)) {
      for (const [column, { value }] of sheet.plan.cells.get(row) ?? []) {
        const isCovered = column >= left && column <= right && (row > top || column > left);
        if (isCovered && value !== null && value !== '')
          refuse(
            locate(book, sheet, row, column),
            'unwritable',
            `This cell is part of the merged range ${areaText(merge)}. Change ${addressOf(top, left)}, or unmerge the range in a spreadsheet program.`,
          );
      }
    }
  }
}
