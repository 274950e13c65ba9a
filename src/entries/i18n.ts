export {
  createLocalization,
  type LoadResult,
  type Localization,
  type LocalizationOptions,
  type Pack,
  type SwitchResult,
  type TextKey,
  type TextValues,
} from '../i18n/index.ts';
export {
  LocalizationProvider,
  Text,
  useLocalization,
  type LocalizationProviderProps,
  type TextProps,
} from '../i18n/react/index.ts';
