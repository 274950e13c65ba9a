import { isRange, tokenize } from '@borgar/fx/xlsx';
import { createCopier, rangeOf } from '../xlsx/references.ts';
import type { Line } from './alignment.ts';
import type { ShiftFinder } from './arrangement.ts';
import type { Decide } from './conflicts.ts';
import { originOf } from './merge-record.ts';
import type { Weave } from './merge-sheet.ts';
import { moveFormula } from './move-formula.ts';
import type { Side } from './tracks.ts';

/** Whether a formula has a relative reference to another record of its sheet, as a running total does. */
function readsNeighbours(formula: string, own: number, isSideways: boolean): boolean {
  const [start, end] = isSideways ? (['left', 'right'] as const) : (['top', 'bottom'] as const);
  return tokenize(formula).some((token) => {
    const range = isRange(token) && !token.value.includes('!') && rangeOf(token.value);
    if (!range || typeof range[start] !== 'number' || (range[`$${start}`] && range[`$${end}`])) return false;
    return range[start] !== own || (range[end] ?? own) !== own;
  });
}

/**
 * Returns a function that gives the formula of a merged cell, with its references in positions of the merged file. That
 * is undefined if a conflict about it was decided for the other side.
 */
export function createFormulaCarrier(
  { alignment, rows }: Weave,
  findShifts: ShiftFinder,
  decide: Decide,
): (mergedRow: number, column: Line) => string | undefined {
  const { isSideways, outlines } = alignment;
  const axis = isSideways ? 'column' : 'row';
  const shiftsOf = (side: Side) => findShifts(side, outlines[side].sheet.name)!;
  const copy = (formula: string, by: number): string =>
    isSideways ? createCopier(formula)(0, by) : createCopier(formula)(by, 0);

  /** A reference to the formula's own row stays one, also where a row is copied or its cells move. */
  function move(
    formula: string,
    side: Side,
    row: number,
    mergedRow: number,
    onSeparated?: () => void,
  ): string {
    const own = shiftsOf(side);
    const shift = Object.assign((at: number) => (at === row ? mergedRow : own[axis](at)), own[axis]);
    const inOwnSheet = { ...own, [axis]: shift };
    return moveFormula(formula, (sheet) => (sheet ? findShifts(side, sheet) : inOwnSheet), onSeparated);
  }

  /** Whether the last record of a side has this formula of a merged row, filled down or up. */
  function isFilledIn(side: Side, formula: string, mergedRow: number, column: Line): boolean {
    const { row = -1 } = outlines[side].blocks.findLast(({ kind }) => kind === 'record') ?? {};
    const last = alignment.formulaAt(side, row, column);
    const at = last === undefined ? undefined : shiftsOf(side)[axis](row);
    return at !== undefined && move(last!, side, row, at) === copy(formula, at - mergedRow);
  }

  return (mergedRow, column) => {
    const { side, row } = originOf(rows[mergedRow]!, column) as { side: Side; row: number };
    const formula = alignment.formulaAt(side, row, column)!;

    function ask(candidate: string): string | undefined {
      const block = outlines[side].blocks.findLast((each) => each.row <= row);
      const names = { record: alignment.recordName({ [side]: block }), field: alignment.fieldName(column) };
      return decide({ kind: 'formula', ...names, [side]: `=${formula}` }, row) === side
        ? candidate
        : undefined;
    }

    if (shiftsOf(side)[axis].spanOf) {
      // A formula that is filled down refers to places, and not to the records that were there before the sort.
      const filled = copy(formula, mergedRow - row);
      if (isFilledIn(side === 'ours' ? 'theirs' : 'ours', filled, mergedRow, column)) return filled;
      const isRepeated = (by: number): boolean =>
        alignment.formulaAt(side, row + by, column) === copy(formula, by);
      if (readsNeighbours(formula, row, isSideways) && [-1, 1].some(isRepeated)) return ask(filled);
    }
    let isSeparated = false;
    const moved = move(formula, side, row, mergedRow, () => (isSeparated = true));
    return isSeparated ? ask(moved) : moved;
  };
}
