import { forwardRef, useContext, type HTMLAttributes } from 'react';
import { HudError, quote } from '../../../shared/hud-error.ts';
import { isolateControls } from '../bidi.ts';
import type { TextValues } from '../keys.ts';
import { markTags, withoutMarkers } from '../markup.ts';
import { fillMarked } from './fill-marked.ts';
import { LocalizationContext, type TagRenderers } from './localization-context.ts';
import { findRenderer, renderRich } from './render-rich.tsx';

export interface RichTextProps extends HTMLAttributes<HTMLSpanElement> {
  /** The string to draw. It is not translated. `null` and `undefined` draw nothing. */
  children?: string | null;
  /** Fills the string's placeholders. A value stays text, or may be a React element. */
  values?: TextValues;
  /** Rich-text tags for this text alone, such as a link. */
  tags?: TagRenderers;
  /** The only tags that are drawn, by their names in lower case. @default every tag that has a renderer */
  allow?: readonly string[];
}

/** Draws a string, such as a mail from the server, with the rich-text tags. All else in it is shown as typed. */
export const RichText = /* @__PURE__ */ forwardRef<HTMLSpanElement, RichTextProps>(function RichText(
  { children, values, tags, allow, ...attributes },
  ref,
) {
  const tagSets = [tags, useContext(LocalizationContext)?.tags];
  const source = children ?? '';
  if (typeof source !== 'string') {
    throw new HudError(
      'rich-text-needs-string',
      `<RichText> takes one string, not ${quote(source)}. Pass what varies as values: <RichText values={{ name }}>{'Hi {{name}}'}</RichText>.`,
    );
  }
  const isTag = (name: string): boolean =>
    (allow?.includes(name) ?? true) && findRenderer(name, tagSets) !== undefined;
  const parts = fillMarked(markTags(withoutMarkers(isolateControls(source)), isTag), values);

  return (
    <span {...attributes} ref={ref} data-hud-rich-text="">
      {renderRich(parts, values, tagSets)}
    </span>
  );
});
