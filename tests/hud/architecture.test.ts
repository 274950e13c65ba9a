import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { expect, it } from 'vitest';

/** Top to bottom, for each half. A part may import itself and the rows beneath it; parts in one row are independent. */
const RUNTIME = ['entries', 'integrations/*', 'hud', 'ui/*', 'features/*', 'shared'].map((row) => [
  `src/${row}`,
]);
const TOOLS = [
  ['entries', 'cli'],
  ['vite', 'editor', 'create'],
  ['tables', 'locales'],
  ['sheets'],
  ['io'],
].map((row) => row.map((part) => `tools/${part}`));
const ROWS = [...TOOLS, ...RUNTIME];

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
const SOURCES = [...sourcesIn('src'), ...sourcesIn('tools')];
const LINKS = SOURCES.flatMap((file) => localImportsOf(file).map((target) => [file, target]));

function partOf(file) {
  const [half, layer, name] = file.split(sep);
  const isLayerOfParts = ROWS.flat().includes(`${half}/${layer}/*`);
  return {
    name: isLayerOfParts ? `${half}/${layer}/${name}` : `${half}/${layer}`,
    row: ROWS.findIndex((row) => row.includes(`${half}/${layer}${isLayerOfParts ? '/*' : ''}`)),
  };
}

it('has a place for every folder', () => {
  expect(SOURCES.filter((file) => partOf(file).row < 0)).toEqual([]);
});

it('has imports that point only downwards', () => {
  expect(LINKS).toContainEqual([join('src/hud/create-hud.ts'), join('src/shared/runtime.ts')]);
  const isUpwards = ([from, to]) => from.name !== to.name && to.row <= from.row;
  expect(LINKS.filter((link) => isUpwards(link.map(partOf)))).toEqual([]);
});

// The linter passes over imports of types.
it('has no cycle of imports, not even of types', () => {
  const cycles = [];
  const visited = new Set();
  function visit(file, path) {
    if (path.includes(file)) cycles.push(path.slice(path.indexOf(file)));
    if (visited.has(file) || !SOURCES.includes(file)) return;
    visited.add(file);
    for (const target of localImportsOf(file)) visit(target, [...path, file]);
  }
  for (const file of SOURCES) visit(file, []);
  expect(cycles).toEqual([]);
});

it('has nothing of Node in what a game bundles', () => {
  expect(sourcesIn('src').filter((file) => importsOf(file).some((path) => path.startsWith('node:')))).toEqual(
    [],
  );
});

it('has a demo that imports Visor by name only', () => {
  expect(
    sourcesIn('demo')
      .filter((file) => !file.endsWith('.config.ts'))
      .flatMap(localImportsOf)
      .filter((target) => /^(src|tools)/.test(target)),
  ).toEqual([]);
});

it('has every error code in the manual', () => {
  const manual = readFileSync('docs/errors.md', 'utf8');
  const codes = SOURCES.flatMap((file) =>
    Array.from(readFileSync(file, 'utf8').matchAll(/new HudError\(\s*'([\w-]+)'/g), ([, code]) => code),
  );
  expect(codes).toContain('unknown-layer');
  expect(codes.filter((code) => !manual.includes(`\`${code}\``))).toEqual([]);
});
