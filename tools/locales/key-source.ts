import { codeVersion } from '../io/cache/code-version.ts';
import { isError, type Fault } from '../io/faults.ts';
import { createFileCache } from '../io/files.ts';
import type { TextKeySource } from '../io/text-key-source.ts';
import { listMessages } from './messages.ts';
import { checkSource, readCatalog, rootsOf, type LocaleSource, type Texts } from './read-catalog.ts';

export interface LocalesOption {
  /** The locale sheets, or their path. A `text` field may hold only their keys. */
  locales?: LocaleSource | string;
  /** Also applies to `locales`, if that is a path. */
  encoding?: string;
}

export const localeSourceOf = ({ locales, encoding }: LocalesOption): LocaleSource | undefined =>
  typeof locales === 'string' ? { source: locales, encoding } : locales;

/** The keys that a `text` field may hold. */
export const keysOf = (texts: Texts): Set<string> =>
  new Set([...texts.keys(), ...listMessages(texts).keys()]);

/** The keys of the locale sheets, for the table compiler. Undefined if `locales` is not set. */
export function localeKeySource(options: LocalesOption): TextKeySource | undefined {
  const locales = localeSourceOf(options);
  if (!locales) return undefined;
  checkSource(locales);
  const startRun = createFileCache(locales.encoding);
  return {
    readKeys(faults, { unsaved, tracer }) {
      const files = startRun(unsaved);
      const found: Fault[] = [];
      const { texts } = readCatalog(tracer?.trace(files) ?? files, locales, found);
      const errors = found.filter(isError);
      for (const error of errors) faults.push(error);
      // A sheet with an error may lack keys. Report only that error, and not every use of those keys.
      return errors.length > 0 ? undefined : keysOf(texts);
    },
    roots: () => rootsOf(locales),
    cacheKey: () => [codeVersion(import.meta.url), locales, rootsOf(locales)],
  };
}
