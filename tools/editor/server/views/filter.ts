import { show, showSome } from '../../../io/faults.ts';
import { isNumeric, type EnumItem } from '../../../tables/definitions/definitions.ts';
import { parseBoolean } from '../../../tables/records/booleans.ts';
import { parseDecimal, parseInteger } from '../../../tables/records/numbers.ts';
import type { TableRecord } from '../../../tables/records/table-record.ts';
import { valueIn, type Editable } from '../records/editable.ts';
import { Refusal } from '../refusal.ts';
import type { Contents, Snapshot } from '../snapshot.ts';
import { numberOf, shownOf } from './cells.ts';
import { columnsOf } from './rows.ts';

export class FilterError extends Refusal {}

type Test = (record: TableRecord, editable: Editable) => boolean;

/** An optional column with an operator, then a value. Either may be in quotes. */
const TERM =
  /(?:(?:"([^"]*)"|([^\s"<>=!:]+))\s*(>=|<=|!=|[<>=])|(?:"([^"]*)"|([^\s"<>=!:]+)):)?(?:"([^"]*)"?|(\S*))/g;

const collator = new Intl.Collator(undefined, { numeric: true, sensitivity: 'accent' });

/** Numbers inside texts compare by value, so that `item2` comes before `item10`. */
export const compareTexts = (a: string, b: string): number => collator.compare(a, b);

export const compareNumbers = (a: number | bigint, b: number | bigint): number =>
  a < b ? -1 : a > b ? 1 : 0;

export const escapeRegExp = (text: string): string => text.replace(/[$()*+.?[\\\]^{|}]/g, String.raw`\$&`);

const ORDERINGS: Record<string, (order: number) => boolean> = {
  '=': (order) => order === 0,
  '>': (order) => order > 0,
  '>=': (order) => order >= 0,
  '<': (order) => order < 0,
  '<=': (order) => order <= 0,
};

function createTest(operator: string, wanted: string, snapshot: Snapshot): Test {
  if (operator === '!=') {
    const isEqual = createTest('=', wanted, snapshot);
    return (record, editable) => !isEqual(record, editable);
  }
  const eitherText =
    (passes: (text: string) => boolean): Test =>
    (record, editable) => {
      const text = editable.read(record);
      if (passes(text)) return true;
      const shown = shownOf(record, editable, text, snapshot);
      // A reference shows its key and its record's label, and either may be asked for.
      return shown !== undefined && (passes(shown) || shown.split(' · ').some(passes));
    };
  if (operator === ':') {
    const pattern = new RegExp(escapeRegExp(wanted), 'i');
    return eitherText((text) => pattern.test(text));
  }
  if (wanted === '') return (record, editable) => operator !== '=' || editable.read(record).trim() === '';
  const holds = ORDERINGS[operator]!;
  const byText = eitherText((text) => text !== '' && holds(compareTexts(text, wanted)));
  const number = parseInteger(wanted) ?? parseDecimal(wanted);
  const boolean = parseBoolean(wanted);
  const isNamed = ({ name, alias }: EnumItem): boolean =>
    [name, alias].some((each) => compareTexts(each, wanted) === 0);
  return (record, editable) => {
    const { type, path } = editable;
    if (path && type?.kind === 'bool' && operator === '=') return valueIn(record, editable) === boolean;
    // An enum compares by the values of its items.
    const isEnum = path && type?.kind === 'enum';
    const own = isEnum ? (valueIn(record, editable) as number | undefined) : numberOf(record, editable);
    const other = (isEnum ? type.enum.items.find(isNamed)?.value : undefined) ?? number;
    if (own !== undefined && other !== undefined) return holds(compareNumbers(own, other));
    // A faulty number is neither more nor less than another.
    return (operator === '=' || !type || !isNumeric(type)) && byText(record, editable);
  };
}

/** Throws a `FilterError` if a comparison names no column. */
export function createFilter(
  filter: string,
  contents: Contents,
  snapshot: Snapshot,
): (record: TableRecord) => boolean {
  const names = columnsOf(contents).map(({ id }) => id);
  // A space after an operator is dropped, unless the next word is a term of its own.
  const tight = filter.replace(/(?<=^[^"]*(?:"[^"]*"[^"]*)*[<>=])\s+(?=[^\s<>=!:]+(?:\s|$))/g, '');
  const terms = Array.from(tight.matchAll(TERM)).filter(([whole]) => whole !== '');
  const tests = terms.map(
    ([whole, quoted, bare, operator = ':', quotedBeforeColon, bareBeforeColon, phrase, word]) => {
      const name = quoted ?? bare ?? quotedBeforeColon ?? bareBeforeColon;
      const field =
        names.find((each) => each === name) ??
        names.find((each) => each.toLowerCase() === name?.toLowerCase());
      if (field === undefined && operator !== ':')
        throw new FilterError(`There is no column ${show(name)}. Expected one of ${showSome(names)}.`);
      // A word such as `12:30` or `ui:menu` names no column, and is looked for as it is.
      const test = createTest(
        operator,
        field === undefined && name !== undefined ? whole : (phrase ?? word!),
        snapshot,
      );
      return (record: TableRecord): boolean => {
        const editables = contents.editablesOf(record);
        if (field !== undefined) return editables.has(field) && test(record, editables.get(field)!);
        for (const editable of editables.values()) if (test(record, editable)) return true;
        return false;
      };
    },
  );
  return (record) => tests.every((test) => test(record));
}
