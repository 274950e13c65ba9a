import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { createFileCache, isFolder } from '../../io/files.ts';
import { localeSourceOf, type LocalesOption } from '../../locales/key-source.ts';
import { findLocaleLayout } from '../../locales/locale-layout.ts';
import { checkSource } from '../../locales/read-catalog.ts';
import type { Sheet } from '../../sheets/sheet.ts';
import type { Table } from '../../tables/definitions/definitions.ts';
import { findTableLayout } from '../../tables/headers/table-layout.ts';
import type { TableOptions } from '../../tables/options.ts';
import { loadConfig } from '../../tables/project/config.ts';
import { loadProject } from '../../tables/project/load-project.ts';
import type { Source } from '../../tables/records/sources.ts';
import type { Resolution } from '../protocol.ts';
import { createDocuments, type Document, type Documents } from './files/documents.ts';
import type { Draft } from './files/draft.ts';
import { realPath } from './files/folder.ts';
import { createHistory, type Change, type Direction, type History } from './files/history.ts';
import { createIconFinder, type IconFinder } from './files/icons.ts';
import { createJournal, type Journal } from './files/journal.ts';
import { createVersions, type Versions } from './files/versions.ts';
import { decline } from './refusal.ts';
import { startCompiling, type Contents, type OpenTable, type Snapshot } from './snapshot.ts';

/** The new version of each file that an edit changes. */
export type Drafts = ReadonlyMap<Document, Draft>;

/** The source folder with its unsaved edits. The server holds the edits, so that closing the page loses none. */
export interface Workspace {
  readonly folder: string;
  readonly documents: Documents;
  readonly history: History;
  readonly journal: Journal;
  readonly versions: Versions;
  /** With the unsaved edits. */
  readonly snapshot: Snapshot;
  /** Without them. */
  readonly baseline: Snapshot;
  readonly revision: number;
  /** The documents whose edits come from an earlier run, until the user has kept or discarded them. */
  readonly restored: Set<Document>;
  /** Whether the options drop records by their tags. */
  readonly hidesRecords: boolean;
  readonly findIcon: IconFinder;
  /** The files and folders to watch. */
  roots(): string[];
  table(id: string): OpenTable;
  /** The table's sheets and JSON files, including those that have no records. */
  sourcesOf(table: Table): Source[];
  /**
   * Runs `work`, which may call `apply` several times, as one step of undo. If it throws, nothing has changed.
   * `describe` is called afterwards.
   */
  change<Result>(work: () => Result, describe: (result: Result) => Omit<Change, 'keepsPositions'>): Result;
  /** Compiles the new versions. Refuses them unless only the tables in `growth` gain or lose records, and that many. */
  apply(drafts: Drafts, growth?: ReadonlyMap<string, number> | 'any'): void;
  /** Runs `work`, and then takes back what it applied. */
  tryOut<Result>(work: () => Result): Result;
  undoOrRedo(direction: Direction): ReturnType<History['undoOrRedo']>;
  /** Loads and merges what changed on disk. `choices` decides conflicts. */
  reload(choices?: Readonly<Record<string, Resolution>>): void;
  save(): void;
}

const LOST_RECORD = 'A record would no longer be read as one of its own, so the change was not made.';

const resolved = (path: string): string => (existsSync(path) ? realPath(resolve(path)) : path);

