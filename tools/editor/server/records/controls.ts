import {
  concreteBeans,
  isNumeric,
  isString,
  refTargets,
  typeTag,
  type Field,
  type RefTarget,
  type Type,
} from '../../../tables/definitions/definitions.ts';
import { INTEGER_RANGES } from '../../../tables/records/numbers.ts';
import { IMAGE_ENDING } from '../files/icons.ts';
import type { Choice, Control } from '../../protocol.ts';
import type { EditableInfo } from './editable.ts';

const ICON_NAME = /icon|image|sprite|portrait|avatar|thumb|picture|(^|_)(img|pic)($|_)/i;

export function isIcon({ name, type }: Field, text: string): boolean {
  return isString(type) && (ICON_NAME.test(name) || IMAGE_ENDING.test(text));
}

/** Such as `list of int · range=[1,9]`. */
export function describe(type: Type): string {
  const name =
    type.kind === 'list'
      ? `list of ${describe(type.element)}`
      : type.kind === 'map'
        ? `map of ${describe(type.key)} to ${describe(type.value)}`
        : type.kind === 'enum'
          ? type.enum.name
          : type.kind === 'bean'
            ? type.bean.name
            : type.kind;
  return [name + (type.isNullable ? '?' : ''), ...type.validators.map(({ text }) => text)].join(' · ');
}

/** The tables that this value refers to, if it is one key or a list of keys with a separator. */
export function targetsOf({ type, separator, isCode }: EditableInfo): readonly RefTarget[] {
  if (!type || isCode) return [];
  return refTargets(type.kind === 'list' && separator ? type.element : type);
}

export const isInteger = ({ kind }: Type): boolean => kind in INTEGER_RANGES;

/** The items of an enum, or the values that a `set` validator allows. */
function choicesOf(type: Type): Choice[] | undefined {
  const allowed = type.validators.find((validator) => validator.kind === 'set')?.values;
  if (type.kind !== 'enum')
    return allowed && Array.from(allowed, (name) => ({ name, note: '', spellings: [name] }));
  return type.enum.items
    .filter(({ value }) => type.enum.isFlags || (allowed?.has(`${value}`) ?? true))
    .map(({ name, alias, value, comment }) => ({
      name,
      note: alias || comment,
      spellings: [name, alias, String(value)].filter(Boolean),
    }));
}

/** `text` is a value that it holds, which may show that it names an image. */
export function controlFor(editable: EditableInfo, text: string): Control {
  const { type, field, subtypesOf, separator } = editable;
  if (!type) {
    const choices = concreteBeans(subtypesOf!).map((bean) => {
      const name = typeTag(subtypesOf!, bean);
      return {
        name,
        note: bean.alias,
        spellings: [name, bean.name, bean.fullName, bean.alias].filter(Boolean),
      };
    });
    return { kind: 'choice', choices };
  }
  const targets = targetsOf(editable).map((target) => ({
    table: target.table.output,
    field: target.field.name,
  }));
  if (targets.length > 0)
    return { kind: 'reference', targets, separator: type.kind === 'list' ? separator : undefined };
  if (editable.isCode) return { kind: 'code' };
  if (type.kind === 'bool') return { kind: 'bool' };
  const choices = choicesOf(type.kind === 'list' && separator ? type.element : type);
  if (choices && type.kind === 'list') return { kind: 'flags', choices, separator: separator! };
  if (choices && type.kind === 'enum' && type.enum.isFlags)
    return { kind: 'flags', choices, separator: type.tags.get('sep')?.[0] ?? '|' };
  if (choices) return { kind: 'choice', choices };
  if (isNumeric(type)) return { kind: 'number', isInteger: isInteger(type) };
  if (field && isIcon(field, text)) return { kind: 'icon' };
  return { kind: isString(type) ? 'text' : 'line' };
}
