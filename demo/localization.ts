import type { Language } from './generated/locales.ts';
import { createBundledLocalization } from './generated/localization.js';

/** Each in its own words, so that a player can always find theirs. The translations are model-made. */
export const LANGUAGE_NAMES: Record<Language, string> = {
  en: 'English',
  'zh-Hans': '简体中文',
  'zh-Hant': '繁體中文',
  ar: 'العربية',
};

/** The texts of locales/texts.csv. Save it while the game runs, and they follow. */
export const l10n = createBundledLocalization();
