import { execFile } from 'node:child_process';
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join, relative } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';

export const PROJECT = fileURLToPath(new URL('../..', import.meta.url));
const NOT_SOURCE = new Set(['.git', '.cache', 'dist', 'node_modules', 'storybook-static']);

export const readJson = (...path: string[]) => JSON.parse(readFileSync(join(...path), 'utf8'));

// A user's shell: no test mode, none of the checkout's programs, and no tie to its repository.
const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^(NODE_(ENV|PATH)|VITEST|GIT_)/.test(name)),
  ),
  PATH: process.env
    .PATH!.split(delimiter)
    .filter((folder) => !folder.startsWith(PROJECT))
    .join(delimiter),
  NO_COLOR: '1',
  npm_config_prefer_offline: 'true',
  npm_config_audit: 'false',
  npm_config_fund: 'false',
};

/** Gives the command's output, or rejects with all that it printed. */
export function run(cwd: string, command: string, ...args: string[]): Promise<string> {
  return new Promise((resolve, reject) => {
    execFile(command, args, { cwd, env }, (error, stdout) =>
      error ? reject(new Error(`${error.message}\n${stdout}`)) : resolve(stdout),
    );
  });
}

/** A temporary folder with a copy of the working tree, so that packing never touches the checkout. */
export function createSandbox() {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'visor-package-')));
  const source = join(root, 'source');
  cpSync(PROJECT, source, { recursive: true, filter: (path) => !NOT_SOURCE.has(relative(PROJECT, path)) });
  symlinkSync(join(PROJECT, 'node_modules'), join(source, 'node_modules'), 'junction');

  async function pack(): Promise<string> {
    const folder = join(root, 'packed');
    mkdirSync(folder);
    await run(source, 'npm', 'pack', '--pack-destination', folder);
    return join(folder, readdirSync(folder)[0]);
  }

  let tarball: Promise<string> | undefined;

  return {
    newFolder: () => mkdtempSync(join(root, 'app-')),
    tarball: () => (tarball ??= pack()),
    async gitUrl(): Promise<string> {
      const settings = ['user.name=test', 'user.email=test@example.invalid', 'commit.gpgsign=false'];
      const git = (...args: string[]) =>
        run(source, 'git', ...settings.flatMap((each) => ['-c', each]), ...args);
      await git('init');
      await git('add', '--all');
      await git('commit', '--message', 'The working tree');
      return `git+${pathToFileURL(source).href}`;
    },
    remove: () => rmSync(root, { recursive: true, force: true }),
  };
}

export type Sandbox = ReturnType<typeof createSandbox>;
