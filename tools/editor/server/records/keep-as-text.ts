import { unicodeEscape } from '../../../io/unicode-escape.ts';
import { guard } from '../../../sheets/guard.ts';
import { parseDecimal } from '../../../tables/records/numbers.ts';
import {
  isScalar,
  isString,
  takesEscapes,
  typesWithin,
  type Type,
} from '../../../tables/definitions/definitions.ts';
import type { Grid } from '../../../sheets/grid.ts';
import { isComment } from '../../../sheets/sheet.ts';
import { decline } from '../refusal.ts';

// The usual way to stop a spreadsheet program from converting a CSV cell is a leading apostrophe, but in a table that
// would become part of the value. This module adds white space or an escape, which a build removes.

/** Some programs also run a formula that starts with the full-width form, or comes after a tab or a line end. */
const FORMULA = /^[\t\r\n]*[=+\-@＝＋－＠]/;
/** Such as `#REF!`. */
const ERROR_VALUE = /^#[A-Z/0]+[!?]$|^#N\/A$/;
/** Numbers that a spreadsheet program saves unchanged. */
const PLAIN_NUMBER = /^(?=.{1,11}$)(0|-?[1-9]\d*)(\.\d*[1-9])?$/;

export const looksLikeFormula = (typed: string): boolean =>
  (FORMULA.test(typed) || ERROR_VALUE.test(typed)) && typed !== '-' && parseDecimal(typed) === undefined;

/**
 * Whether a spreadsheet program would convert the text, as it turns `007`, `1.10` and `1/2` into `7`, `1.1` and a
 * date.
 */
const isConverted = (text: string): boolean =>
  /^[^#]*\d|^(true|false)$/i.test(text) && guard(text) !== text && !PLAIN_NUMBER.test(text);

/** This runs for each cell that a filter looks at, so it walks only the types that have parts. */
const holdsText = (type: Type): boolean =>
  isScalar(type) ? isString(type) : Array.from(typesWithin([type])).some(isString);

const keepsSpaces = (type: Type | undefined, layout: Grid['layout']): boolean =>
  layout === 'luban' && type !== undefined && holdsText(type);

/**
 * Returns the CSV cell for `typed`, such that a spreadsheet program treats it as text and a build reads exactly
 * `typed`.
 */
export function keepAsText(typed: string, type: Type | undefined, layout: Grid['layout']): string {
  // In the first column, this text would turn the whole record into a comment.
  if (layout !== 'luban' && isComment(typed)) return ` ${typed}`;
  const isText = type !== undefined && (isString(type) || !isScalar(type));
  if (!looksLikeFormula(typed) && !(isText && isConverted(typed.trim()))) return typed;
  // A leading space prevents a formula, but only a tab prevents conversion to a number.
  if (!keepsSpaces(type, layout)) return (looksLikeFormula(typed) ? ' ' : ' \t') + typed;
  if (takesEscapes(type!)) return unicodeEscape(typed) + typed.slice(1);
  if (!looksLikeFormula(typed)) return typed;
  return decline(
    `A spreadsheet program would not take this for text, since it starts with ${JSON.stringify(typed.trim()[0])}. Put a space first, or add #escape=1 to the column’s type.`,
  );
}

/** The text that was typed, without what `keepAsText` added. */
export function typedText(cell: string, type: Type | undefined, layout: Grid['layout']): string {
  if (!keepsSpaces(type, layout)) return cell.trim();
  if (!takesEscapes(type!)) return cell;
  const bare = cell.replace(/^\\u([\da-f]{4})/, (_, code: string) => String.fromCharCode(parseInt(code, 16)));
  return keepAsText(bare, type, layout) === cell ? bare : cell;
}
