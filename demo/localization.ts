import { createLocalization } from 'visor-hud/i18n';

/** Each in its own words, so that a player can always find theirs. */
export const LANGUAGES = [
  { value: 'en', label: 'English' },
  { value: 'zh-Hans', label: '简体中文' },
];

export const l10n = createLocalization({
  defaultLanguage: 'en',
  languages: LANGUAGES.map(({ value }) => value),
  load: async (language) => (await import(`../locales/${language}.json`)).default,
});
