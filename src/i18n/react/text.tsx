import { useContext, type ReactNode } from 'react';
import type { TextKey, TextValues, TextValuesProp } from '../keys.ts';
import { LocalizationContext, useLocalization } from './localization-context.ts';

export type TextProps<Key extends TextKey = TextKey> = { id: Key } & TextValuesProp<Key>;

/** A text in the player's language, with no element around it. */
export function Text<Key extends TextKey>({ id, values }: TextProps<Key>): ReactNode {
  return useLocalization().phrase(String(id), values);
}

export interface PhraseProps {
  /** The text in the default language, which is also its key. */
  children: string;
  values?: TextValues;
}

/** Translates a text by its wording in the default language. */
export function Phrase({ children, values }: PhraseProps): ReactNode {
  return useContext(LocalizationContext)?.localization.phrase(children, values) ?? children;
}
