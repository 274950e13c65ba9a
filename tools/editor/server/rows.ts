import { identityOf } from '../../tables/records/compounds.ts';
import type { TableRecord } from '../../tables/records/read-table.ts';
import type { Value } from '../../tables/records/read-context.ts';
import { isString, type Field, type Table } from '../../tables/definitions/definitions.ts';
import type { IconFinder } from './files/icons.ts';
import { ROWS_PER_ANSWER, type Row, type RowQuery, type Rows } from '../form-protocol.ts';
import { isIcon } from './records/controls.ts';
import { primaryField } from './records/structure.ts';
import type { OpenTable } from './snapshot.ts';

const LABEL_NAME = /name|title|label/i;
const MAX_LABEL = 200;

/** A value as a designer would write it. */
export function shownValue(value: Value, field: Field | undefined): string {
  const item = field?.type.kind === 'enum' && field.type.enum.items.find((each) => each.value === value);
  return item ? item.name : String((identityOf(value) as string | undefined) ?? '');
}

const keyFields = ({ indexes, type }: Table, keyField?: string): readonly Field[] =>
  keyField === undefined ? (indexes[0] ?? []) : type.bean.fields.filter(({ name }) => name === keyField);

/** The record's key as text. In a table that has no key, the record's position. */
export function keyOf({ table, records }: OpenTable, index: number, keyField?: string): string {
  const parts = keyFields(table, keyField).map((field) =>
    shownValue(records[index]!.value[field.name], field),
  );
  return parts.length > 0 ? parts.join(' + ') : `#${index + 1}`;
}

export function rowOf(open: OpenTable, index: number, findIcon: IconFinder, keyField?: string): Row {
  const { table, records, findingsByRecord } = open;
  const { fields } = table.type.bean;
  const textOf = (field: Field): string => shownValue(records[index]!.value[field.name], field);
  const keys = keyFields(table, keyField);
  const icon = fields.find((field) => isString(field.type) && isIcon(field, textOf(field)));
  const texts = fields.filter((field) => isString(field.type) && field !== icon && !keys.includes(field));
  const label = texts.find(({ name }) => LABEL_NAME.test(name)) ?? texts[0];
  return {
    index,
    key: keyOf(open, index, keyField),
    label: label ? textOf(label).slice(0, MAX_LABEL) : '',
    icon: icon && findIcon(textOf(icon)) && textOf(icon),
    hasProblem: findingsByRecord.has(index),
  };
}

/** The returned function caches each table's searchable text until the table's records change. */
export function createRowLister(findIcon: IconFinder): (open: OpenTable, query: RowQuery) => Rows {
  const searchable = new WeakMap<readonly TableRecord[], string[]>();

  function textsOf({ table, records }: OpenTable): string[] {
    if (!searchable.has(records)) {
      const fields = new Map(table.type.bean.fields.map((field) => [field.name, field]));
      const textOf = ({ value }: TableRecord): string =>
        Object.keys(value)
          .map((name) => shownValue(value[name], fields.get(name)))
          .join('\n')
          .toLowerCase();
      searchable.set(records, records.map(textOf));
    }
    return searchable.get(records)!;
  }

  return (open, { filter, onlyProblems, from, keyField }) => {
    const words = Array.from(new Set(filter.toLowerCase().match(/\S+/g)));
    const texts = words.length > 0 ? textsOf(open) : [];
    const found = Array.from(open.records.keys()).filter(
      (index) =>
        (!onlyProblems || open.findingsByRecord.has(index)) &&
        words.every((word) => texts[index]!.includes(word)),
    );
    const rows = found
      .slice(from, from + ROWS_PER_ANSWER)
      .map((index) => rowOf(open, index, findIcon, keyField));
    return { filter, total: found.length, from, rows };
  };
}

/** A key that no record has: the highest number plus one, an unused item, or the last text with a new number. */
export function suggestKey({ table, records }: OpenTable): string {
  const field = primaryField(table);
  const type = field?.type;
  const taken = new Set(records.map(({ value }) => shownValue(field && value[field.name], field)));
  if (type?.kind === 'enum') return type.enum.items.find(({ name }) => !taken.has(name))?.name ?? '';
  if (type && !isString(type)) {
    const numbers = Array.from(taken).filter((key) => /^\d+$/.test(key));
    return String(numbers.map(BigInt).reduce((highest, key) => (key > highest ? key : highest), 0n) + 1n);
  }
  const [, stem = '', digits = ''] = /^(.*?)(\d{0,15})$/s.exec(Array.from(taken).at(-1) ?? 'new')!;
  for (let number = Number(digits || 1) + 1; ; number++) {
    const key = digits ? stem + String(number).padStart(digits.length, '0') : `${stem}_${number}`;
    if (!taken.has(key)) return key;
  }
}
