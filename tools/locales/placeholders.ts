import { findPlaceholders, replacePlaceholders, writePlaceholder } from '../../src/ui/i18n/placeholders.ts';
import { FORMATS } from '../../src/ui/i18n/values.ts';
import { errorAt, formatLocation, show, warningAt, type Fault } from '../io/faults.ts';
import { MAX_DEPTH } from '../io/limits.ts';
import { isTypo } from '../io/typos.ts';
import type { Message } from './messages.ts';
import type { Catalog } from './read-catalog.ts';
import type { Translation } from './read-rows.ts';

const NESTED = /\$t\(([^(),{}]+)([,)])/g;
/** Each of these plural forms covers a single number, so a translation may write it as a word and omit `{{count}}`. */
const EXACT_FORM = /_(zero|one|two)$/;

/** The keys that a text nests with `$t()`. */
export const nestedKeys = (text: string): string[] =>
  Array.from(text.matchAll(NESTED), ([, key]) => key!.trim());

const listPlaceholders = (names: readonly string[]): string => names.map(writePlaceholder).join(', ');

/** Reports the braces that belong to no placeholder and to no `$t()`. */
function checkBraces({ text, location }: Translation, faults: Fault[]): void {
  // `{0}` stays in the text, so that `{{0}` and `{0}}` are found below.
  const withoutNamed = replacePlaceholders(text, ({ written }) => (written.startsWith('{{') ? ' ' : written));
  const rest = withoutNamed.replace(/\$t\([^()]*\)/g, ' ');
  const unpaired = /\{\{[^\s{}]*\}?|\{[^\s{}]+\}\}/.exec(rest)?.[0];
  const single = /\{\s*([\p{L}_][\p{L}\d_.]*)\s*[,:}]/u.exec(rest)?.[1];
  if (unpaired) {
    const message = `The braces of ${show(unpaired)} do not pair up. Write a placeholder as {{name}}.`;
    faults.push(errorAt(location, 'placeholder-mismatch', message));
  } else if (single) {
    const message = `{${single}} is shown as typed. To fill in a value, write {{${single}}}.`;
    faults.push(warningAt(location, 'placeholder-mismatch', message));
  }
}

/** A game can add formats to i18next, so an unknown format is an error only if it looks like a typo of a known one. */
function checkFormats({ text, location }: Translation, faults: Fault[]): void {
  for (const { formats } of findPlaceholders(text)) {
    for (const name of formats.map((withOptions) => withOptions.split('(')[0]!.trim())) {
      const format = name.toLowerCase();
      if (FORMATS.includes(format)) continue;
      const meant = FORMATS.find((known) => isTypo(format, known));
      const advice = meant
        ? `Did you mean ${meant}?`
        : `Expected one of ${FORMATS.join(', ')}, unless the game adds it to i18next.`;
      const message = `There is no format ${show(name)}, so the value is left unformatted. ${advice}`;
      faults.push((meant ? errorAt : warningAt)(location, 'placeholder-mismatch', message));
    }
  }
}

/** Reports placeholders that are misspelt or differ between languages, and returns the names of the values that each key needs. */
export function checkPlaceholders(
  { texts, builtIn, defaultLanguage }: Catalog,
  messages: ReadonlyMap<string, Message>,
  faults: Fault[],
): Map<string, string[]> {
  const known = new Map<Translation, string[]>();
  const all = [...texts.values(), ...builtIn.values()].flatMap((row) => Array.from(row.values()));
  for (const translation of new Set(all)) {
    checkBraces(translation, faults);
    checkFormats(translation, faults);
  }

  /** The names of a text's placeholders, including those of the texts that it nests with `$t()`. */
  function namesIn(translation: Translation, language: string, depth = 0): string[] {
    if (known.has(translation) || depth > MAX_DEPTH) return known.get(translation) ?? [];
    const { text, location } = translation;
    const own = findPlaceholders(text).map(({ name }) => name);
    // Cached before recursing, to stop at texts that nest each other.
    known.set(translation, own);
    const nested = Array.from(text.matchAll(NESTED)).flatMap(([, name, end]) => {
      const key = name!.trim();
      const rowKeys = messages.get(key)?.rowKeys ?? (texts.has(key) ? [key] : undefined);
      if (!rowKeys)
        faults.push(errorAt(location, 'unknown-text', `Expected a key in $t(), found ${show(key)}.`));
      // `$t(key, …)` passes its own values to the nested text.
      if (!rowKeys || end === ',') return [];
      return rowKeys.flatMap((rowKey) => {
        const inner = texts.get(rowKey)!.get(language) ?? texts.get(rowKey)!.get(defaultLanguage);
        return inner ? namesIn(inner, language, depth + 1) : [];
      });
    });
    known.set(translation, Array.from(new Set([...own, ...nested])));
    return known.get(translation)!;
  }

  function check({ key, isPlural, rowKeys }: Message): string[] {
    const rows = rowKeys.map((rowKey) => texts.get(rowKey)!);
    const present = rows.flatMap((row) => Array.from(row.keys()));
    const source = present.includes(defaultLanguage) ? defaultLanguage : present[0];
    if (source === undefined) return isPlural ? ['count'] : [];
    const sourceTexts = rows.flatMap((row) => row.get(source) ?? []);
    const allowed = new Set([
      ...(isPlural ? ['count'] : []),
      ...sourceTexts.flatMap((sourceText) => namesIn(sourceText, source)),
    ]);
    const general = texts.get(`${key}_other`)?.get(source) ?? sourceTexts.at(-1)!;

    for (const rowKey of rowKeys) {
      const own = texts.get(rowKey)!.get(source);
      const sourceText = own ?? general;
      const isExact = isPlural && (rowKey === key || EXACT_FORM.test(rowKey));
      const isOptional = (name: string): boolean =>
        isExact &&
        (name === 'count' || (!own && !sourceTexts.every((each) => namesIn(each, source).includes(name))));
      const required = namesIn(sourceText, source).filter((name) => !isOptional(name));

      for (const [language, translation] of [...texts.get(rowKey)!, ...(builtIn.get(rowKey) ?? [])]) {
        const names = namesIn(translation, language);
        const lacking = required.filter((name) => !names.includes(name));
        const extra = names.filter((name) => !allowed.has(name));
        if (lacking.length + extra.length === 0) continue;
        const differences = [
          lacking[0] && `lacks ${listPlaceholders(lacking)}`,
          extra[0] && `adds ${listPlaceholders(extra)}`,
        ];
        const message = `The ${language} text of ${show(rowKey)} ${differences.filter(Boolean).join(' and ')}. Use the placeholders of the ${source} text in ${formatLocation(sourceText.location)}.`;
        faults.push(errorAt(translation.location, 'placeholder-mismatch', message));
      }
    }
    if (rowKeys.every((rowKey) => isPlural && rowKey.startsWith(`${key}_ordinal_`))) allowed.add('ordinal');
    return Array.from(allowed);
  }

  return new Map(Array.from(messages, ([key, message]) => [key, check(message)]));
}
