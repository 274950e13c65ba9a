import { show, showSome } from '../faults.ts';
import { isString, takesEscapes, type Enum, type IntegerKind, type ScalarType } from '../schema/schema.ts';
import { isBlank, shownText, type Cell, type FormattedCell } from '../sheets/sheet.ts';
import { splitAtAny } from '../split.ts';
import { parseWallTime, toUnixSeconds } from './dates.ts';
import { INTEGER_RANGES, mayHaveLostDigits, parseDecimal, parseInteger, shortestFloat } from './numbers.ts';
import type { Reading, Value } from './reading.ts';

type Sound = string | number | boolean | FormattedCell;

export const RETYPE_AS_TEXT = 'Format the cell as Text and type it again.';
const LOST_DIGITS = `A spreadsheet keeps only 15 digits of a number. ${RETYPE_AS_TEXT}`;
const SHORTENED_NUMBER = /^\s*-?\d([.,]\d+)?E\+\d\d\s*$/;
const GROUPED_BY_POINT = /^\s*[+-]?[1-9]\d{0,2}\.\d{3}\s*$/;
const ESCAPES: Record<string, string> = {
  n: '\n',
  t: '\t',
  r: '\r',
  f: '\f',
  v: '\v',
  b: '\b',
  a: '\x07',
  e: '\x1b',
  0: '\0',
};

export function describeCell(cell: Cell): string {
  if (typeof cell !== 'object') return cell === undefined ? 'a blank' : show(cell);
  return cell.kind === 'date' ? `the date or time ${shownText(cell)}` : shownText(cell);
}

export const describeType = (type: ScalarType): string =>
  type.kind === 'enum' ? `an item of ${type.enum.fullName}` : type.kind;

/** A number as it is, and text with any constant filled in. */
function numeral(cell: Sound, reading: Reading): number | string {
  if (typeof cell === 'number') return cell;
  if (typeof cell === 'object') return cell.kind === 'number' ? cell.value : '';
  const text = String(cell).trim();
  return reading.settings.constants.get(text) ?? text;
}

