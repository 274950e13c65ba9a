import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Command } from 'commander';
import { attempt, errorAt, formatFault, isError, warningAt, type Fault } from '../io/faults.ts';
import { MAX_BYTES } from '../io/limits.ts';
import { replaceFiles } from '../io/replace-files.ts';
import { checkEncoding, wrongCall } from '../io/wrong-call.ts';
import { endingOf } from '../sheets/read-sheets.ts';
import {
  addReminders,
  mergeFile,
  type MergedFile,
  type MergeOptions,
} from '../sheets/versions/merge-file.ts';
import { readBytes, readVersion } from '../sheets/versions/read-version.ts';
import { mapVersions, type Versions } from '../sheets/versions/tracks.ts';
import { createKeyFinder } from '../tables/project/declared-keys.ts';
import { createLayoutFinder } from './find-layout.ts';
import { ENCODING_OPTION } from './source-options.ts';
import { report, type Terminal } from './terminal.ts';

/** `git merge-file` exits with the number of conflicts, up to this, and with more if it fails. */
const MAX_CONFLICT_STATUS = 127;

/** Git's own merge. Undefined for a file that git takes for binary. */
function mergeLines(
  { base, ours, theirs }: Versions<string>,
  file: string,
  cause: Fault,
): MergedFile | undefined {
  const labels = ['ours', 'base', 'theirs'].flatMap((label) => ['-L', label]);
  const { status, stdout } = spawnSync('git', ['merge-file', '-p', ...labels, '--', ours, base, theirs], {
    maxBuffer: 2 * MAX_BYTES,
  });
  if (status === null || status > MAX_CONFLICT_STATUS) return undefined;
  // Lines are the records of a `key=value` file, so a merge by line needs no warning there.
  const isExpected = cause.code === 'unsupported' && endingOf(file) === '.txt';
  const faults = isExpected
    ? []
    : [warningAt(cause, cause.code, `${cause.message} The file is merged by line.`)];
  if (status > 0) faults.push(errorAt({ file }, 'unwritable', 'Both sides changed the same lines.'));
  return { bytes: stdout, faults };
}

/** Keeps our file, with a marker if it can be changed, so that no build passes without their changes. */
function giveUp(ours: Uint8Array, options: MergeOptions, cause: Fault): MergedFile {
  const { file, encoding } = options;
  const text = 'This is our version, with none of their changes.';
  const marked = attempt([], () => {
    const [sheet] = readVersion(ours, file, encoding);
    return sheet && addReminders(ours, [{ sheet: sheet.name, text }], () => sheet.rows.length, options);
  });
  return { bytes: marked ?? ours, faults: [cause, errorAt({ file }, 'unwritable', text)] };
}

function mergePaths(paths: Versions<string>, options: MergeOptions): readonly Fault[] {
  const versions = mapVersions((version) => readBytes(paths[version]));
  const { base, ours, theirs } = versions;

  function merge(): MergedFile {
    if (theirs.equals(base) || theirs.equals(ours)) return { bytes: ours, faults: [] };
    if (ours.equals(base)) return { bytes: theirs, faults: [] };
    const causes: Fault[] = [];
    return (
      attempt(causes, () => mergeFile(versions, options)) ??
      mergeLines(paths, options.file, causes[0]!) ??
      giveUp(ours, options, causes[0]!)
    );
  }

  const { bytes, faults } = merge();
  if (!ours.equals(bytes)) replaceFiles([{ file: resolve(paths.ours), content: bytes, expected: ours }]);
  return faults;
}

export function addMergeCommand(
  tables: Command,
  terminal: Terminal,
  exitWith: (status: number) => void,
): void {
  function merge(
    base: string,
    ours: string,
    theirs: string,
    flags: { path?: string; encoding?: string },
  ): void {
    const { path = ours, encoding } = flags;
    checkEncoding(encoding);
    const missing = [base, ours, theirs].find((each) => !existsSync(each));
    if (missing !== undefined) wrongCall(`${JSON.stringify(missing)} does not exist.`);
    const file = resolve(path);
    const options = { file, encoding, findLayout: createLayoutFinder(file, createKeyFinder(encoding)) };
    const failures: Fault[] = [];
    const faults = attempt(failures, () => mergePaths({ base, ours, theirs }, options)) ?? failures;
    const isOk = !faults.some(isError);
    const summary = isOk
      ? `Merged ${path}.`
      : `Resolve this in ${path}, and delete any rows of conflict markers. During a merge, git has their whole version as :3:${path}.`;
    // Every conflict is listed, however many are alike.
    for (const fault of faults) terminal.stderr.write(`${formatFault(fault)}\n`);
    exitWith(report(terminal, { isOk, faults: [], summary, details: {} }));
  }

  tables
    .command('merge')
    .description('merge two versions of a sheet file by record, as a git merge driver')
    .argument('<base>', 'the common ancestor, which may be empty')
    .argument('<ours>', 'our version, which is replaced by the result')
    .argument('<theirs>', 'their version')
    .option('--path <path>', 'the file’s real path, which gives its format (default: ours)')
    .option(...ENCODING_OPTION)
    .action(merge);
}
