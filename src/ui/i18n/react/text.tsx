import { useContext, type ReactNode } from 'react';
import { HudError } from '../../../shared/hud-error.ts';
import type { TextKey, TextValues, TextValuesProp } from '../keys.ts';
import { markTags } from '../markup.ts';
import { fillMarked } from './fill-marked.ts';
import { LocalizationContext, useLocalizationView, type TagRenderers } from './localization-context.ts';
import { renderRich } from './render-rich.tsx';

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
  /** Fills the text's placeholders. */
  values?: TextValues;
  /** Rich-text tags for this text alone, such as a link. */
  tags?: TagRenderers;
}

const AS_PHRASE = { isPhrase: true };

/** Translates a text by its wording in the default language. Without a provider, it shows that wording. */
export function Phrase({ children: source, values, tags }: PhraseProps): ReactNode {
  const view = useContext(LocalizationContext);
  if (typeof source !== 'string') {
    // If the children were joined, a player's name would become part of the key, and be read as markup.
    throw new HudError(
      'phrase-needs-string',
      `<Phrase> takes one string. Pass what varies as values: <Phrase values={{ name }}>{'Hi {{name}}'}</Phrase>.`,
    );
  }
  const text = view
    ? view.localization.rich(source, values, AS_PHRASE)
    : fillMarked(markTags(source), values);
  return renderRich(text, values, [tags, view?.tags]);
}
