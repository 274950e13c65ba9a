import type { Grid } from '../../../sheets/grid.ts';
import { isBroken, isComment, shownText, type Cell } from '../../../sheets/sheet.ts';
import { isNumeric, isString, type Type } from '../../../tables/definitions/definitions.ts';
import { parseBoolean } from '../../../tables/records/booleans.ts';
import { parseDecimal } from '../../../tables/records/numbers.ts';
import { valueOf } from '../files/edited-sheet.ts';
import { keepAsText, typedText } from './keep-as-text.ts';

// Converts between a cell of a table and the text that the user edits.

/** Translates a boolean, since the page's switch recognises only the English words. */
function inEnglish(text: string): string {
  return /^(true|false|[01]|y|n|yes|no)$/i.test(text) ? text : String(parseBoolean(text) ?? text);
}

export function textOfCell(cell: Cell, type: Type | undefined, { sheet, layout }: Grid): string {
  if (isBroken(cell)) return '';
  // A number is edited at full precision, and not as its format rounds it.
  if (typeof cell === 'object') return type && isString(type) ? shownText(cell) : String(valueOf(cell));
  if (typeof cell !== 'string') return shownText(cell);
  if (type?.kind === 'bool') return inEnglish(cell.trim());
  if (sheet.delimiter) return typedText(cell, type, layout);
  return layout === 'luban' ? cell : cell.trim();
}

/** A workbook gets numbers and booleans as such, so that its formulas and formats apply to them. */
export function valueForCell(
  typed: string,
  type: Type | undefined,
  { sheet, layout }: Grid,
): string | number | boolean {
  if (sheet.delimiter) return keepAsText(typed, type, layout);
  const bare = typed.trim();
  if (type?.kind === 'bool' && /^(true|false)$/i.test(bare)) return parseBoolean(bare)!;
  const number = type && (isNumeric(type) || type.kind === 'enum') ? parseDecimal(bare) : undefined;
  // A spreadsheet program keeps 15 digits, so a longer number stays text.
  if (number !== undefined && Math.abs(number) < 1e15) return number;
  // In the first column, this text would turn the whole record into a comment.
  return layout !== 'luban' && isComment(typed) ? ` ${typed}` : typed;
}
