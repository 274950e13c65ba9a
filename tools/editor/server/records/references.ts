import {
  findSubtype,
  refTargets,
  typesWithin,
  type Field,
  type Table,
  type Type,
} from '../../../tables/definitions/definitions.ts';
import type { Struct, Value } from '../../../tables/records/read-context.ts';
import type { TableRecord } from '../../../tables/records/table-record.ts';
import { nestedKeys } from '../../../locales/placeholders.ts';
import type { Contents } from '../snapshot.ts';
import { TEXT_KEY } from './locale-tables.ts';

/** The values of one field of a table, as something to refer to. */
export interface Target {
  readonly contents: Contents;
  readonly field: Field;
}

export interface Reference {
  /** The field of the record that holds it. */
  readonly field: string;
  readonly type: Type;
  readonly value: Value;
}

/** Whether a value of this type is a key of the target. A `text` field refers to the locale sheets. */
const refersTo = (type: Type, { contents, field }: Target): boolean =>
  contents.missing
    ? type.kind === 'text'
    : refTargets(type).some((target) => target.table === contents.table && target.field === field);

/** Whether a value of this type can hold a key of the target, at any depth. */
export const mayRefer = (type: Type, target: Target): boolean =>
  Array.from(typesWithin([type])).some((each) => refersTo(each, target));

/** The fields of a table that others can refer to. */
export const targetsIn = (contents: Contents): Target[] =>
  Array.from(new Set(contents.table.indexes.flat()), (field) => ({ contents, field }));

function visit(type: Type, value: Value, found: (type: Type, value: Value) => void): void {
  if (value === undefined) return;
  if (type.kind === 'list') for (const item of value as Value[]) visit(type.element, item, found);
  else if (type.kind === 'map') {
    for (const pair of value as (Value[] | undefined)[]) {
      visit(type.key, pair?.[0], found);
      visit(type.value, pair?.[1], found);
    }
  } else if (type.kind === 'bean') {
    const struct = value as Struct;
    const bean = findSubtype(type.bean, (struct.$type as string | undefined) ?? '') ?? type.bean;
    for (const field of bean.fields) visit(field.type, struct[field.name], found);
  } else found(type, value);
}

/** Lists the keys of the target that a record of `from` holds. Undefined if its records can hold none. */
export function createReferenceFinder(
  from: Pick<Contents, 'missing'> & { readonly table: Table },
  target: Target,
): ((record: TableRecord) => Reference[]) | undefined {
  const { type: recordType } = from.table;
  if (from.missing) {
    const languages = recordType.bean.fields.filter(({ name }) => name !== TEXT_KEY);
    if (!target.contents.missing) return undefined;
    return ({ value }) =>
      languages.flatMap(({ name, type }) =>
        nestedKeys((value[name] as string | undefined) ?? '').map((key) => ({
          field: name,
          type,
          value: key,
        })),
      );
  }
  const referring = new Set(Array.from(typesWithin([recordType])).filter((type) => refersTo(type, target)));
  if (referring.size === 0) return undefined;
  return ({ value: struct }) => {
    const references: Reference[] = [];
    const bean = findSubtype(recordType.bean, (struct.$type as string | undefined) ?? '') ?? recordType.bean;
    for (const { name, type: fieldType } of bean.fields) {
      visit(fieldType, struct[name], (type, value) => {
        if (referring.has(type)) references.push({ field: name, type, value });
      });
    }
    return references;
  };
}
