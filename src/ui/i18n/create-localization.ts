import { createListeners } from '../../shared/listeners.ts';
import { formatCompact, formatter } from '../../shared/intl.ts';
import { createLoads } from '../../shared/loads.ts';
import { createRuntime, type Runtime } from '../../shared/runtime.ts';
import { RESOLVED } from './create-i18next.ts';
import { toLookup, type Lookup } from './flat-keys.ts';
import { createInstanceSource } from './instance-source.ts';
import type { AnyKey, TextValues } from './keys.ts';
import { createLanguageChoice, listLanguages } from './language-choice.ts';
import { toPlainText } from './markup.ts';
import { checkLanguage, matchLanguage, unknownLanguage } from './match-language.ts';
import { createMissingLog } from './missing.ts';
import { createPackSource } from './pack-source.ts';
import { createAsker, toCount, type Resolution } from './through-i18next.ts';
import { createTranslator, type Translator } from './translator.ts';
import type { LoadResult, Localization, LocalizationOptions, SwitchResult } from './types.ts';
import type { Values } from './values.ts';

const DONE = { status: 'done' } as const;

export function createLocalization(
  options: LocalizationOptions,
  { report }: Runtime = createRuntime(options),
): Localization {
  const { defaultLanguage } = options;
  let languages = listLanguages(options);
  const names = new Map(Object.entries(options.ids ?? {}).map(([name, id]) => [id, name]));
  const source = options.i18next
    ? createInstanceSource(options.i18next, options, () => languages)
    : createPackSource(options, names, () => languages);
  const { i18next } = source;
  const choice = createLanguageChoice(options, report);
  const missing = createMissingLog(options.onMissing, report);
  const listeners = createListeners(report);
  const loads = createLoads(report);
  const ask = createAsker(i18next, !options.i18next);

  let language = choice.best(languages);
  let revision = 0;
  let translator: Translator;
  /** Kept while their texts are, so that a template is split once for each language. */
  const translators = new Map<string, Translator>();
  /** Set while a switch is under way. */
  let settleSwitch: ((result: SwitchResult) => void) | undefined;

  function renew(): void {
    translator =
      translators.get(language) ?? createTranslator(source, ask, language, defaultLanguage, missing);
    translators.set(language, translator);
    revision++;
  }

  function refresh(): void {
    translators.clear();
    renew();
    listeners.emit();
  }

  function publish(): void {
    // First, because i18next's own listeners may translate.
    renew();
    const published = revision;
    source.activate(language);
    for (const tag of translators.keys()) if (!source.isComplete(tag)) translators.delete(tag);
    // A team's instance emits `languageChanged`, which may have notified the listeners already.
    if (revision === published) listeners.emit();
  }

  function fail(error: unknown): LoadResult {
    report(error);
    return { status: 'failed', error };
  }

  function endSwitch(result: SwitchResult): void {
    settleSwitch?.(result);
    settleSwitch = undefined;
  }

  function switchTo(next: string, onSwitch?: (language: string) => void): Promise<SwitchResult> {
    const switching = new Promise<SwitchResult>((settle) => {
      endSwitch({ status: 'superseded' });
      settleSwitch = settle;

      function commit(keepPack?: () => void): void {
        if (settleSwitch !== settle) return;
        keepPack?.();
        if (keepPack) translators.clear();
        language = next;
        onSwitch?.(next);
        endSwitch(DONE);
        publish();
      }

      const loading = source.prepare(next);
      if (loading)
        loading.then(commit, (error: unknown) => settleSwitch === settle && endSwitch(fail(error)));
      else commit();
    });
    // Only a switch that waits for a pack is still under way.
    return settleSwitch ? loads.track(switching) : switching;
  }

  function setLanguage(wanted: string): Promise<SwitchResult> {
    const next = matchLanguage(wanted, languages);
    return next ? switchTo(next, choice.save) : Promise.resolve(fail(unknownLanguage(wanted, languages)));
  }

  function follow(code: string): void {
    const next = matchLanguage(code, languages);
    if (!next) return report(unknownLanguage(code, languages));
    if (next !== language) {
      endSwitch({ status: 'superseded' });
      choice.save((language = next));
    }
    refresh();
  }

  async function loadPacks(): Promise<LoadResult> {
    const packs = source.reload([...new Set([language, defaultLanguage])]);
    const outcomes = await Promise.allSettled(packs.map(loads.track));
    missing.clear();
    translators.clear();
    publish();
    return outcomes.flatMap((outcome) => ('reason' in outcome ? fail(outcome.reason) : []))[0] ?? DONE;
  }

  const addLanguage: Localization['addLanguage'] = (tag, pack) => {
    checkLanguage(tag);
    const isNew = !languages.includes(tag);
    if (pack) source.add(tag, pack, isNew);
    if (isNew) languages = [...languages, tag];
    translators.clear();
    publish();
    // The player may have chosen it the last time that the game ran.
    if (tag !== language && !settleSwitch && choice.best(languages) === tag) void switchTo(tag);
  };

  const nameOf = (key: string | number): string =>
    typeof key === 'string' ? key : (names.get(key) ?? `${key}`);

  /** The first key that has a text, or else the last. */
  function pickKey(keys: readonly (string | number)[], values: Values | undefined): string {
    const how = { ...values, count: toCount(values?.count), lng: values?.lng || source.codeOf(language) };
    const hasText = (key: string): boolean => {
      const { key: found, ns }: Lookup = options.i18next ? { key } : toLookup(i18next, key, how);
      return i18next.exists(found, { ...(how as Values), ...(ns && { ns }) });
    };
    return keys.map(nameOf).find(hasText) ?? nameOf(keys.at(-1) ?? '');
  }

  function translate(key: AnyKey, second?: TextValues | string, third?: TextValues): string {
    const values = typeof second === 'string' ? { defaultValue: second, ...third } : second;
    const name = Array.isArray(key) ? pickKey(key, values as Values) : nameOf(key as string | number);
    return toPlainText(translator.render(name, values, false));
  }

  // A team's own format of that name is kept.
  const formats = i18next.services.formatter;
  if (typeof formats?.format(1, 'compact', language, {}) === 'number') {
    formats.add?.('compact', (value, code = language) => formatCompact(value, code));
  }
  i18next.on(RESOLVED, (resolution: Resolution, asked: unknown, isPhrase: boolean) =>
    translator.review(resolution, asked, isPhrase),
  );
  const disconnect = source.connect({ setLanguage, follow, refresh, report });
  publish();

  return {
    get language() {
      return language;
    },
    get direction() {
      return i18next.dir(language);
    },
    get languages() {
      return languages;
    },
    get revision() {
      return revision;
    },
    i18next,
    t: translate,
    translate,
    phrase: (text, values) => toPlainText(translator.render(text, values, true)),
    rich: (key, values, how) => translator.render(nameOf(key), values, how?.isPhrase ?? false),
    formatNumber: (value, format) => formatter(Intl.NumberFormat, language, format).format(value),
    formatCompact: (value) => formatCompact(value, language),
    loadPacks,
    setLanguage,
    addLanguage,
    listMissing: missing.list,
    subscribe: listeners.add,
    internal: { loads },
    dispose() {
      endSwitch({ status: 'superseded' });
      disconnect();
      choice.dispose();
      listeners.clear();
    },
  };
}
