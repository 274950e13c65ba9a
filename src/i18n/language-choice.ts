import type { ReportError } from '../core/listeners.ts';
import { createStoredValue } from '../core/storage.ts';
import { checkLanguage, matchLanguage, unknownLanguage } from './match-language.ts';
import type { LocalizationOptions } from './types.ts';

export interface LanguageChoice {
  /** The one of `languages` that the player chose, else the best for their system, else the default. */
  best(languages: readonly string[]): string;
  save(language: string): void;
}

export function createLanguageChoice(options: LocalizationOptions, report: ReportError): LanguageChoice {
  const { defaultLanguage, storage, systemLanguages = globalThis.navigator?.languages ?? [] } = options;
  const stored = createStoredValue(
    { storage, key: 'visor-hud:language', version: 1, isValid: (data) => typeof data === 'string' },
    report,
  );
  // A team's instance has already asked its own detector.
  const unchosen = [options.i18next?.language ?? [], systemLanguages].flat();
  let chosen = stored.read();

  return {
    best: (languages) =>
      [chosen ?? [], unchosen]
        .flat()
        .map((tag) => matchLanguage(tag, languages))
        .find(Boolean) ?? defaultLanguage,
    save(language) {
      chosen = language;
      stored.update(() => language);
    },
  };
}

export function listLanguages(options: LocalizationOptions): readonly string[] {
  const { defaultLanguage, builtIn = {}, languages, i18next } = options;
  const named = [defaultLanguage, ...Object.keys(builtIn)];
  const ofInstance = i18next?.options.supportedLngs || Object.keys(i18next?.store?.data ?? {});
  const listed = [
    ...new Set(languages ?? [...named, ...ofInstance.filter((tag) => !/^(cimode|dev)$/.test(tag))]),
  ];
  for (const tag of [...listed, ...named]) {
    checkLanguage(tag);
    if (!listed.includes(tag)) throw unknownLanguage(tag, listed);
  }
  return listed;
}
