import { readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { FaultError, refuse } from './faults.ts';
import { MAX_BYTES, TOO_LARGE } from './limits.ts';

/** Parses a file's bytes. Results are cached by the identity of the function. */
export type Parser<Parsed> = (bytes: Uint8Array, file: string, encoding?: string) => Parsed;

/** A file that is held in memory in its parsed form. It counts as unchanged as long as it is the same object. */
export interface ParsedFile {
  read<Parsed>(parser: Parser<Parsed>): Parsed;
}

/** Content to use in place of what is on disk, by absolute path. `null` stands for a deleted file. */
export type Unsaved = ReadonlyMap<string, string | Uint8Array | ParsedFile | null>;

/** File access for one run of a compiler. */
export interface Files {
  /** Returns the same object as long as the file's bytes are unchanged. */
  read<Parsed>(file: string, parser: Parser<Parsed>): Parsed;
  /** The file itself, or all files in a folder at any depth, in Luban's order and without hidden files. */
  list(path: string): string[];
  /** Every file that was read. */
  readonly opened: ReadonlyMap<string, unknown>;
}

/** Parses the bytes once for each parser, and remembers a fault too. */
export function createParsedFile(bytes: Uint8Array, file: string, encoding?: string): ParsedFile {
  const results = new Map<Parser<unknown>, unknown>();
  return {
    read<Parsed>(parser: Parser<Parsed>) {
      try {
        if (!results.has(parser)) results.set(parser, parser(bytes, file, encoding));
      } catch (error) {
        if (!(error instanceof FaultError)) throw error;
        results.set(parser, error);
      }
      const result = results.get(parser);
      if (result instanceof FaultError) throw result;
      return result as Parsed;
    },
  };
}

interface Opened {
  readonly bytes?: Buffer;
  readonly parsed: ParsedFile;
}

/** This also hides the `~$` lock files of Excel. */
export const isHidden = (name: string): boolean => /^[._~]|\.meta$/.test(name);

export const isFolder = (path: string): boolean =>
  statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;

function onDisk<Result>(file: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (!code) throw error;
    return refuse({ file }, 'unreadable', code === 'ENOENT' ? 'This file does not exist.' : message);
  }
}

function readBytes(file: string): Buffer {
  const stats = statSync(file);
  if (!stats.isFile()) refuse({ file }, 'unreadable', 'Expected a file.');
  return stats.size > MAX_BYTES ? refuse({ file }, 'over-limit', TOO_LARGE) : readFileSync(file);
}

/** `above` holds the ancestor folders, to stop at a symbolic link that forms a loop. */
function walk(folder: string, above: readonly string[]): string[] {
  const real = realpathSync(folder);
  if (above.includes(real)) return [];
  return readdirSync(folder)
    .filter((name) => !isHidden(name) && name !== 'node_modules')
    .map((name) => join(folder, name))
    .flatMap((path) => (isFolder(path) ? walk(path, [...above, real]) : path));
}

/** Returns a function that starts a run. Each run parses only the files that changed since the previous run. */
export function createFileCache(encoding?: string): (unsaved?: Unsaved) => Files {
  let latest = new Map<string, Opened>();

  return (unsaved = new Map()) => {
    const earlier = latest;
    const opened = (latest = new Map<string, Opened>());

    function contentOf(file: string): Buffer | ParsedFile {
      const content = unsaved.get(file);
      if (content === undefined) return onDisk(file, () => readBytes(file));
      if (content === null) return refuse({ file }, 'unreadable', 'This file was deleted.');
      if (typeof content === 'object' && !(content instanceof Uint8Array)) return content;
      // Add a byte-order mark, so that a string is decoded as UTF-8 whatever the `encoding` option is.
      return Buffer.from(typeof content === 'string' ? content.replace(/^\uFEFF?/, '\uFEFF') : content);
    }

    // Compares bytes, which is cheap compared with parsing. A time stamp can miss a quick second save.
    function open(file: string): Opened {
      const content = contentOf(file);
      const known = earlier.get(file);
      const entry = !Buffer.isBuffer(content)
        ? { parsed: content }
        : known?.bytes?.equals(content)
          ? known
          : { bytes: content, parsed: createParsedFile(content, file, encoding) };
      earlier.delete(file);
      opened.set(file, entry);
      return entry;
    }

    return {
      opened,
      read: (file, parser) => (opened.get(file) ?? open(file)).parsed.read(parser),
      list(path) {
        if (!onDisk(path, () => isFolder(path))) return [path];
        const added = Array.from(unsaved.keys()).filter((file) => file.startsWith(join(path, '/')));
        const all = new Set([...onDisk(path, () => walk(path, [])), ...added]);
        const order = (file: string): string => file.replaceAll('\\', '/');
        return Array.from(all)
          .filter((file) => unsaved.get(file) !== null)
          .sort((a, b) => (order(a) < order(b) ? -1 : 1));
      },
    };
  };
}
