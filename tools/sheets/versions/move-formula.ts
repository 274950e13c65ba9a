import { isRange, parseA1Ref, stringifyA1Ref, tokenize } from '@borgar/fx/xlsx';

/** Gives the new position of a row or column, or undefined if it has none. */
export interface Shift {
  (position: number): number | undefined;
  /** Set if the order changes. Gives the new ends of a range, or undefined if its rows or columns are separated. */
  readonly spanOf?: (from: number, to: number) => [number, number] | undefined;
}

export interface Shifts {
  readonly row: Shift;
  readonly column: Shift;
}

type End = number | null | undefined;

/** A range whose end was removed shrinks to what is left of it. */
function moveEnds(
  first: End,
  last: End,
  shift: Shift,
  onSeparated?: () => void,
): [number | null, number | null] | undefined {
  if (typeof first !== 'number') return [null, null];
  let [from, to] = [first, last ?? first];
  while (from <= to && shift(from) === undefined) from++;
  while (from <= to && shift(to) === undefined) to--;
  if (onSeparated && shift.spanOf && from < to) {
    const span = shift.spanOf(from, to);
    if (span) return span;
    onSeparated();
  }
  return from <= to ? [shift(from)!, shift(to)!] : undefined;
}

/**
 * Rewrites a formula for another arrangement of rows and columns. `shiftsIn` gets the sheet that a reference names, if
 * it names one. With `onSeparated`, a range keeps its cells if their order changes, and it is called where no range can.
 */
export function moveFormula(
  formula: string,
  shiftsIn: (sheet: string | undefined) => Shifts | undefined,
  onSeparated?: () => void,
): string {
  function move(text: string): string {
    const reference = parseA1Ref(text);
    if (!reference || !('range' in reference) || reference.workbookName) return text;
    const shifts = shiftsIn(reference.sheetName || undefined);
    if (!shifts) return text;
    const { range } = reference;
    const rows = moveEnds(range.top, range.bottom, shifts.row, onSeparated);
    const columns = moveEnds(range.left, range.right, shifts.column, onSeparated);
    if (!rows || !columns) return '#REF!';
    const moved = { ...range, top: rows[0], bottom: rows[1], left: columns[0], right: columns[1] };
    return text.slice(0, text.lastIndexOf('!') + 1) + stringifyA1Ref({ range: moved });
  }

  return tokenize(formula)
    .map((token) => (isRange(token) ? move(token.value) : token.value))
    .join('');
}
