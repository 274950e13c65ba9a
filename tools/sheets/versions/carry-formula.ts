import { isRange, tokenize } from '@borgar/fx/xlsx';
import { createCopier, rangeOf } from '../xlsx/references.ts';
import type { Line } from './alignment.ts';
import type { ShiftFinder } from './arrangement.ts';
import type { Decide } from './conflicts.ts';
import { originOf } from './merge-record.ts';
import type { Weave } from './merge-sheet.ts';
import { moveFormula } from './move-formula.ts';
import type { Side } from './tracks.ts';

/** For each relative reference to another record of the formula's sheet, whether one of its ends is fixed with `$`. */
function findNeighbours(formula: string, own: number, isSideways: boolean): { isAnchored: boolean }[] {
  const [start, end] = isSideways ? (['left', 'right'] as const) : (['top', 'bottom'] as const);
  return tokenize(formula).flatMap((token) => {
    const range = isRange(token) && !token.value.includes('!') && rangeOf(token.value);
    if (!range || typeof range[start] !== 'number' || (range[`$${start}`] && range[`$${end}`])) return [];
    if (range[start] === own && (range[end] ?? own) === own) return [];
    return { isAnchored: Boolean(range[`$${start}`] || range[`$${end}`]) };
  });
}

/** Gives formulas in positions of the merged file. There is none where a conflict about it was decided against it. */
export interface FormulaCarrier {
  /** The formula of a merged cell that is copied from its origin. */
  carry(mergedRow: number, column: Line): string | undefined;
  /** The formulas, such as `D3+C4`, that we filled down over sorted rows, and whose neighbours they added or removed. */
  refill(column: Line): { mergedRow: number; formula: string }[];
}

export function createFormulaCarrier(
  { alignment, rows }: Weave,
  findShifts: ShiftFinder,
  decide: Decide,
): FormulaCarrier {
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

  const lastRecordOf = (side: Side): number =>
    outlines[side].blocks.findLast(({ kind }) => kind === 'record')?.row ?? -1;

  /** Whether the last record of a side has this formula of a merged row, filled down or up. */
  function isFilledIn(side: Side, formula: string, mergedRow: number, column: Line): boolean {
    const row = lastRecordOf(side);
    const last = alignment.formulaAt(side, row, column);
    const at = last === undefined ? undefined : shiftsOf(side)[axis](row);
    return at !== undefined && move(last!, side, row, at) === copy(formula, at - mergedRow);
  }

  /** Raises a conflict about a formula of a side, and returns whether the formula is kept. */
  function isKept(formula: string, side: Side, row: number, column: Line): boolean {
    const block = outlines[side].blocks.findLast((each) => each.row <= row);
    const names = { record: alignment.recordName({ [side]: block }), field: alignment.fieldName(column) };
    return decide({ kind: 'formula', ...names, [side]: `=${formula}` }, row) === side;
  }

  function carry(mergedRow: number, column: Line): string | undefined {
    const { side, row } = originOf(rows[mergedRow]!, column) as { side: Side; row: number };
    const formula = alignment.formulaAt(side, row, column)!;
    if (shiftsOf(side)[axis].spanOf) {
      // A formula that is filled down refers to places, and not to the records that were there before the sort.
      const filled = copy(formula, mergedRow - row);
      if (isFilledIn(side === 'ours' ? 'theirs' : 'ours', filled, mergedRow, column)) return filled;
      const isRepeated = (by: number): boolean =>
        alignment.formulaAt(side, row + by, column) === copy(formula, by);
      if (findNeighbours(formula, row, isSideways).length > 0 && [-1, 1].some(isRepeated))
        return isKept(formula, side, row, column) ? filled : undefined;
    }
    let isSeparated = false;
    const moved = move(formula, side, row, mergedRow, () => (isSeparated = true));
    return !isSeparated || isKept(formula, side, row, column) ? moved : undefined;
  }

  function refill(column: Line): ReturnType<FormulaCarrier['refill']> {
    const last = lastRecordOf('ours');
    const pattern = alignment.formulaAt('ours', last, column);
    if (pattern === undefined || !alignment.blocks.isReordered.ours) return [];
    if (findNeighbours(pattern, last, isSideways).every(({ isAnchored }) => isAnchored)) return [];
    if (alignment.formulaAt('ours', last - 1, column) !== copy(pattern, -1)) return [];
    const first = outlines.ours.blocks.find(({ kind }) => kind === 'record')!.row;
    return rows.flatMap((merged, mergedRow) => {
      const { ours: row, theirs } = merged;
      const own = alignment.formulaAt('ours', row, column);
      if (row === undefined || theirs === undefined || own === undefined) return [];
      if (originOf(merged, column).side !== 'ours') return [];
      // The first record often has a formula of its own, which is right only while the record is first.
      if (row === first ? mergedRow === first : own !== copy(pattern, row - last)) return [];
      const formula = copy(pattern, mergedRow - last);
      const isBroken = move(own, 'ours', row, mergedRow) !== formula;
      return isBroken && isKept(formula, 'theirs', theirs, column) ? { mergedRow, formula } : [];
    });
  }

  return { carry, refill };
}
