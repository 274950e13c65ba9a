'use client';

export { createLocalization } from '../ui/i18n/create-localization.ts';
export type { PlainTextKey, TextArguments, TextKey, TextValue, TextValues } from '../ui/i18n/keys.ts';
export type { RichPart, RichTag } from '../ui/i18n/markup.ts';
export type { MissingText } from '../ui/i18n/missing.ts';
export type { Pack } from '../ui/i18n/packs.ts';
export { pseudoLocalize } from '../ui/i18n/pseudo.ts';
export {
  useLocalization,
  type TagRenderer,
  type TagRenderers,
} from '../ui/i18n/react/localization-context.ts';
export {
  LocalizationProvider,
  type LocalizationProviderProps,
} from '../ui/i18n/react/localization-provider.tsx';
export { Localize, type LocalizeProps } from '../ui/i18n/react/localize.tsx';
export { Phrase, Text, type PhraseProps, type TextProps } from '../ui/i18n/react/text.tsx';
export type { LoadResult, Localization, LocalizationOptions, SwitchResult } from '../ui/i18n/types.ts';
export { PhraseElement, type PhraseElementProps } from '../ui/i18n/react/phrase-element.tsx';
export { RichText, type RichTextProps } from '../ui/i18n/react/rich-text.tsx';
export { Typewriter, type TypewriterProps } from '../ui/i18n/react/typewriter.tsx';
