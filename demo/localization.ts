import { createLocalization } from 'visor-hud/i18n';

/** Each in its own words, so that a player can always find theirs. */
export const LANGUAGE_NAMES = { en: 'English', 'zh-Hans': '简体中文' };

export const l10n = createLocalization({
  defaultLanguage: 'en',
  languages: Object.keys(LANGUAGE_NAMES),
  load: async (language) => (await import(`../locales/${language}.json`)).default,
});
