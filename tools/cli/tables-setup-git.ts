import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { extname, isAbsolute, join, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Command } from 'commander';
import { attempt, type Fault } from '../io/faults.ts';
import { isFolder } from '../io/files.ts';
import { replaceFiles } from '../io/replace-files.ts';
import { checkEncoding, wrongCall } from '../io/wrong-call.ts';
import { ENCODING_OPTION } from './source-options.ts';
import { report, type Terminal } from './terminal.ts';

const BOTH = 'diff=visor merge=visor';
const ATTRIBUTES = { csv: BOTH, tsv: BOTH, xlsx: BOTH, xlsm: BOTH, xls: 'diff=visor', ods: 'diff=visor' };
/** Most `.txt` files of a repository are not sheets, so they count only in a folder that is named. */
const IN_NAMED_FOLDER = { ...ATTRIBUTES, txt: BOTH };
const MOVED = 'Visor or Node has moved. Run: npx visor tables setup-git';

function git(folder: string, ...args: string[]): string {
  const { status, stdout, stderr, error } = spawnSync('git', args, { cwd: folder, encoding: 'utf8' });
  return status === 0
    ? stdout.replace(/\n$/, '')
    : wrongCall(`git failed: ${error?.message ?? stderr.trim()}`);
}

/** Git runs its drivers with `sh`, also on Windows. */
const forShell = (text: string): string => `'${text.replaceAll(sep, '/').replaceAll("'", String.raw`'\''`)}'`;

function patternFor(folder: string, ending: string): string {
  const pattern = folder ? `/${folder.replace(/[\\*?[]/g, String.raw`\$&`)}/**/*.${ending}` : `*.${ending}`;
  return /[\s"]/.test(pattern) ? JSON.stringify(pattern) : pattern;
}

function listRules(root: string, folders: readonly string[]): string[] {
  const rulesFor = (folder: string, attributes: Record<string, string>): string[] =>
    Object.entries(attributes).map(([ending, own]) => `${patternFor(folder, ending)} ${own}`);
  if (folders.length === 0) return rulesFor('', ATTRIBUTES);
  return folders.flatMap((folder) => {
    const inside = relative(root, realpathSync(folder));
    if (inside.split(sep)[0] === '..' || isAbsolute(inside))
      wrongCall(`${JSON.stringify(folder)} is outside the repository.`);
    return rulesFor(inside.replaceAll(sep, '/'), IN_NAMED_FOLDER);
  });
}

/** Returns whether it changed the file. What the file holds keeps its bytes. */
function addRules(file: string, rules: readonly string[], isDefault: boolean): boolean {
  const saved = existsSync(file) ? readFileSync(file) : null;
  const text = saved?.toString() ?? '';
  // After a clone, the rules that a colleague chose are there already.
  if (isDefault && /^[^#\n].*\smerge=visor\b/m.test(text)) return false;
  const lines = new Set(text.split('\n').map((line) => line.trim()));
  const added = Array.from(new Set(rules)).filter((rule) => !lines.has(rule));
  if (added.length === 0) return false;
  const lineEnd = text.includes('\r\n') ? '\r\n' : '\n';
  const rest = (/[^\n]$/.test(text) ? lineEnd : '') + added.map((rule) => rule + lineEnd).join('');
  replaceFiles([
    { file, content: Buffer.concat([saved ?? Buffer.alloc(0), Buffer.from(rest)]), expected: saved },
  ]);
  return true;
}

/**
 * The paths are absolute, since a graphical git client may have neither Node nor Visor on its PATH. They go in the
 * clone's own configuration, which is not shared.
 */
function configureDrivers(root: string, encoding: string | undefined): void {
  const own = fileURLToPath(import.meta.url);
  const [node, bin] = [process.execPath, join(own, '..', `bin${extname(own)}`)].map(forShell);
  const visor = (command: string): string =>
    `test -x ${node} && test -f ${bin} && exec ${node} ${bin} tables ${command}${encoding ? ` --encoding ${forShell(encoding)}` : ''}`;
  const set = (key: string, value: string): string =>
    git(root, 'config', '--local', '--replace-all', key, value);

  set('merge.visor.name', 'Visor’s merge by record');
  set(
    'merge.visor.driver',
    `${visor('merge').replaceAll('%', '%%')} --path %P %O %A %B; echo '${MOVED}' >&2; git merge-file %A %O %B || exit 1`,
  );
  // Git appends its arguments, which the ":" takes if the first command does not run.
  set('diff.visor.command', `${visor('git-diff')} -- "$@"; echo '${MOVED}'; :`);
}

export function addSetupGitCommand(
  tables: Command,
  terminal: Terminal,
  exitWith: (status: number) => void,
): void {
  function setUp(folders: string[], { encoding }: { encoding?: string }): void {
    checkEncoding(encoding);
    const wrong = folders.find((folder) => !isFolder(folder));
    if (wrong !== undefined) wrongCall(`${JSON.stringify(wrong)} is not a folder.`);
    const root = realpathSync(git(folders[0] ?? '.', 'rev-parse', '--show-toplevel'));
    const rules = listRules(root, folders);
    configureDrivers(root, encoding);
    const faults: Fault[] = [];
    const isChanged = attempt(faults, () =>
      addRules(join(root, '.gitattributes'), rules, folders.length === 0),
    );
    const advice = isChanged ? ' Commit .gitattributes, and run this command once in each clone.' : '';
    const isOk = faults.length === 0;
    const summary = isOk ? `Git diffs and merges sheets by record in this clone.${advice}` : '';
    exitWith(report(terminal, { isOk, faults, summary, details: {} }));
  }

  tables
    .command('setup-git')
    .description('make git diff and merge sheets by record')
    .argument('[folders...]', 'the folders of tables and locale sheets (default: the whole repository)')
    .option(...ENCODING_OPTION)
    .action(setUp);
}
