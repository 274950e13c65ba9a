export { useLocalization } from './localization-context.ts';
export { LocalizationProvider, type LocalizationProviderProps } from './localization-provider.tsx';
export { Phrase, Text, type PhraseProps, type TextProps } from './text.tsx';
