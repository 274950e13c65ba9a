import * as fs from 'node:fs';
import { FaultError } from '../../../io/faults.ts';
import type { Unsaved } from '../../../io/files.ts';
import { MAX_BYTES } from '../../../io/limits.ts';
import { replaceFiles, WriteError } from '../../../io/replace-files.ts';
import { ifPossible } from '../../../io/system-error.ts';
import { refuseIfOpen } from '../../../sheets/open-elsewhere.ts';
import { hasSheets } from '../../../sheets/read-sheets.ts';
import type { Resolution } from '../../protocol.ts';
import { decline } from '../refusal.ts';
import { Draft, isJson, isSameContent, type Content } from './draft.ts';
import { isInside, nameIn, realPath } from './folder.ts';
import type { FileConflict, Versions } from './versions.ts';

/** A file that holds records. Paths that resolve to the same real file share one document. */
export interface Document {
  readonly path: string;
  /** The version on disk that the edits are based on. While there are conflicts, the disk has a later one. */
  saved: Draft;
  current: Draft;
  /** Those that are not decided yet. */
  conflicts: readonly FileConflict[];
  /** What merges have left out since the last save. */
  omissions: readonly string[];
}

export interface Documents {
  open(file: string): Document;
  unsaved(): Document[];
  hasConflicts(): boolean;
  /** Whether the path is in one of the folders that the editor may read and write. */
  isAllowed(path: string): boolean;
  /** The files as a compiler should see them. Those that are not allowed are hidden, and added to `outside`. */
  view(version: 'saved' | 'current', outside: Set<string>): Unsaved;
  /** Loads what changed on disk, and merges it with the unsaved edits. Returns whether any document changed. */
  refresh(choices?: Readonly<Record<string, Resolution>>): boolean;
  save(): void;
}

export interface DocumentOptions {
  /** Messages name files from here. */
  readonly folder: string;
  /** The files and folders that may be read and written, with their symbolic links resolved. */
  readonly roots: readonly string[];
  readonly encoding: string | undefined;
  readonly versions: Versions;
}

export const holdsRecords = (file: string): boolean => hasSheets(file) || isJson(file);

export function createDocuments({ folder, roots, encoding, versions }: DocumentOptions): Documents {
  const documents = new Map<string, Document>();
  const decisions = new Map<string, Resolution>();
  const unsaved = (): Document[] =>
    Array.from(documents.values()).filter(({ saved, current }) => !current.isSameAs(saved));
  const isAllowed = (path: string): boolean => roots.some((root) => isInside(root, path));

  /** An unreadable file counts as missing here. The compiler reports the cause. */
  function readDisk(path: string): Content {
    const stats = ifPossible(() => fs.statSync(path));
    const isReadable = stats?.isFile() && stats.size <= MAX_BYTES && isAllowed(path);
    return (isReadable && ifPossible(() => fs.readFileSync(path))) || null;
  }

  function open(file: string): Document {
    const path = realPath(file);
    if (!documents.has(path)) {
      const saved = new Draft(file, encoding, { origin: readDisk(path), steps: [] });
      documents.set(path, { path, saved, current: saved, conflicts: [], omissions: [] });
    }
    return documents.get(path)!;
  }

  function follow(document: Document): boolean {
    const { saved, current } = document;
    const content = readDisk(document.path);
    document.conflicts = [];
    if (isSameContent(content, saved.bytes())) return false;
    const disk = saved.withContent(content);
    if (current.isSameAs(saved) || current.isSameAs(disk)) document.current = disk;
    else {
      const { draft, conflicts, omissions } = versions.merge(
        { base: saved, mine: current, theirs: disk },
        decisions,
      );
      document.conflicts = conflicts.filter(({ id }) => !decisions.has(id));
      if (document.conflicts.length > 0) return false;
      for (const { id } of conflicts) decisions.delete(id);
      document.current = draft;
      document.omissions = [...document.omissions, ...omissions];
    }
    document.saved = disk;
    return true;
  }

  function write(changed: readonly Document[]): void {
    for (const { path } of changed) {
      if (!isAllowed(path))
        decline(`${nameIn(folder, path)} now leads out of the source folder, so nothing was written.`);
    }
    const conflicting = changed
      .filter(({ conflicts }) => conflicts.length > 0)
      .map(({ path }) => nameIn(folder, path));
    if (conflicting.length > 0)
      decline(
        `Nothing was saved: ${conflicting.join(', ')} also changed on disk. Choose which values to keep.`,
      );
    const changes = changed.map(({ path, current, saved }) => ({
      file: path,
      content: current.bytes(),
      expected: saved.bytes(),
    }));
    for (const { path } of changed) refuseIfOpen(path);
    replaceFiles(changes);
  }

  function markSaved(document: Document): void {
    document.current.showWrittenFormulas();
    document.saved = document.current;
    document.omissions = [];
  }

  return {
    open,
    unsaved,
    hasConflicts: () => Array.from(documents.values()).some(({ conflicts }) => conflicts.length > 0),
    isAllowed,
    view(version, outside) {
      function get(file: string): ReturnType<Unsaved['get']> {
        if (!isAllowed(file)) {
          outside.add(file);
          return null;
        }
        if (!holdsRecords(file)) return undefined;
        const { saved, [version]: draft } = open(file);
        if (!draft.exists) return saved.exists ? null : undefined;
        // Parsed sheets hold the name of their file, so those of a second link to it cannot be shared.
        return draft.file === file ? draft.parsed() : draft.bytes();
      }
      // The keys are the files to list besides those on disk.
      const listed = unsaved().filter((document) => document[version].exists);
      return Object.assign(new Map(listed.map(({ current }) => [current.file, null])), { get });
    },
    refresh(choices = {}) {
      for (const [id, side] of Object.entries(choices)) decisions.set(id, side);
      return Array.from(documents.values(), follow).includes(true);
    },
    save() {
      const changed = unsaved();
      try {
        write(changed);
      } catch (error) {
        if (!(error instanceof FaultError)) throw error;
        const written = error instanceof WriteError ? error.changed : [];
        for (const path of written) markSaved(open(path));
        const outcome = written.length > 0 ? 'Not everything was saved' : 'Nothing was saved';
        decline(`${outcome}. ${nameIn(folder, error.fault.file)}: ${error.fault.message}`);
      }
      changed.forEach(markSaved);
    },
  };
}
