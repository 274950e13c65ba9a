import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { attempt, isError, refuse, tidyFaults, type Fault } from '../faults.ts';
import { createFileCache, type Files } from '../files.ts';
import { writeOutput } from '../output/write-output.ts';
import { watchFiles, type Rebuilder } from '../watch.ts';
import { generateFiles, IDS_LINE, OPTIONS_FILE } from './generate.ts';
import { assignIds, idsFile, readIds, type Ids } from './ids.ts';
import { listMessages, measureCoverage, type Coverage } from './messages.ts';
import { checkPlaceholders } from './placeholders.ts';
import { checkSource, readCatalog, rootsOf, type LocaleSource } from './read-catalog.ts';
import { replaceFile } from './replace-file.ts';

export interface LocaleBuildOptions extends LocaleSource {
  /** The folder for the packs and the generated code. */
  out: string;
  /** Keys the packs by number, and keeps each key's number in this JSON file. Commit it. */
  ids?: string;
}

export interface LocaleBuildResult {
  /** False if any fault is an error. */
  readonly isOk: boolean;
  /** In the order of files, sheets and cells. */
  readonly faults: readonly Fault[];
  readonly defaultLanguage: string;
  /** The default language comes first. */
  readonly coverage: readonly Coverage[];
  /** Names of the files in `out` whose content changed. Empty after a failure. */
  readonly written: readonly string[];
  /** The files that it was made from. */
  readonly sourceFiles: ReadonlySet<string>;
}

export type LocaleBuilder = Rebuilder<LocaleBuildResult>;

export function createLocaleBuilder(options: LocaleBuildOptions): LocaleBuilder {
  checkSource(options);
  const out = resolve(options.out);
  const idsPath = options.ids === undefined ? undefined : resolve(options.ids);
  const startRun = createFileCache(options.encoding);

  /** The ids are stored before any pack uses them. */
  function updateIds(files: Files, file: string, keys: Iterable<string>): Ids {
    const stored = readIds(files, file);
    const lastBuild = join(out, OPTIONS_FILE);
    if (!stored && existsSync(lastBuild) && readFileSync(lastBuild, 'utf8').includes(IDS_LINE)) {
      const message =
        'This file is missing, though the last build used ids. Restore it. To number the keys afresh, delete the output folder.';
      refuse({ file }, 'bad-ids', message);
    }
    const ids = assignIds(stored ?? new Map(), keys);
    if (ids.size !== stored?.size) replaceFile(file, idsFile(ids));
    return ids;
  }

  function build(): LocaleBuildResult {
    const files = startRun();
    const faults: Fault[] = [];
    const catalog = readCatalog(files, options, faults);
    const messages = listMessages(catalog.texts);
    const needs = checkPlaceholders(catalog, messages, faults);
    const coverage = catalog.languages.map((language) =>
      measureCoverage([...messages.values()], catalog.texts, language, faults),
    );
    const ids =
      idsPath && !faults.some(isError)
        ? attempt(faults, () => updateIds(files, idsPath, messages.keys()))
        : undefined;
    const sourceFiles = new Set([...files.opened.keys(), ...(idsPath ? [idsPath] : [])]);
    const output = faults.some(isError)
      ? { written: [], faults: [] }
      : writeOutput(out, generateFiles({ ...catalog, messages, needs, ids }), {
          listName: '.visor-locales',
          sourceFiles,
          // A pack that was written by hand looks just like ours, and may hold texts that no sheet has.
          isReplaceable: () => false,
        });

    const all = tidyFaults([...faults, ...output.faults]);
    return {
      isOk: !all.some(isError),
      faults: all,
      defaultLanguage: catalog.defaultLanguage,
      coverage,
      written: output.written,
      sourceFiles,
    };
  }

  const roots = (): string[] => [...rootsOf(options), ...(idsPath && existsSync(idsPath) ? [idsPath] : [])];
  return {
    build,
    watch: (onBuild, onError) => watchFiles({ roots, out, run: () => onBuild(build()), onError }),
  };
}

/** Builds once. */
export function buildLocales(options: LocaleBuildOptions): LocaleBuildResult {
  return createLocaleBuilder(options).build();
}
