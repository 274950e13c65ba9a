import { HudError, quote } from '../core/hud-error.ts';
import { createListeners } from '../core/listeners.ts';
import { createRuntime, type Runtime } from '../core/runtime.ts';
import { createStoredValue } from '../core/storage.ts';
import { createI18next, NAMESPACE } from './create-i18next.ts';
import { isLanguageTag, matchLanguage } from './match-language.ts';
import { createPackLoader } from './pack-loader.ts';
import { preparePack, type Pack } from './packs.ts';
import type { LoadResult, Localization, LocalizationOptions, SwitchResult } from './types.ts';

const DONE = { status: 'done' } as const;

export function createLocalization(
  options: LocalizationOptions,
  { report }: Runtime = createRuntime(options),
): Localization {
  const { defaultLanguage, storage, systemLanguages = globalThis.navigator?.languages ?? [] } = options;
  const languages = listLanguages(options);
  const builtIn = new Map(
    Object.entries(options.builtIn ?? {}).map(([tag, pack]) => [tag, preparePack(pack, tag)]),
  );
  const loader = createPackLoader(options.load);
  const loaded = new Map<string, Pack>();
  const listeners = createListeners(report);
  const saved = createStoredValue(
    { storage, key: 'visor:language', version: 1, isValid: (data) => typeof data === 'string' },
    report,
  );

  const preferences = [saved.read() ?? [], systemLanguages].flat();
  let language = preferences.map((tag) => matchLanguage(tag, languages)).find(Boolean) ?? defaultLanguage;
  let revision = 0;
  let mayLoad = false;
  let settleSwitch: ((result: SwitchResult) => void) | undefined;

  const i18next = createI18next(language, defaultLanguage);
  const { changeLanguage } = i18next;
  const inUse = (): string[] => [...new Set([language, defaultLanguage])];

  function publish(): void {
    for (const tag of languages) {
      if (!inUse().includes(tag)) loaded.delete(tag);
      i18next.store.data[tag] = { [NAMESPACE]: { ...builtIn.get(tag), ...loaded.get(tag) } };
    }
    revision++;
    // Also for an unchanged language: this is what renders `useTranslation` again.
    void changeLanguage(language);
    listeners.emit();
  }

  function fail(error: unknown): LoadResult {
    report(error);
    return { status: 'failed', error };
  }

  function setLanguage(wanted: string): Promise<SwitchResult> {
    const next = matchLanguage(wanted, languages);
    if (!next) return Promise.resolve(fail(unknownLanguage(wanted, languages)));

    return new Promise((settle) => {
      settleSwitch?.({ status: 'superseded' });
      settleSwitch = settle;
      const isLatest = (): boolean => settleSwitch === settle;

      function commit(tag: string, pack?: Pack): void {
        if (!isLatest()) return;
        if (pack) loaded.set(tag, pack);
        language = tag;
        saved.update(() => tag);
        settle(DONE);
        publish();
      }

      if (!mayLoad || loaded.has(next)) return commit(next);
      loader.fetch(next).then(
        (pack) => commit(next, pack),
        (error: unknown) => isLatest() && settle(fail(error)),
      );
    });
  }

  async function loadPacks(): Promise<LoadResult> {
    mayLoad = true;
    loader.refresh();
    const outcomes = await Promise.allSettled(
      inUse().map(async (tag) => loaded.set(tag, await loader.fetch(tag))),
    );
    publish();
    return outcomes.flatMap((outcome) => ('reason' in outcome ? fail(outcome.reason) : []))[0] ?? DONE;
  }

  function translate(key: string, values = {}): string {
    // Under `replace`, a value called `lng` or `ns` is not taken for an option.
    const replace: { count?: number; context?: string } = { ...values };
    return i18next.t(key, { replace, count: replace.count, context: replace.context });
  }

  // Code written for react-i18next switches through the instance, and must get its pack too.
  i18next.changeLanguage = async (wanted = language, callback) => {
    const result = await setLanguage(wanted);
    callback?.(result.status === 'failed' ? result.error : null, i18next.t);
    return i18next.t;
  };
  publish();

  return {
    get language() {
      return language;
    },
    get revision() {
      return revision;
    },
    languages,
    i18next,
    t: (key, ...[values]) => translate(String(key), values),
    phrase: translate,
    loadPacks,
    setLanguage,
    subscribe: listeners.add,
  };
}

function listLanguages({ defaultLanguage, builtIn = {}, languages }: LocalizationOptions): readonly string[] {
  const named = [defaultLanguage, ...Object.keys(builtIn)];
  const listed = [...new Set(languages ?? named)];
  for (const tag of [...listed, ...named]) {
    if (!isLanguageTag(tag)) {
      throw new HudError(
        'invalid-language',
        `${quote(tag)} is no language tag. Write it like "en" or "zh-Hans".`,
      );
    }
    if (!listed.includes(tag)) throw unknownLanguage(tag, listed);
  }
  return listed;
}

function unknownLanguage(tag: string, languages: readonly string[]): HudError {
  const known = languages.map(quote).join(', ');
  return new HudError('unknown-language', `${quote(tag)} is none of ${known}. Add it to "languages".`);
}
