import { randomBytes } from 'node:crypto';
import * as fs from 'node:fs';
import { join, resolve } from 'node:path';
import { warningAt, type Fault } from '../../../io/faults.ts';
import { hashOf } from '../../../io/hash.ts';
import { replaceFiles, type FileChange } from '../../../io/replace-files.ts';
import { ifPossible } from '../../../io/system-error.ts';
import { holdsRecords, type Document, type Documents } from './documents.ts';
import { isSameContent, type Content, type Step } from './draft.ts';
import { isInside, nameIn } from './folder.ts';

// Keeps the unsaved edits on disk, so that they survive the end of the process. docs/stored-formats.md has the format.

/** Builds skip a name that starts with a dot. */
const JOURNALS = '.visor-edit';
const INDEX = 'journal.json';
const VERSION = 1;
/** Each run has its own folder, named for its process. */
const RUN = /^(\d+)-[\da-f]+$/;

interface Entry {
  readonly file: string;
  /** These two name a copy of the file by its hash. */
  readonly saved: string | null;
  readonly origin: string | null;
  readonly steps: readonly Step[];
}

export interface Journal {
  /** Puts the edits of a run that has ended into their documents, and returns those. */
  restore(): Document[];
  /** Records the unsaved edits. Without any, removes the journal. */
  write(): void;
  /** Set if the last `write` failed. */
  readonly failure: Fault | undefined;
  /** About journals that were not restored. */
  readonly warnings: readonly Fault[];
}

function isAnotherEditor(pid: number): boolean {
  try {
    // Signal 0 only asks whether the process exists.
    return pid !== process.pid && process.kill(pid, 0);
  } catch {
    return false;
  }
}

export function createJournal(folder: string, documents: Documents): Journal {
  const journals = join(folder, JOURNALS);
  const own = join(journals, `${process.pid}-${randomBytes(4).toString('hex')}`);
  const hashes = new WeakMap<Buffer, string>();
  const warnings: Fault[] = [];
  let failure: Fault | undefined;

  const listRuns = (): string[] =>
    (ifPossible(() => fs.readdirSync(journals)) ?? []).filter((name) => RUN.test(name));

  /** Changes no document unless the whole journal can be read. */
  function load(run: string): Document[] {
    const { version, files } = JSON.parse(fs.readFileSync(join(run, INDEX), 'utf8'));
    if (version !== VERSION) throw new Error('It is of a later version of Visor.');
    function readCopy(hash: string | null): Content {
      if (hash === null) return null;
      const content = /^[\da-f]+$/.test(hash) ? fs.readFileSync(join(run, hash)) : undefined;
      if (content && hashOf(content) === hash) return content;
      throw new Error('Its copy of a file is damaged.');
    }
    const loaded = (files as Entry[]).map((entry) => {
      const file = resolve(folder, entry.file);
      if (!documents.isAllowed(file) || !holdsRecords(file))
        throw new Error(`It has edits to ${entry.file}, which is not open. Is --locales missing?`);
      const document = documents.open(file);
      const content = readCopy(entry.saved);
      const saved = isSameContent(content, document.saved.bytes())
        ? document.saved
        : document.saved.withContent(content);
      const origin = entry.origin === entry.saved ? saved.bytes() : readCopy(entry.origin);
      const current = saved.withRecipe({ origin, steps: entry.steps });
      // This throws if a step is damaged.
      if (current.exists) current.parsed();
      return { document, saved, current };
    });
    fs.renameSync(run, own);
    return loaded.map(({ document, ...drafts }) => Object.assign(document, drafts));
  }

  function restore(): Document[] {
    const runs = listRuns().map((name) => ({ run: join(journals, name), pid: Number.parseInt(name) }));
    let restored: Document[] | undefined;
    // A run that ended before its first index was written has no edit that was confirmed.
    for (const { run, pid } of runs.filter((each) => fs.existsSync(join(each.run, INDEX)))) {
      const warn = (reason: string): unknown =>
        warnings.push(
          warningAt({ file: run }, 'ignored', `These unsaved edits were not restored. ${reason}`),
        );
      try {
        if (isAnotherEditor(pid))
          warn(`Process ${pid} has them. If that is no editor, end it and start again.`);
        else if (restored) warn('Save or discard the others, and start the editor again.');
        else restored = load(run);
      } catch (error) {
        warn((error as Error).message);
      }
    }
    return restored ?? [];
  }

  function remove(): void {
    // The index goes first, so that a half-removed journal is not taken for a damaged one.
    fs.rmSync(join(own, INDEX), { force: true });
    fs.rmSync(own, { recursive: true, force: true });
    if (listRuns().length === 0) fs.rmSync(journals, { recursive: true, force: true });
  }

  function record(unsaved: readonly Document[]): void {
    if (!isInside(folder, own)) throw new Error('It leads out of the source folder.');
    const copies = new Map<string, Buffer>();
    function keep(content: Content): string | null {
      if (!content) return null;
      if (!hashes.has(content)) hashes.set(content, hashOf(content));
      copies.set(hashes.get(content)!, content);
      return hashes.get(content)!;
    }
    const files = unsaved.map(({ saved, current: { file, recipe } }): Entry => ({
      file: nameIn(folder, file),
      saved: keep(saved.bytes()),
      origin: keep(recipe.origin),
      steps: recipe.steps,
    }));
    const once: FileChange[] = [
      { file: join(journals, '.gitignore'), content: '*\n' },
      ...Array.from(copies, ([hash, content]) => ({ file: join(own, hash), content })),
    ];
    replaceFiles([
      ...once.filter(({ file }) => !fs.existsSync(file)),
      { file: join(own, INDEX), content: JSON.stringify({ version: VERSION, files }) },
    ]);
    for (const name of fs.readdirSync(own))
      if (name !== INDEX && !copies.has(name)) fs.rmSync(join(own, name));
  }

  return {
    restore,
    warnings,
    get failure() {
      return failure;
    },
    write() {
      const unsaved = documents.unsaved();
      try {
        if (unsaved.length > 0) record(unsaved);
        else if (fs.existsSync(own)) remove();
        failure = undefined;
      } catch (error) {
        const message = `Unsaved edits cannot be kept here, so save them before you stop the editor. ${(error as Error).message}`;
        failure = warningAt({ file: journals }, 'unwritable', message);
      }
    },
  };
}
