import { refuse } from '../../io/faults.ts';
import { isBroken, locationIn, shownText, type Sheet } from '../../sheets/sheet.ts';
import { areGroups, NO_GROUP_ROW } from './group-row.ts';

/** Patterns for field names, the likeliest first. Descriptions have spaces, or are in another script. */
export const NAME_STYLES = [
  /^[*![]*[a-z$][\w.@$-]*\]?(#|$)/i,
  /^[*![]*[\p{L}$][\p{L}\p{M}\p{N}_.@$-]*\]?(#|$)/u,
];

/** Leaves out cells with no usable value, so that the others decide what the row holds. */
export const filledTexts = (sheet: Sheet, row: number): string[] =>
  sheet.rows[row]!.map((cell) => (isBroken(cell) ? '' : shownText(cell).trim())).filter(Boolean);

/** Which of the rows above the types holds the field names. In a sheet with a title, the last candidate is chosen. */
export function chooseNameRow(sheet: Sheet, rows: readonly number[], hasTitle: boolean): number {
  if (rows.length === 1) return rows[0]!;
  const allMatch = (row: number, pattern: RegExp): boolean =>
    filledTexts(sheet, row).every((text) => /^[_#]/.test(text) || pattern.test(text));
  const named = rows.filter((row) => filledTexts(sheet, row).some((text) => !/^[_#]/.test(text)));

  const groupRow = named.find((row) =>
    areGroups(filledTexts(sheet, row).filter((text) => !/^[_#]/.test(text))),
  );
  if (groupRow !== undefined) refuse(locationIn(sheet, groupRow, 0), 'bad-header', NO_GROUP_ROW);

  const likeliest =
    NAME_STYLES.map((style) => named.filter((row) => allMatch(row, style))).find((some) => some.length > 0) ??
    rows;
  if (likeliest.length === 1 || hasTitle) return likeliest.at(-1)!;
  return refuse(
    locationIn(sheet, likeliest[0]!, 0),
    'bad-header',
    `The field names could be in row ${likeliest.map((row) => row + 1).join(' or ')}. Start each row that does not hold them with //.`,
  );
}
