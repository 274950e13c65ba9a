import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { create as createTarball } from 'tar';
import { HudError, quote } from '../../src/shared/hud-error.ts';
import { packageRoot } from '../io/package-root.ts';
import { isSystemError } from '../io/system-error.ts';

export const ENGINES = ['phaser', 'pixi', 'r3f'] as const;
export type Engine = (typeof ENGINES)[number];

/** What a new repository or a file manager leaves in a folder that is otherwise empty. */
const HARMLESS = new Set(['.git', '.DS_Store', 'Thumbs.db', 'desktop.ini']);

type Dependencies = Record<string, string>;

interface Manifest {
  version?: string;
  files?: string[];
  dependencies?: Dependencies;
  devDependencies?: Dependencies;
}

const readManifest = (folder: string): Manifest =>
  JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));

/** In the order that npm keeps, so that its first install changes nothing. */
const merge = (...lists: (Dependencies | undefined)[]): Dependencies =>
  Object.fromEntries(
    lists.flatMap((list) => Object.entries(list ?? {})).toSorted(([a], [b]) => a.localeCompare(b, 'en')),
  );

function packageNameOf(folder: string): string {
  const words = basename(resolve(folder))
    .toLowerCase()
    .match(/[a-z\d]+/g);
  return words?.join('-') ?? 'game';
}

/** Packs the running copy of Visor into the project, which then works even if that copy is moved or removed. */
function vendorVisor(folder: string): string {
  const { version, files = [] } = readManifest(packageRoot);
  const path = `vendor/visor-hud-${version}.tgz`;
  mkdirSync(join(folder, 'vendor'));
  const options = { cwd: packageRoot, prefix: 'package', gzip: true, portable: true };
  createTarball({ ...options, file: resolve(folder, path), sync: true }, [
    'package.json',
    'README.md',
    'LICENSE',
    ...files,
  ]);
  return `file:${path}`;
}

function writeProject(folder: string, engine: Engine): void {
  if (existsSync(folder) && readdirSync(folder).some((name) => !HARMLESS.has(name))) {
    throw new HudError('unusable-folder', `${quote(folder)} is not empty. Name a new or empty folder.`);
  }
  const [common, own] = [join(packageRoot, 'starters/common'), join(packageRoot, 'starters', engine)];
  for (const starter of [common, own]) cpSync(starter, folder, { recursive: true });
  // npm leaves a file named .gitignore out of a package.
  renameSync(join(folder, 'gitignore'), join(folder, '.gitignore'));

  const [base, extra] = [readManifest(common), readManifest(own)];
  const manifest = {
    name: packageNameOf(folder),
    ...base,
    dependencies: merge(base.dependencies, extra.dependencies, { 'visor-hud': vendorVisor(folder) }),
    devDependencies: merge(base.devDependencies, extra.devDependencies),
  };
  writeFileSync(join(folder, 'package.json'), `${JSON.stringify(manifest, null, 2)}\n`);
}

/** Writes a small game into `folder`, which must be new or empty. */
export function createProject(folder: string, engine: Engine): void {
  try {
    writeProject(folder, engine);
  } catch (error) {
    if (!isSystemError(error)) throw error;
    throw new HudError('unusable-folder', `Cannot write a game to ${quote(folder)}. ${error.message}`);
  }
}
