import { TYPE_KEYS } from '../../../tables/records/compounds.ts';
import {
  concreteBeans,
  findSubtype,
  isAbstract,
  isNumeric,
  isScalar,
  typeTag,
  type Bean,
  type BeanType,
  type Type,
} from '../../../tables/definitions/definitions.ts';
import { parseJson } from '../../../tables/trees/json.ts';
import { itemNamed, TreeError, type Tree } from '../../../tables/trees/tree.ts';
import { lineEndOf } from '../files/json-text.ts';
import { decline } from '../refusal.ts';
import { byId, startingText, type Editable, type Editables } from './editable.ts';

const JSON_NUMBER = /^-?(0|[1-9]\d*)(\.\d+)?(e[+-]?\d+)?$/i;

function checkedJson(typed: string): string {
  try {
    const { start = 0, end = 0, items, kind } = parseJson(typed);
    // Drop the surrounding text, since a trailing comment would comment out the rest of the line in the file.
    if (items) return typed.slice(start, end);
    return kind === 'null' ? 'null' : decline('Expected a JSON list or object.');
  } catch (error) {
    if (error instanceof TreeError) decline(error.message);
    throw error;
  }
}

/** A number keeps the digits that were typed. A number that was in quotes stays in quotes. */
function toJson(typed: string, type: Type | undefined, earlier?: Tree): string {
  const bare = typed.trim();
  if (!type) return JSON.stringify(bare);
  if (type.isNullable && (typed === '' || (bare === '' && !isScalar(type)))) return 'null';
  if (!isScalar(type)) return checkedJson(bare || (type.kind === 'bean' ? '{}' : '[]'));
  if (type.kind === 'bool' && /^(true|false)$/.test(bare)) return bare;
  const isNumber = (isNumeric(type) || type.kind === 'enum') && JSON_NUMBER.test(bare);
  const wasQuoted = earlier?.kind === 'string' && JSON_NUMBER.test(earlier.text);
  return isNumber && !wasQuoted ? bare : JSON.stringify(typed);
}

/**
 * The initial JSON for a field of a new record. `above` holds the enclosing beans, to stop recursion in a recursive
 * bean.
 */
export function startingJson(type: Type, above: readonly Bean[] = []): string {
  if (type.isNullable) return 'null';
  if (type.kind !== 'bean') return toJson(startingText(type), type);
  const actual = concreteBeans(type.bean).find((bean) => !above.includes(bean));
  if (!actual) return '{}';
  const properties = [
    ...(isAbstract(type.bean) ? [`"$type": ${JSON.stringify(typeTag(type.bean, actual))}`] : []),
    ...actual.fields
      .filter((field) => !field.type.isNullable)
      .map((field) => `${JSON.stringify(field.name)}: ${startingJson(field.type, [...above, actual])}`),
  ];
  return `{ ${properties.join(', ')} }`;
}

/** One editable value for each field. A nested bean is expanded into its fields, and a container is edited as JSON. */
export function jsonEditables(record: Tree, recordType: BeanType, fileText: string): Editables {
  function editableAt(
    keys: string[],
    item: Tree | undefined,
    about: Omit<Editable, 'id' | 'read' | 'encode'>,
  ): Editable {
    const written = item?.items ? fileText.slice(item.start, item.end).replaceAll('\r\n', '\n') : item?.text;
    return {
      ...about,
      id: keys.join('.'),
      keys,
      read: () => (item?.kind === 'null' ? '' : (written ?? '')),
      encode: (typed) => toJson(typed, about.type, item).replace(/\r?\n/g, () => lineEndOf(fileText)),
    };
  }

  function beanEditables({ bean }: BeanType, tree: Tree, keys: string[], above: string[]): Editable[] {
    const tag = tree.items!.find(({ key }) => TYPE_KEYS.includes(key!));
    const actual = findSubtype(bean, tag?.text ?? '') ?? bean;
    const fields = actual.fields.flatMap((field) => {
      const { type, sourceNames } = field;
      const item = sourceNames.map((name) => itemNamed(tree, name)).find(Boolean);
      const [inner, path] = [
        [...keys, item?.key ?? field.name],
        [...above, field.name],
      ];
      if (type.kind === 'bean' && !type.isNullable && item?.kind === 'object')
        return beanEditables(type, item, inner, path);
      return editableAt(inner, item, {
        field,
        type,
        path,
        isNullable: type.isNullable,
        isCode: !isScalar(type),
      });
    });
    if (!isAbstract(bean)) return fields;
    return [
      editableAt([...keys, tag?.key ?? '$type'], tag, { subtypesOf: bean, isNullable: false }),
      ...fields,
    ];
  }

  return byId(beanEditables(recordType, record, [], []));
}
