import {
  concreteBeans,
  isString,
  refTargets,
  typeTag,
  type Field,
  type RefTarget,
  type Type,
} from '../../../tables/definitions/definitions.ts';
import { IMAGE_ENDING } from '../files/icons.ts';
import type { Control } from '../../form-protocol.ts';
import type { Editable } from './editable.ts';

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
export function targetsOf({ type, separator, isCode }: Editable): readonly RefTarget[] {
  if (!type || isCode) return [];
  return refTargets(type.kind === 'list' && separator ? type.element : type);
}

export function controlFor(editable: Editable): Control {
  const { type, field, subtypesOf } = editable;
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
    return { kind: 'reference', targets, separator: type.kind === 'list' ? editable.separator : undefined };
  if (editable.isCode) return { kind: 'code' };
  if (type.kind === 'bool') return { kind: 'bool' };
  if (type.kind === 'enum') {
    const choices = type.enum.items.map(({ name, alias, value, comment }) => ({
      name,
      note: alias || comment,
      spellings: [name, alias, String(value)].filter(Boolean),
    }));
    if (!type.enum.isFlags) return { kind: 'choice', choices };
    return { kind: 'flags', choices, separator: type.tags.get('sep')?.[0] ?? '|' };
  }
  if (field && isIcon(field, editable.text)) return { kind: 'icon' };
  return { kind: isString(type) ? 'text' : 'line' };
}
