import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { expect, it } from 'vitest';

/** Bottom to top. A folder may import itself and the rows beneath it. The linter forbids cycles. */
const RUNTIME = [
  ['core'],
  ['time', 'red-dots', 'windows', 'toasts', 'input', 'stage', 'assets', 'live', 'tables'],
  ['widgets', 'motion', 'i18n'],
  ['hud'],
  ['devtools', 'testing', 'engines', 'bridge'],
];
/** These stand beside the runtime, which never imports them. */
const TOOLS = [['compiler'], ['editor', 'vite'], ['cli']];
const ROWS = [...RUNTIME, ...TOOLS, ['entries']];

const sourcesIn = (folder) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => /\.tsx?$/.test(file))
    .map((file) => join(folder, file));
const importsOf = (file) =>
  Array.from(
    readFileSync(file, 'utf8').matchAll(/^(?:import|export)\b(?:[^;'`]*\sfrom)? '([^']+)'/gm),
    ([, path]) => path,
  );
const localImportsOf = (file) =>
  importsOf(file)
    .filter((path) => path.startsWith('.'))
    .map((path) => join(dirname(file), path));
const folderOf = (file) => relative('src', file).split(sep)[0];
const rowOf = (file) => ROWS.findIndex((row) => row.includes(folderOf(file)));

it('has a place for every folder', () => {
  expect(sourcesIn('src').filter((file) => rowOf(file) < 0)).toEqual([]);
});

it('has imports that point only downwards', () => {
  const links = sourcesIn('src').flatMap((file) => localImportsOf(file).map((target) => [file, target]));
  expect(links).toContainEqual([join('src/hud/create-hud.ts'), join('src/core/runtime.ts')]);
  expect(
    links.filter(([file, target]) => folderOf(file) !== folderOf(target) && rowOf(target) >= rowOf(file)),
  ).toEqual([]);
});

it('has a demo that imports Visor by name only', () => {
  expect(
    sourcesIn('demo')
      .flatMap(localImportsOf)
      .filter((target) => target.startsWith('src')),
  ).toEqual([]);
});

it('has every error code in the manual', () => {
  const manual = readFileSync('docs/errors.md', 'utf8');
  const codes = sourcesIn('src').flatMap((file) =>
    Array.from(readFileSync(file, 'utf8').matchAll(/new HudError\(\s*'([\w-]+)'/g), ([, code]) => code),
  );
  expect(codes).toContain('unknown-layer');
  expect(codes.filter((code) => !manual.includes(`\`${code}\``))).toEqual([]);
});