export function createWorkspace(options: TableOptions & LocalesOption): Workspace {
  const source = resolved(options.source);
  const folder = isFolder(source) ? source : dirname(source);
  const givenLocales = localeSourceOf(options);
  if (givenLocales) checkSource(givenLocales);
  const locales = givenLocales && { ...givenLocales, source: resolved(givenLocales.source) };
  const versions = createVersions(
    (sheet) => (contentsWith(sheet)?.missing ? findLocaleLayout : findTableLayout)(sheet),
    (sheet) => {
      const table = contentsWith(sheet)?.table;
      return table && (table.indexes[0] ?? []).map(({ name }) => name);
    },
  );
  const roots = locales ? [folder, locales.source] : [folder];
  const documents = createDocuments({ folder, roots, encoding: options.encoding, versions });
  const compiling = startCompiling(
    { ...options, source, allGroups: options.target === undefined },
    locales,
    documents,
    folder,
  );
  const history = createHistory(versions);
  const journal = createJournal(folder, documents);
  let snapshot = compiling.takeSnapshot('current');
  let baseline = snapshot;
  let revision = 0;
  let findIcon = createIconFinder(folder);
  /** What the change in progress has replaced. */
  let pending = { before: new Map<Document, Draft>(), keepsPositions: true };
  const restored = new Set(journal.restore());

  function contentsWith({ file, name }: Sheet): Contents | undefined {
    const holdsSheet = ({ grids, files }: Contents): boolean =>
      grids.length > 0
        ? grids.some(({ sheet }) => sheet.file === file && sheet.name === name)
        : files.includes(file);
    return Array.from(snapshot.tables.values(), ({ contents }) => contents).find(holdsSheet);
  }

  function publish(): void {
    const unsaved = documents.unsaved();
    if (unsaved.length === 0) baseline = snapshot;
    for (const document of restored) if (!unsaved.includes(document)) restored.delete(document);
    journal.write();
    revision++;
  }

  function compileAll(): void {
    if (documents.unsaved().length > 0) baseline = compiling.takeSnapshot('saved', baseline);
    snapshot = compiling.takeSnapshot('current', snapshot);
  }

  /** An edit may have ended a conflict, and the version on disk is then still to be loaded. */
  function finishEdit(): void {
    if (documents.hasConflicts() && documents.refresh()) compileAll();
    publish();
  }

  function reload(choices?: Readonly<Record<string, Resolution>>): void {
    findIcon = createIconFinder(folder);
    documents.refresh(choices);
    compileAll();
    publish();
  }

  function apply(drafts: Drafts, growth?: ReadonlyMap<string, number> | 'any'): void {
    if (drafts.size === 0) return;
    for (const [document, draft] of drafts) {
      // This throws if a workbook cannot take the change. The compiler would report that as a fault of the file.
      if (draft.exists) draft.parsed();
      if (!pending.before.has(document)) pending.before.set(document, document.current);
      document.current = draft;
    }
    pending.keepsPositions &&= !growth;
    const earlier = snapshot;
    snapshot = compiling.takeSnapshot('current', earlier, !growth);
    if (growth === 'any') return;
    // Other tables that read the same file gain and lose records with it.
    const checked = growth ? Array.from(growth.keys()) : Array.from(earlier.tables.keys());
    const sizeIn = ({ tables }: Snapshot, id: string): number | undefined =>
      tables.get(id)?.contents.records.length;
    if (checked.some((id) => sizeIn(snapshot, id) !== sizeIn(earlier, id)! + (growth?.get(id) ?? 0)))
      decline(LOST_RECORD);
  }

  /** Runs `work` with its own record of what it replaces, and takes that back unless `keep` says otherwise. */
  function isolate<Result>(work: () => Result, keep?: (result: Result) => void): Result {
    const outer = { pending, snapshot };
    pending = { before: new Map(), keepsPositions: true };
    let isKept = false;
    try {
      const result = work();
      keep?.(result);
      isKept = keep !== undefined;
      return result;
    } finally {
      if (!isKept) {
        for (const [document, draft] of pending.before) document.current = draft;
        snapshot = outer.snapshot;
      }
      pending = outer.pending;
    }
  }

  if (restored.size > 0) reload();

  return {
    folder,
    documents,
    history,
    journal,
    versions,
    restored,
    hidesRecords: Boolean(options.includeTags?.length || options.excludeTags?.length),
    get snapshot() {
      return snapshot;
    },
    get baseline() {
      return baseline;
    },
    get revision() {
      return revision;
    },
    findIcon: (text) => findIcon(text),
    roots: compiling.roots,
    table: (id) => snapshot.tables.get(id) ?? decline(`There is no table ${JSON.stringify(id)}.`, 404),
    sourcesOf(table) {
      const files = createFileCache(options.encoding)(documents.view('current', new Set()));
      const config = loadConfig(files, source);
      const xargs = { ...config.xargs, ...options.xargs };
      return loadProject(files, { ...config, xargs }, [], () => {}).open(table.output, []);
    },
    apply,
    tryOut: (work) => isolate(work),
    change: (work, describe) =>
      isolate(work, (result) => {
        const { before, keepsPositions } = pending;
        if (before.size === 0) return;
        const recipes = new Map(Array.from(before, ([document, { recipe }]) => [document, recipe]));
        history.push({ ...describe(result), keepsPositions }, recipes);
        finishEdit();
      }),
    undoOrRedo(direction) {
      const change = history.undoOrRedo(direction);
      if (!change) return undefined;
      snapshot = compiling.takeSnapshot('current', snapshot, change.keepsPositions);
      finishEdit();
      return change;
    },
    reload,
    save() {
      if (documents.refresh()) compileAll();
      try {
        documents.save();
        history.endGroup();
      } finally {
        // A workbook's formulas may have other results once it is written.
        snapshot = compiling.takeSnapshot('current', snapshot, true);
        publish();
      }
    },
  };
}
