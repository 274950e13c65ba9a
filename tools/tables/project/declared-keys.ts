import { existsSync, readdirSync } from 'node:fs';
import { dirname, join, resolve, sep } from 'node:path';
import { attempt } from '../../io/faults.ts';
import { createFileCache } from '../../io/files.ts';
import { splitList } from '../../io/split.ts';
import { ifPossible } from '../../io/system-error.ts';
import type { TableDeclaration } from '../definitions/declarations.ts';
import { CONFIG_NAMES, loadConfig } from './config.ts';
import { loadProject } from './load-project.ts';

const foldersAbove = (path: string): string[] =>
  dirname(path) === path ? [] : [dirname(path), ...foldersAbove(dirname(path))];

function findSource(file: string): string | undefined {
  const folders = foldersAbove(file);
  return (
    folders.find((folder) => existsSync(join(folder, 'luban.conf'))) ??
    folders.find((folder) => ifPossible(() => readdirSync(folder))?.some((name) => CONFIG_NAMES.test(name)))
  );
}

/** Reads only the schema files. Their faults are left for a build to report. */
function readTables(source: string, encoding: string | undefined): TableDeclaration[] {
  const files = createFileCache(encoding)();
  const config = attempt([], () => loadConfig(files, source));
  if (!config) return [];
  const list = (path: string): string[] =>
    config.schemaFiles.some((each) => each.path === path) ? files.list(path) : [];
  return loadProject({ ...files, list }, config, [], () => {}).declarations.tables;
}

/** The key fields of a sheet's table; none for a list with no index. Undefined unless a schema names them. */
export type KeyFinder = (file: string, sheet: string | undefined) => string[] | undefined;

/** Finds keys in the schema of the project around each file. */
export function createKeyFinder(encoding?: string): KeyFinder {
  const projects = new Map<string, TableDeclaration[]>();
  return (path, sheet) => {
    const file = resolve(path);
    const source = findSource(file);
    if (!source) return undefined;
    if (!projects.has(source)) projects.set(source, readTables(source, encoding));
    const table = projects
      .get(source)!
      .find(({ inputs }) =>
        inputs.some(
          ({ path: input, part }) =>
            (file + sep).startsWith(join(input, sep)) && (!part || !sheet || part === sheet),
        ),
      );
    const [index] = splitList(table?.index ?? '', /[,|]/);
    if (index) return splitList(index, /[+&]/);
    return table && !/^(map)?$/i.test(table.mode) ? [] : undefined;
  };
}
