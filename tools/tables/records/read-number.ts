import { show } from '../../io/faults.ts';
import type { IntegerKind } from '../definitions/definitions.ts';
import { describeCell, LOST_DIGITS, type ValueCell } from './describe.ts';
import { isMoney, parseLocalisedNumber, type DecimalMark, type NumberReadings } from './localised-numbers.ts';
import type { InferredNotation } from './notation.ts';
import { INTEGER_RANGES, mayHaveLostDigits, parseDecimal, parseInteger, shortestFloat } from './numbers.ts';
import type { ReadContext, Value } from './read-context.ts';

/**
 * A spreadsheet program exports a number of 12 digits or more in this scientific notation, which loses its last
 * digits.
 */
export const SHORTENED_NUMBER = /^\s*-?\d([.,]\d+)?E\+(1[1-9]|[2-9]\d)\s*$/;
export const GROUPED_BY_POINT = /^[+-]?[1-9]\d{0,2}\.\d{3}$/;
/** In a list, this is more likely a wrong separator than a part of one number. */
const INNER_SEPARATOR = /[\d０-９][,，\s][\d０-９]/;

/**
 * The decimal mark to use for a number that has the mark `written` before three digits. Undefined if it is ambiguous.
 */
function chooseMark(
  { mark, usualMark }: InferredNotation,
  written: DecimalMark,
  isLikelyWhole: boolean,
  isZeros: boolean,
): DecimalMark | undefined {
  if (mark) return mark === 'both' ? undefined : mark;
  if (!isLikelyWhole) return written === usualMark ? usualMark : undefined;
  // Scripts write twelve as 12.000 in any locale.
  return written === usualMark || (written === '.' && isZeros) ? undefined : usualMark;
}

/** Chooses the value of a text such as `1,200`, which is valid with either decimal mark. */
function chooseReading(
  text: string,
  readings: NumberReadings,
  isInteger: boolean,
  context: ReadContext,
): number | undefined {
  const { notation } = context;
  const [byPoint, byComma] = [Number(readings['.']), Number(readings[','])];
  const written = Math.abs(byPoint) < Math.abs(byComma) ? '.' : ',';
  const [small, large] = written === '.' ? [byPoint, byComma] : [byComma, byPoint];
  const isZeros = Number.isInteger(small);
  if (isInteger && !isZeros) notation.groupingMarks.add(written);
  // Prices seldom have three decimals.
  const isLikelyWhole = isInteger || isMoney(text);
  const mark = notation.ask(`${written} ${isLikelyWhole} ${isZeros}`, (inferred) =>
    chooseMark(inferred, written, isLikelyWhole, isZeros),
  );
  const isGuess = !isLikelyWhole && notation.ask('guess', (inferred) => inferred.isGuess === true);
  if (mark && !isGuess) return mark === '.' ? byPoint : byComma;

  const unambiguous = GROUPED_BY_POINT.test(String(small)) ? `${small}0` : String(small);
  const other = isInteger && !isZeros ? '' : ` or ${unambiguous.replace('.', written)}`;
  const message = `the ${written === '.' ? 'point' : 'comma'} in ${show(text)} may group thousands. Write ${large}${other}.`;
  // A decimal seldom ends in 0, so 1.125 is likely one and 1.200 is in doubt. Luban reads any point as a decimal point.
  const isLikelyDecimal = mark !== undefined && !/[.,]\d\d0/.test(text);
  const isLubanDecimal = !isInteger && context.isLuban && GROUPED_BY_POINT.test(text);
  if (!isLikelyDecimal && !isLubanDecimal) return context.fail(message);
  context.warn(message);
  return small;
}

