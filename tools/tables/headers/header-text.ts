import { refuse } from '../../io/faults.ts';
import { isBroken, locationIn, textAt, type Sheet } from '../../sheets/sheet.ts';

/** The text of a header cell. Refuses a cell with no usable value. `expected` is such as `a type`. */
export function headerTextAt(
  sheet: Sheet,
  row: number | undefined,
  column: number,
  expected: string,
): string {
  const text = textAt(sheet, row, column);
  if (row !== undefined && isBroken(sheet.rows[row]?.[column]))
    refuse(locationIn(sheet, row, column), 'bad-header', `Expected ${expected}, found ${text}.`);
  return text;
}
