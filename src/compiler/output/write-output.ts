import { createHash, randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve, sep } from 'node:path';
import { errorAt, type Fault } from '../faults.ts';
import { BANNER } from './code.ts';

export interface OutputFile {
  /** Relative to the output folder, with forward slashes. */
  readonly name: string;
  readonly content: Buffer;
  readonly hash: string;
}

export interface WriteOptions {
  /** The file in the output folder that lists what was written there. */
  readonly listName: string;
  /** These are never replaced. */
  readonly sourceFiles: ReadonlySet<string>;
  /** Keeps what an earlier build wrote and this one does not. */
  readonly isPartial?: boolean;
  /** Whether a file that is not on the list, and has no banner, is still of the kind that a build writes. */
  isReplaceable(content: string): boolean;
}

export interface WriteResult {
  /** Names of the files whose content changed. */
  readonly written: readonly string[];
  readonly faults: readonly Fault[];
}

const hashOf = (content: Buffer): string => createHash('sha256').update(content).digest('hex').slice(0, 16);
const readIfThere = (path: string): Buffer | undefined => (existsSync(path) ? readFileSync(path) : undefined);

export function outputFile(name: string, data: string | Buffer): OutputFile {
  const content = typeof data === 'string' ? Buffer.from(data) : data;
  return { name, content, hash: hashOf(content) };
}

/** What earlier builds wrote: the hash of each file, by name. Lines that point out of the folder are dropped. */
export function readList(folder: string, listName: string): Map<string, string> {
  const path = join(folder, listName);
  const text = existsSync(path) && statSync(path).isFile() ? readFileSync(path, 'utf8') : '';
  const entries = Array.from(
    text.matchAll(/^([\da-f]+) (.+)$/gm),
    ([, hash, name]) => [name!, hash!] as const,
  );
  return new Map(entries.filter(([name]) => resolve(folder, name).startsWith(resolve(folder) + sep)));
}

/** Writes every file beside its place first, so that a full disk leaves the old ones as they were. */
function replaceTogether(folder: string, files: readonly OutputFile[]): void {
  const staged = files.map(({ name, content }) => ({
    content,
    path: join(folder, name),
    draft: join(folder, dirname(name), `.${randomUUID()}.tmp`),
  }));
  try {
    for (const { draft, content } of staged) {
      mkdirSync(dirname(draft), { recursive: true });
      writeFileSync(draft, content);
    }
    for (const { draft, path } of staged) renameSync(draft, path);
  } finally {
    for (const { draft } of staged) if (existsSync(draft)) rmSync(draft);
  }
}

/** Brings a folder up to date. It replaces and removes only what a build wrote, and touches nothing that is unchanged. */
export function writeOutput(
  folder: string,
  files: readonly OutputFile[],
  options: WriteOptions,
): WriteResult {
  const faults: Fault[] = [];
  try {
    const earlier = readList(folder, options.listName);

    function isChanged({ name, content }: OutputFile): boolean {
      const file = resolve(folder, name);
      const present = readIfThere(file);
      if (present?.equals(content) && !options.sourceFiles.has(file)) return false;
      const start = present?.subarray(0, 200).toString().trimStart();
      const isOurs =
        start === undefined || earlier.has(name) || start.startsWith(BANNER) || options.isReplaceable(start);
      if (isOurs && !options.sourceFiles.has(file)) return true;
      faults.push(
        errorAt(
          { file },
          'unwritable',
          'The output would replace this file, which no build wrote. Move it, or choose another --out.',
        ),
      );
      return false;
    }

    const changed = files.filter(isChanged);
    if (faults.length > 0) return { written: [], faults };

    const current = new Map([
      ...(options.isPartial ? earlier : []),
      ...files.map(({ name, hash }) => [name, hash] as const),
    ]);
    const lines = Array.from(current.keys())
      .sort()
      .map((name) => `${current.get(name)} ${name}\n`);
    const list = outputFile(options.listName, lines.join(''));
    replaceTogether(
      folder,
      readIfThere(join(folder, list.name))?.equals(list.content) ? changed : [...changed, list],
    );

    for (const [name, hash] of earlier) {
      const stale = current.has(name) ? undefined : readIfThere(join(folder, name));
      if (stale && hashOf(stale) === hash) rmSync(join(folder, name));
    }
    return { written: changed.map(({ name }) => name), faults };
  } catch (error) {
    if (!(error instanceof Error && 'syscall' in error)) throw error;
    return {
      written: [],
      faults: [
        errorAt({ file: resolve(folder) }, 'unwritable', `The output cannot be written: ${error.message}.`),
      ],
    };
  }
}
