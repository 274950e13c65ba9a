import type { TextValues } from './keys.ts';
import { markTags } from './markup.ts';

/** Literal text at the even places, and the names of values between. */
export type Template = readonly string[];

const PLAIN_PLACEHOLDER = /\{\{(\w+)\}\}/;
const OTHER_SYNTAX = /\{|\$t\(/;
const MAY_HAVE_TAGS = /[[<]/;

/** Null for a text with more in it than plain placeholders. */
export function splitTemplate(text: string): Template | null {
  if (MAY_HAVE_TAGS.test(text) && markTags(text) !== text) return null;
  if (!OTHER_SYNTAX.test(text)) return [text];
  const template = text.split(PLAIN_PLACEHOLDER);
  return template.some((piece) => OTHER_SYNTAX.test(piece)) ? null : template;
}

/** Undefined if a value is missing, or is neither a string nor a number. */
export function fillTemplate(template: Template, values: TextValues): string | undefined {
  let text = template[0]!;
  for (let index = 1; index < template.length; index += 2) {
    const name = template[index]!;
    const value = Object.hasOwn(values, name) && (values as Record<string, unknown>)[name];
    if (typeof value !== 'string' && typeof value !== 'number') return undefined;
    text += value + template[index + 1]!;
  }
  return text;
}
