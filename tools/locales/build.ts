import { existsSync, readFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { createBuildCache, type CacheOptions } from '../io/cache/build-cache.ts';
import { attempt, isError, refuse, normalizeFaults, type Fault } from '../io/faults.ts';
import { createFileCache, type Files } from '../io/files.ts';
import { hashOf } from '../io/hash.ts';
import { withFileLock } from '../io/lock.ts';
import { watchFiles } from '../io/watch-files.ts';
import type { Progress } from '../io/progress.ts';
import {
  MAX_ATTEMPTS,
  writeOutput,
  type OutputOptions,
  type WriteOptions,
  type WriteResult,
} from '../io/write-output.ts';
import { hasSheets } from '../sheets/read-sheets.ts';
import type { Rebuilder } from '../io/rebuilder.ts';
import { generateFiles, IDS_LINE, OPTIONS_FILE } from './generate.ts';
import { updateIds } from './ids.ts';
import { checkCatalog } from './check-catalog.ts';
import type { Coverage } from './coverage.ts';
import { checkSource, readCatalog, rootsOf, type LocaleSource } from './read-catalog.ts';

export interface LocaleBuildOptions extends LocaleSource, OutputOptions, CacheOptions {
  /** Keys the packs by number, and keeps each key's number in this JSON file. Commit it. */
  ids?: string;
  onProgress?: (progress: Progress) => void;
}

export interface LocaleBuildResult {
  /** False if any fault is an error. */
  readonly isOk: boolean;
  /** In the order of files, sheets and cells. */
  readonly faults: readonly Fault[];
  readonly defaultLanguage: string;
  /** The default language comes first. */
  readonly coverage: readonly Coverage[];
  /** Names of the files in `out` whose content changed. Empty after a failure, unless its rollback failed too. */
  readonly written: readonly string[];
  /** The source files that were read. */
  readonly sourceFiles: ReadonlySet<string>;
  /** True if nothing had changed since the last run. */
  readonly isCached: boolean;
}

export type LocaleBuilder = Rebuilder<LocaleBuildResult>;

type Model = Parameters<typeof generateFiles>[0];

/** Reports each sheet as it is read. */
function withProgress(files: Files, onProgress: (progress: Progress) => void): Files {
  const listed = new Set<string>();
  let done = 0;
  return {
    opened: files.opened,
    list(path) {
      const listing = files.list(path);
      for (const file of listing.filter(hasSheets)) listed.add(file);
      return listing;
    },
    read(file, parser) {
      if (listed.has(file) && !files.opened.has(file))
        onProgress({ name: basename(file), done: done++, total: listed.size });
      return files.read(file, parser);
    },
  };
}

/** The ids file has its own lock, since builds with different output folders may share it. */
function writeWithIds(model: Model, file: string, options: WriteOptions): WriteResult {
  const faults: Fault[] = [];
  function write(): WriteResult {
    const lastBuild = join(options.out, OPTIONS_FILE);
    if (!existsSync(file) && existsSync(lastBuild) && readFileSync(lastBuild, 'utf8').includes(IDS_LINE)) {
      const message =
        'This file is missing, though the last build used ids. Restore it. To number the keys afresh, delete the output folder.';
      refuse({ file }, 'bad-ids', message);
    }
    const { ids, content, changes } = updateIds(file, model.messages.keys());
    const files = generateFiles({ ...model, ids });
    const result = writeOutput(() => ({ files, prerequisites: changes }), options);
    return { ...result, hashes: result.hashes && new Map(result.hashes).set(file, hashOf(content)) };
  }
  return attempt(faults, () => withFileLock(file, write)) ?? { written: [], faults };
}

function writePacks(model: Model, idsPath: string | undefined, options: WriteOptions): WriteResult {
  if (idsPath) return writeWithIds(model, idsPath, options);
  const files = generateFiles(model);
  return writeOutput(() => ({ files }), options);
}

export function createLocaleBuilder(options: LocaleBuildOptions): LocaleBuilder {
  checkSource(options);
  const { takeOver, onProgress = () => {} } = options;
  const out = resolve(options.out);
  const idsPath = options.ids === undefined ? undefined : resolve(options.ids);
  const startRun = createFileCache(options.encoding);
  const cache = createBuildCache<LocaleBuildResult>(import.meta.url, options);

  function buildUncached(settings: unknown, tries = 1): LocaleBuildResult {
    cache.tracer.reset();
    const files = withProgress(cache.tracer.trace(startRun()), onProgress);
    const faults: Fault[] = [];
    const catalog = readCatalog(files, options, faults);
    const { messages, needs, coverage } = checkCatalog(catalog, faults);
    const sourceFiles = new Set([...files.opened.keys(), ...(idsPath ? [idsPath] : [])]);
    const dependencies = cache.tracer.dependencies();
    const output: WriteResult = faults.some(isError)
      ? { written: [], faults: [] }
      : writePacks({ ...catalog, messages, needs, ids: undefined }, idsPath, {
          out,
          takeOver,
          listName: '.visor-locales',
          sourceFiles,
          sources: catalog.sources,
          dependencies,
        });
    if (output.isOutdated && tries < MAX_ATTEMPTS) return buildUncached(settings, tries + 1);

    const all = normalizeFaults([...faults, ...output.faults]);
    const result = {
      isOk: !all.some(isError),
      faults: all,
      defaultLanguage: catalog.defaultLanguage,
      coverage,
      written: output.written,
      sourceFiles,
      isCached: false,
    };
    const cached = { ...result, faults: normalizeFaults(faults), written: [], isCached: true };
    if (output.hashes) cache.save(settings, cached, dependencies, output.hashes);
    return result;
  }

  function build(): LocaleBuildResult {
    const settings = rootsOf(options);
    return cache.load(settings) ?? buildUncached(settings);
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
