import type { Fault } from '../io/faults.ts';
import { measureCoverage, type Coverage } from './coverage.ts';
import { listMessages, type Message } from './messages.ts';
import { checkPlaceholders } from './placeholders.ts';
import type { Catalog } from './read-catalog.ts';

export interface CheckedCatalog {
  readonly messages: Map<string, Message>;
  /** The names of the values that each key needs. */
  readonly needs: Map<string, string[]>;
  /** The default language comes first. */
  readonly coverage: readonly Coverage[];
}

/** Runs the checks that compare texts with each other: placeholders, plural forms and missing translations. */
export function checkCatalog(catalog: Catalog, faults: Fault[]): CheckedCatalog {
  const messages = listMessages(catalog.texts);
  const needs = checkPlaceholders(catalog, messages, faults);
  const coverage = catalog.languages.map((language) =>
    measureCoverage([...messages.values()], catalog.texts, language, faults),
  );
  return { messages, needs, coverage };
}
