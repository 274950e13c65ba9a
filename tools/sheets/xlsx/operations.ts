// The operators and functions whose result is the same in every spreadsheet program and locale. Each gives up on
// operands for which that is in doubt, such as a text that would have to be converted to a number.

/** Undefined is a blank cell. */
export type Value = number | string | boolean | undefined;

/** Thrown when a formula has to be left to a spreadsheet program. One instance, since a stack trace is slow to make. */
const NOT_EXACT = /* @__PURE__ */ new Error('This formula cannot be calculated exactly.');

export function giveUp(): never {
  throw NOT_EXACT;
}

/** Spreadsheet programs keep 15 digits, and differ in how they treat numbers that are this close. */
const isNear = (a: number, b: number): boolean =>
  a !== b && Math.abs(a - b) <= 1e-13 * Math.max(Math.abs(a), Math.abs(b));

export const toNumber = (value: Value): number => (typeof value === 'string' ? giveUp() : Number(value ?? 0));

function toText(value: Value): string {
  if (typeof value === 'boolean') giveUp();
  // The decimal sign depends on the locale, and long numbers get an exponent.
  if (typeof value === 'number' && !(Number.isInteger(value) && Math.abs(value) < 1e11)) giveUp();
  return String(value ?? '');
}

/** Texts with the same folded form may or may not be equal, depending on the program and its settings. */
export const folded = (text: string): string =>
  text
    .normalize('NFKD')
    .toUpperCase()
    .replace(/[\p{M}\p{C}]/gu, '');

const add = (a: number, b: number): number => (isNear(a, -b) ? giveUp() : a + b);

function compare(left: Value, right: Value): number {
  if (typeof left === 'boolean' || typeof right === 'boolean') giveUp();
  const [a, b] = [toNumber(left), toNumber(right)];
  return isNear(a, b) ? giveUp() : a - b;
}

function isEqual(left: Value, right: Value): boolean {
  const [a, b] = [left ?? '', right ?? ''];
  if (typeof a !== 'string' || typeof b !== 'string') return compare(left, right) === 0;
  return a === b || (folded(a) === folded(b) && giveUp());
}

function power(base: number, exponent: number): number {
  const result = base ** exponent;
  return base !== 0 && [base, exponent, result].every(Number.isSafeInteger) && exponent >= 0
    ? result
    : giveUp();
}

/** Rounds to `digits` decimals, by a rule for positive numbers whose result jumps at multiples of `step`. */
function round(value: number, digits: number, rule: (scaled: number) => number, step: number): number {
  if (!Number.isInteger(digits) || digits < 0 || digits > 9) giveUp();
  const scaled = Math.abs(value) * 10 ** digits;
  const jump = Math.round(scaled / step) * step;
  const isAtJump = step === 1 || !Number.isInteger(jump);
  if (scaled > 1e11 || (isAtJump && isNear(scaled, jump))) giveUp();
  return (Math.sign(value) * rule(scaled)) / 10 ** digits;
}

export const OPERATORS: Record<string, (left: Value, right: Value) => Value> = {
  '+': (a, b) => add(toNumber(a), toNumber(b)),
  '-': (a, b) => add(toNumber(a), -toNumber(b)),
  '*': (a, b) => toNumber(a) * toNumber(b),
  '/': (a, b) => toNumber(a) / toNumber(b),
  '^': (a, b) => power(toNumber(a), toNumber(b)),
  '&': (a, b) => toText(a) + toText(b),
  '=': isEqual,
  '<>': (a, b) => !isEqual(a, b),
  '<': (a, b) => compare(a, b) < 0,
  '<=': (a, b) => compare(a, b) <= 0,
  '>': (a, b) => compare(a, b) > 0,
  '>=': (a, b) => compare(a, b) >= 0,
};

/** Functions of single values. */
export const FUNCTIONS: Record<string, (values: Value[]) => Value> = {
  ABS: ([value]) => Math.abs(toNumber(value)),
  INT: ([value]) => round(toNumber(value), 0, toNumber(value) < 0 ? Math.ceil : Math.floor, 1),
  ROUND: ([value, digits]) => round(toNumber(value), toNumber(digits), Math.round, 0.5),
  ROUNDUP: ([value, digits]) => round(toNumber(value), toNumber(digits), Math.ceil, 1),
  ROUNDDOWN: ([value, digits]) => round(toNumber(value), toNumber(digits), Math.floor, 1),
  CONCATENATE: (values) => values.map(toText).join(''),
};

/** Functions of all the numbers in their arguments. */
export const AGGREGATES: Record<string, (numbers: number[]) => number> = {
  SUM: (numbers) => numbers.reduce(add, 0),
  MIN: (numbers) => numbers.reduce((a, b) => Math.min(a, b), numbers[0] ?? 0),
  MAX: (numbers) => numbers.reduce((a, b) => Math.max(a, b), numbers[0] ?? 0),
};
