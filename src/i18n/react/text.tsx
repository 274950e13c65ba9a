import { createElement, Fragment, useContext, type ReactNode } from 'react';
import type { TextKey, TextValues, TextValuesProp } from '../keys.ts';
import { prepareText } from '../packs.ts';
import { splitTemplate } from '../template.ts';
import { LocalizationContext, useLocalizationView, type TagRenderers } from './localization-context.ts';
import { renderRich } from './rich-text.tsx';

export type TextProps<Key extends TextKey = TextKey> = TextValuesProp<Key> & {
  /** The text's key. */
  id: Key;
  /** Rich-text tags for this text alone, such as a link. */
  tags?: TagRenderers;
};

/** A text in the player's language, with no element around it. A value may be a React element. */
export function Text<Key extends TextKey>({ id, values, tags }: TextProps<Key>): ReactNode {
  const view = useLocalizationView();
  const text = view.localization.rich(id, values);
  return typeof text === 'string' ? text : renderRich(text, values, [tags, view.tags]);
}

export interface PhraseProps {
  /** The text in the default language, which is also its key. */
  children: string;
  values?: TextValues;
  /** Rich-text tags for this text alone, such as a link. */
  tags?: TagRenderers;
}

const AS_PHRASE = { isPhrase: true };

/** Translates a text by its wording in the default language. Without a provider, it shows that wording. */
export function Phrase({ children: source, values, tags }: PhraseProps): ReactNode {
  const view = useContext(LocalizationContext);
  if (view) return renderRich(view.localization.rich(source, values, AS_PHRASE), values, [tags, view.tags]);
  const template = splitTemplate(prepareText(source));
  if (!template || !values) return source;
  const pieces = template.map((piece, index) =>
    index % 2 ? (values as Record<string, ReactNode>)[piece] : piece,
  );
  return createElement(Fragment, null, ...pieces);
}
