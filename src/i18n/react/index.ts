export { useLocalization } from './localization-context.ts';
export { LocalizationProvider, type LocalizationProviderProps } from './localization-provider.tsx';
export { Text, type TextProps } from './text.tsx';