function reportInvalid(what: string, cell: ValueCell, context: ReadContext): undefined {
  const isSeveral = typeof cell === 'string' && /^\s*-?\d+([,.'’;|\s]\d+)+\s*$/.test(cell);
  const advice =
    isSeveral && Object.keys(parseLocalisedNumber(cell)).length === 0
      ? 'If it is a list, give the column a list type and a #sep.'
      : isSeveral && context.position !== 'cell' && INNER_SEPARATOR.test(cell)
        ? 'Inside a list, write a number with a decimal point and no thousands separator, or check the #sep.'
        : '';
  return context.expected(what, describeCell(cell), advice);
}

/** Reads a number that has separators, a currency or the like. Reports its own faults. */
function readLocalised(
  cell: string,
  what: string,
  isInteger: boolean,
  context: ReadContext,
): number | bigint | undefined {
  const { notation, position } = context;
  // Spaces group thousands where the comma is the decimal mark.
  if (
    position !== 'cell' &&
    INNER_SEPARATOR.test(cell) &&
    !(position === 'item' && notation.hasDecimalComma())
  )
    return reportInvalid(what, cell, context);
  const readings = context.parseNumber(cell);
  const { '.': byPoint, ',': byComma } = readings;
  if (position === 'text' || byPoint === byComma) return byPoint ?? reportInvalid(what, cell, context);
  if (byPoint !== undefined && byComma !== undefined)
    return chooseReading(cell.trim(), readings, isInteger, context);
  if (position === 'cell') notation.votes[byPoint === undefined ? ',' : '.']++;
  return byPoint ?? byComma;
}

/** Reads plain ASCII, which is nearly every number. Undefined for any other text, and where a point may group thousands. */
function readPlain(text: string, isInteger: boolean, context: ReadContext): number | bigint | undefined {
  const value = isInteger ? parseInteger(text) : parseDecimal(text);
  if (value === undefined || context.position === 'text' || !text.includes('.')) return value;
  if (text.at(-4) === '.' && GROUPED_BY_POINT.test(text))
    return isInteger || !context.notation.hasDecimalPoint() ? undefined : value;
  if (context.position === 'cell') context.notation.votes['.']++;
  return value;
}

function readNumber(
  cell: ValueCell,
  what: string,
  isInteger: boolean,
  context: ReadContext,
): number | bigint | undefined {
  if (typeof cell === 'number') return cell;
  if (typeof cell !== 'string')
    return typeof cell === 'object' && cell.kind === 'number'
      ? cell.value
      : reportInvalid(what, cell, context);
  const text = cell.trim();
  const constant = context.settings.constants.get(text);
  if (constant !== undefined)
    return (
      (isInteger ? parseInteger(constant) : parseDecimal(constant)) ?? reportInvalid(what, cell, context)
    );
  const plain = readPlain(text, isInteger, context);
  if (plain !== undefined) return plain;
  if (isInteger && SHORTENED_NUMBER.test(text)) return context.expected(what, show(text), LOST_DIGITS);
  return readLocalised(cell, what, isInteger, context);
}

const WHOLE_NUMBERS: Record<IntegerKind, string> = {
  byte: 'byte, a whole number',
  short: 'short, a whole number',
  int: 'int, a whole number',
  long: 'long, a whole number',
};

/** Only `int` accepts hexadecimal, as a signed 32-bit number. */
function readHex(cell: ValueCell, context: ReadContext): number | undefined {
  if (typeof cell !== 'string' || /^\d+$/.test(cell)) return undefined;
  const text = context.settings.constants.get(cell.trim()) ?? cell.trim();
  return /^0x[\da-f]{1,8}$/i.test(text) ? Number(text) | 0 : undefined;
}

export function readInteger(kind: IntegerKind, cell: ValueCell, context: ReadContext): Value {
  const what = WHOLE_NUMBERS[kind];
  const found =
    (kind === 'int' ? readHex(cell, context) : undefined) ?? readNumber(cell, what, true, context);
  if (found === undefined) return undefined;
  if (typeof found === 'number' && typeof cell !== 'string' && mayHaveLostDigits(found))
    return context.expected(kind, `the number ${found}`, LOST_DIGITS);
  // Fifteen digits are all that a spreadsheet shows, so a formula's 110.00000000000001 is 110.
  const isWhole = typeof found === 'bigint' || Number.isSafeInteger(found);
  const whole = isWhole ? found : typeof cell === 'string' ? undefined : parseInteger(found.toPrecision(15));
  if (whole === undefined) return reportInvalid(what, cell, context);
  const [min, max] = INTEGER_RANGES[kind];
  return whole < min || whole > max
    ? context.expected(`${kind}, from ${min} to ${max}`, String(whole))
    : whole;
}

export function readDecimal(kind: 'float' | 'double', cell: ValueCell, context: ReadContext): Value {
  const found = readNumber(cell, 'a number', false, context);
  if (found === undefined) return undefined;
  const value = kind === 'float' ? shortestFloat(Number(found)) : Number(found);
  return Number.isFinite(value) ? value : reportInvalid('a number', cell, context);
}
