export { createLocalization } from './create-localization.ts';
export type { Pack } from './packs.ts';
export type {
  LoadResult,
  Localization,
  LocalizationOptions,
  SwitchResult,
  TextKey,
  TextValues,
} from './types.ts';