function adviceOnNumber(written: number | string): string {
  if (typeof written === 'number') return '';
  if (SHORTENED_NUMBER.test(written)) return LOST_DIGITS;
  const isGrouped = /^-?\d+([,.'’;|\s]\d+)+$/.test(written) && parseDecimal(written) === undefined;
  return isGrouped
    ? 'Write a number with a decimal point and no thousands separator. A list needs a #sep.'
    : '';
}

function readInteger(kind: IntegerKind, cell: Sound, reading: Reading): Value {
  const written = numeral(cell, reading);
  let value: number | bigint | undefined;
  if (typeof written === 'string') {
    value = kind === 'int' && /^0x[\da-f]{1,8}$/i.test(written) ? Number(written) | 0 : parseInteger(written);
  } else if (mayHaveLostDigits(written)) {
    return reading.expected(kind, `the number ${written}`, LOST_DIGITS);
  } else {
    // Fifteen digits are all that a spreadsheet shows, so a formula's 110.00000000000001 is 110.
    value = Number.isInteger(written) ? written : parseInteger(written.toPrecision(15));
  }
  if (value === undefined)
    return reading.expected(`${kind}, a whole number`, describeCell(cell), adviceOnNumber(written));
  const [min, max] = INTEGER_RANGES[kind];
  return value < min || value > max
    ? reading.expected(`${kind}, from ${min} to ${max}`, String(value))
    : value;
}

function readDecimal(kind: 'float' | 'double', cell: Sound, reading: Reading): Value {
  const written = numeral(cell, reading);
  const exact = typeof written === 'number' ? written : parseDecimal(written);
  const value = exact !== undefined && kind === 'float' ? shortestFloat(exact) : exact;
  return Number.isFinite(value)
    ? value
    : reading.expected('a number', describeCell(cell), adviceOnNumber(written));
}

function readBool(cell: Sound, reading: Reading): Value {
  if (typeof cell === 'boolean') return cell;
  const text = String(numeral(cell, reading));
  if (/^(true|1|y|yes)$/i.test(text)) return true;
  return /^(false|0|n|no)$/i.test(text) ? false : reading.expected('true or false', describeCell(cell));
}

function readDate(cell: Sound, reading: Reading): Value {
  const wall = typeof cell === 'object' ? cell.wall : parseWallTime(String(cell).trim());
  if (wall === undefined)
    return reading.expected('a date such as 2026-03-08 or 2026-03-08 05:00:00', describeCell(cell));
  return (
    toUnixSeconds(wall, reading.settings.zone) ??
    reading.fail(`${describeCell(cell)} is skipped when the clocks go forward.`)
  );
}

function enumValue({ values, isFlags }: Enum, text: string): number | undefined {
  return values.get(text) ?? (isFlags && /^-?\d{1,10}$/.test(text) ? Number(text) : undefined);
}

function readEnum(type: ScalarType & { kind: 'enum' }, cell: Sound, reading: Reading): Value {
  const text = typeof cell === 'string' ? cell.trim() : String(numeral(cell, reading));
  const whole = enumValue(type.enum, text);
  if (whole !== undefined) return whole;
  const parts = splitAtAny(text, type.tags.get('sep') || '|').map((part) =>
    enumValue(type.enum, part.trim()),
  );
  if (parts.length > 0 && !parts.includes(undefined)) return parts.reduce((all, part) => all! | part!);
  return reading.expected(
    `${describeType(type)} (${showSome(type.enum.items.map(({ name }) => name))})`,
    describeCell(cell),
  );
}

/** The text of a cell that the spreadsheet took for something else, if there is no doubt about it. */
function textOf(cell: Sound, reading: Reading): string | undefined {
  if (typeof cell === 'string') return reading.isLuban ? cell : cell.trim();
  if (typeof cell === 'boolean') return cell ? 'True' : 'False';
  const value = typeof cell === 'number' ? cell : cell.value;
  if (mayHaveLostDigits(value)) return reading.expected('text', `the number ${value}`, LOST_DIGITS);
  if (typeof cell === 'number') return String(cell);
  // A format that only pads, as in 1.10 or 007, shows what its author means.
  const shown = shownText(cell);
  if (cell.kind === 'number' && Number(shown) === value) return shown;
  return reading.expected(
    'text',
    `${describeCell(cell)}, which is stored as the number ${value}`,
    RETYPE_AS_TEXT,
  );
}

function unescape(text: string): string {
  return text.replace(/\\(u[\da-fA-F]{4}|x[\da-fA-F]{2}|.)/gs, (_, code: string) =>
    code.length > 1 ? String.fromCharCode(parseInt(code.slice(1), 16)) : (ESCAPES[code] ?? code),
  );
}

/** Reads a value that is there. It gives no special meaning to a blank or to `null`. */
export function readScalar(type: ScalarType, cell: NonNullable<Cell>, reading: Reading): Value {
  if (typeof cell === 'object' && cell.kind === 'broken')
    return reading.expected(describeType(type), cell.problem);
  switch (type.kind) {
    case 'byte':
    case 'short':
    case 'int':
    case 'long':
      return reading.done(type, readInteger(type.kind, cell, reading));
    case 'float':
    case 'double':
      return reading.done(type, readDecimal(type.kind, cell, reading));
    case 'bool':
      return reading.done(type, readBool(cell, reading));
    case 'datetime':
      return reading.done(type, readDate(cell, reading));
    case 'enum':
      return reading.done(type, readEnum(type, cell, reading));
    case 'string':
    case 'text': {
      const text = textOf(cell, reading);
      return reading.done(type, text && takesEscapes(type) ? unescape(text) : text);
    }
  }
}

/** Whether the cell holds nothing for this type. In Luban's layout, spaces are a string like any other. */
export function isEmptyFor(type: ScalarType, cell: Cell, reading: Reading): boolean {
  return isBlank(cell) && !(cell && reading.isLuban && isString(type));
}

/** Looks for text that a spreadsheet program may have meant otherwise. False if it must not be read. */
function checkNumeral({ kind }: ScalarType, text: string, reading: Reading): boolean {
  if (kind === 'string' || kind === 'text') {
    if (reading.delimiter && SHORTENED_NUMBER.test(text))
      reading.warn(
        `${show(text.trim())} looks like a long id that a spreadsheet has cut short. ${RETYPE_AS_TEXT}`,
      );
    return true;
  }
  // Programs write semicolons in the countries where a point groups thousands.
  const isDecimal = (kind === 'float' || kind === 'double') && reading.delimiter === ';';
  if (!(isDecimal || kind in INTEGER_RANGES) || !GROUPED_BY_POINT.test(text)) return true;
  const written = text.trim();
  const small = String(Number(written));
  const unmistakable = small === written ? `${small}0` : small;
  const other = isDecimal || !small.includes('.') ? ` or ${unmistakable}` : '';
  const message = `the point in ${show(written)} may group thousands. Write ${written.replace('.', '')}${other}.`;
  const isKept = isDecimal && reading.isLuban;
  if (isKept) reading.warn(message);
  else reading.fail(message);
  return isKept;
}

/** Reads a cell of a sheet, where a blank is the type's default. */
export function readCell(type: ScalarType, cell: Cell, reading: Reading): Value {
  if (isEmptyFor(type, cell, reading)) {
    if (type.isNullable) return undefined;
    const hasDefault = type.kind === 'enum' ? enumValue(type.enum, '0') === 0 : type.kind !== 'datetime';
    if (!hasDefault)
      return reading.expected(describeType(type), 'a blank', 'Fill it in, or put "?" after the type.');
    return reading.done(type, isString(type) ? '' : type.kind === 'bool' ? false : 0, true);
  }
  if (cell === 'null' && type.isNullable) return undefined;
  if (reading.isLuban && isString(type)) {
    if (cell === 'null') return reading.expected(type.kind, 'null', 'Put "?" after the type to allow it.');
    if (cell === '""') return reading.done(type, '');
  }
  if (typeof cell === 'string' && !checkNumeral(type, cell, reading)) return undefined;
  return readScalar(type, cell!, reading);
}
