import { isValidElement } from 'react';
import { isolateControls } from '../bidi.ts';
import type { TextValues } from '../keys.ts';
import { markElement, parseMarked, withoutMarkers, type RichPart } from '../markup.ts';
import { replacePlaceholders } from '../placeholders.ts';

/** Fills a text that i18next does not translate. Its values are shown as they are, without their formats. */
export function fillMarked(marked: string, values: TextValues = {}): RichPart[] {
  const filled = replacePlaceholders(marked, ({ name, written }) => {
    const value: unknown = Object.hasOwn(values, name) ? values[name as never] : undefined;
    if (value === undefined) return written;
    if (isValidElement(value)) return markElement(name);
    return withoutMarkers(isolateControls(`${(value as string | null) ?? ''}`));
  });
  return parseMarked(filled);
}
