import { existsSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import type { Command } from 'commander';
import { attempt, formatFault, type Fault } from '../io/faults.ts';
import { createFileCache, isFolder } from '../io/files.ts';
import { checkEncoding, wrongCall } from '../io/wrong-call.ts';
import { hasSheets } from '../sheets/read-sheets.ts';
import { describeDifference } from '../sheets/versions/describe-difference.ts';
import { diffSheets, type Difference } from '../sheets/versions/diff.ts';
import { readBytes, readVersion } from '../sheets/versions/read-version.ts';
import { createKeyFinder } from '../tables/project/declared-keys.ts';
import { createLayoutFinder } from './find-layout.ts';
import { ENCODING_OPTION } from './source-options.ts';
import { count, EXIT, report, type Terminal } from './terminal.ts';

interface DiffFlags {
  json?: boolean;
  encoding?: string;
}

/** One version of a file: where its content is, if it has any, and the path that gives its format. */
interface FileVersion {
  readonly content: string | undefined;
  readonly path: string;
}

interface Pair {
  readonly name: string;
  readonly old: FileVersion;
  readonly current: FileVersion;
}

type FileDifference = Difference & { readonly file: string };

const onDisk = (path: string): FileVersion => ({
  content: existsSync(path) ? path : undefined,
  path: resolve(path),
});

function listPairs(old: string, current: string): Pair[] {
  const missing = [old, current].find((path) => !existsSync(path));
  if (missing !== undefined) wrongCall(`${JSON.stringify(missing)} does not exist.`);
  if (isFolder(old) !== isFolder(current)) wrongCall('Pass two files or two folders.');
  if (!isFolder(old)) {
    // A file whose name gives no format, such as a backup, has that of the other.
    const versionOf = (path: string, other: string): FileVersion => ({
      content: path,
      path: resolve(hasSheets(path) ? path : other),
    });
    return [{ name: current, old: versionOf(old, current), current: versionOf(current, old) }];
  }
  const files = createFileCache()();
  const names = [old, current].flatMap((folder) => files.list(folder).map((file) => relative(folder, file)));
  return Array.from(new Set(names.filter(hasSheets)))
    .sort()
    .map((name) => ({
      name: name.replaceAll('\\', '/'),
      old: onDisk(join(old, name)),
      current: onDisk(join(current, name)),
    }));
}

function diffPairs(pairs: readonly Pair[], encoding: string | undefined, faults: Fault[]): FileDifference[] {
  const findKey = createKeyFinder(encoding);
  const bytesOf = ({ content }: FileVersion): Buffer => (content ? readBytes(content) : Buffer.alloc(0));

  function diffPair({ name, old, current }: Pair): FileDifference[] {
    const [before, after] = [bytesOf(old), bytesOf(current)];
    if (before.equals(after)) return [];
    return diffSheets(
      readVersion(before, old.path, encoding),
      readVersion(after, current.path, encoding),
      createLayoutFinder(current.path, findKey),
    ).map((difference) => ({ file: name, ...difference }));
  }
  return pairs.flatMap((pair) => attempt(faults, () => diffPair(pair)) ?? []);
}

/** Control characters from a sheet are replaced, so that they cannot affect the terminal. */
function formatDifferences(differences: readonly FileDifference[]): string {
  const headings = differences.map(({ file, sheet }) => (sheet === undefined ? file : `${file} [${sheet}]`));
  return differences
    .flatMap((difference, at) => [
      ...(headings[at] === headings[at - 1] ? [] : [headings[at]!]),
      `  ${describeDifference(difference)}`,
    ])
    .map((line) => `${line.replace(/\p{Cc}/gu, ' ')}\n`)
    .join('');
}

export function addDiffCommands(
  tables: Command,
  terminal: Terminal,
  exitWith: (status: number) => void,
): void {
  function diff(old: string, current: string, { json, encoding }: DiffFlags): void {
    checkEncoding(encoding);
    const faults: Fault[] = [];
    const differences = diffPairs(attempt(faults, () => listPairs(old, current)) ?? [], encoding, faults);
    if (!json) terminal.stdout.write(formatDifferences(differences));
    const summary = `${count(differences.length, 'difference')}${faults.length > 0 ? ' in what could be read' : ''}.`;
    exitWith(
      report(terminal, { isOk: faults.length === 0, faults, summary, details: { differences } }, json),
    );
  }

  /** Takes the arguments of an external diff. Any status but 0 would make git skip the remaining files. */
  function diffForGit(
    [path = '', old, , , current, , , newPath = path]: string[],
    { encoding }: DiffFlags,
  ): void {
    exitWith(EXIT.done);
    if (old === undefined) return void terminal.stdout.write(`${path} has a conflict to resolve.\n`);
    const versionOf = (content: string | undefined, name: string): FileVersion => ({
      content: content === '/dev/null' ? undefined : content,
      path: resolve(name),
    });
    const faults: Fault[] = [];
    const pair = { name: newPath, old: versionOf(old, path), current: versionOf(current, newPath) };
    const text = formatDifferences(diffPairs([pair], encoding, faults));
    const reason = faults[0] ? formatFault(faults[0]) : `${newPath} changed, but none of its values did.`;
    terminal.stdout.write(text || `${reason}\n`);
  }

  tables
    .command('diff')
    .description('list the records and fields that differ, whatever the order of the rows')
    .argument('<old>', 'a sheet file or a folder')
    .argument('<new>', 'the same, in another version')
    .option(...ENCODING_OPTION)
    .option('--json', 'print the result as one line of JSON')
    .action(diff);
  tables
    .command('git-diff', { hidden: true })
    .argument('<arguments...>')
    .option(...ENCODING_OPTION)
    .action(diffForGit);
}
