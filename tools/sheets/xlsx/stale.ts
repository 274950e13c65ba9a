import type { Axis, Span } from '../axis.ts';
import { createAreaIndex } from './area-index.ts';
import { isReshaped, lengthOf, positionsIn, WHOLE_SHEET } from './area.ts';
import type { Book, BookSheet } from './book.ts';
import { resultsOf, type Formula } from './formulas.ts';
import { listCarriedCells } from './merges.ts';
import { createPrecedentFinder, type Precedent } from './precedents.ts';
import type { Table } from './tables.ts';

// All positions here are those before the patch.

/** A whole row or column does not move, so its cells move within it. */
const isResized = (axis: Axis, span: Span, whole: Span): boolean =>
  axis.isChanged && (lengthOf(span) === lengthOf(whole) || axis.alters(span));

const isAltered = ({ sheet: { plan }, rows, columns, isUnanchored }: Precedent): boolean =>
  isUnanchored
    ? isReshaped(plan)
    : isResized(plan.rows, rows, WHOLE_SHEET.rows) || isResized(plan.columns, columns, WHOLE_SHEET.columns);

const isMoved = ({ sheet: { plan }, rows: [row], columns: [column] }: Precedent): boolean =>
  plan.rows.move(row) !== row || plan.columns.move(column) !== column;

/** The formulas whose saved result the patch may make wrong, directly or through other formulas. */
export function findStale(book: Book, tables: readonly Table[], formulas: readonly Formula[]): Set<Formula> {
  const findPrecedents = createPrecedentFinder(book, tables);
  const readers = new Map(book.sheets.map((sheet) => [sheet, createAreaIndex<Formula>()]));
  const stale = new Set<Formula>();

  for (const formula of formulas) {
    const { areas, readsPosition } = findPrecedents(formula);
    const hasMoved =
      readsPosition && [{ ...resultsOf(formula), sheet: formula.sheet }, ...areas].some(isMoved);
    if (hasMoved || areas.some(isAltered)) stale.add(formula);
    else for (const area of areas) readers.get(area.sheet)!.add(area, formula);
  }

  function markReaders(sheet: BookSheet, row: number, column: number): void {
    for (const formula of readers.get(sheet)!.take(row, column)) stale.add(formula);
  }

  for (const sheet of book.sheets) {
    for (const { to } of listCarriedCells(sheet)) markReaders(sheet, ...to);
    for (const changes of sheet.plan.cells.values()) {
      // An area that takes in an inserted row or column counts as altered already.
      for (const { row, column } of changes.values())
        if (typeof row === 'number' && typeof column === 'number') markReaders(sheet, row, column);
    }
  }
  // The loop also visits the formulas that are added while it runs.
  for (const formula of stale) {
    const { rows, columns } = resultsOf(formula);
    for (const row of positionsIn(rows))
      for (const column of positionsIn(columns)) markReaders(formula.sheet, row, column);
  }
  return stale;
}
