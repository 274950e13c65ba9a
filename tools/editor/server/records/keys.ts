import { isString, refTargets, type Field, type Table } from '../../../tables/definitions/definitions.ts';
import { identityOf } from '../../../tables/records/compounds.ts';
import type { Value } from '../../../tables/records/read-context.ts';
import type { Contents, Snapshot } from '../snapshot.ts';
import type { EditableInfo } from './editable.ts';
import { namingFields } from './identity.ts';

/** A value as a designer would write it. */
export function writtenValue(value: Value, field: Field | undefined): string {
  const item = field?.type.kind === 'enum' && field.type.enum.items.find((each) => each.value === value);
  return item ? item.name : String((identityOf(value) as string | undefined) ?? '');
}

/** The field that a new record must be given. */
export const primaryField = (table: Table): Field | undefined => namingFields(table)[0];

export const isPartOfKey = ({ field, path }: EditableInfo, { indexes }: Table): boolean =>
  path?.length === 1 && (indexes[0]?.includes(field!) ?? false);

/** The record's key as text. In a table that has no key, the record's position. */
export function keyOf({ table, records, editablesOf }: Contents, index: number): string {
  const record = records[index]!;
  // A faulty key has no value, so it is given as it is written.
  const written = (field: Field): string =>
    Array.from(editablesOf(record).values())
      .find((each) => each.field === field)
      ?.read(record) ?? '';
  const parts = (table.indexes[0] ?? []).map(
    (field) => writtenValue(record.value[field.name], field) || written(field),
  );
  return parts.length > 0 ? parts.join(' + ') : `#${index + 1}`;
}

const indexes = new WeakMap<Contents, Map<Field, Map<string, number>>>();

/** The index of the first record with each value of the field, by the value as it is written. */
export function indexBy(contents: Contents, field: Field): ReadonlyMap<string, number> {
  if (!indexes.has(contents)) indexes.set(contents, new Map());
  const known = indexes.get(contents)!;
  if (!known.has(field)) {
    const found = new Map<string, number>();
    contents.records.forEach(({ value }, index) => {
      const text = writtenValue(value[field.name], field);
      if (!found.has(text)) found.set(text, index);
    });
    known.set(field, found);
  }
  return known.get(field)!;
}

/** Keys that no record has: unused keys of the table that it refers to, unused items, or ever higher numbers. */
export function* freeKeys(
  contents: Contents,
  snapshot: Snapshot,
  reserved: readonly string[] = [],
): Generator<string, undefined> {
  const field = primaryField(contents.table);
  if (!field) return;
  const { type } = field;
  const taken = new Set([...indexBy(contents, field).keys(), ...reserved]);
  const targets = refTargets(type).flatMap((target) => {
    const other = snapshot.tables.get(target.table.output)?.contents;
    return other ? Array.from(indexBy(other, target.field).keys()) : [];
  });
  const choices = type.kind === 'enum' ? type.enum.items.map(({ name }) => name) : targets;
  yield* choices.filter((key) => !taken.has(key));
  if (type.kind === 'enum') return;
  if (!isString(type)) {
    const numbers = Array.from(new Set([...taken, ...choices])).filter((key) => /^\d+$/.test(key));
    let highest = numbers.map(BigInt).reduce((most, key) => (key > most ? key : most), 0n);
    for (;;) yield String(++highest);
  }
  const [, stem = '', digits = ''] = /^(.*?)(\d{0,15})$/s.exec(Array.from(taken).at(-1) ?? 'new')!;
  for (let number = Number(digits || 1) + 1; ; number++) {
    const key = digits ? stem + String(number).padStart(digits.length, '0') : `${stem}_${number}`;
    if (!taken.has(key)) yield key;
  }
}
