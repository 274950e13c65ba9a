import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { buildTables } from 'visor-hud/compiler';
import { expect, it, onTestFinished } from 'vitest';

// The guide's code needs a starter, so tests/package/starters.matrix.test.ts checks it.
const PAGES = [
  'README.md',
  ...readdirSync('docs')
    .filter((file) => file.endsWith('.md') && file !== 'guide.md')
    .map((file) => `docs/${file}`),
];
const read = (page) => readFileSync(page, 'utf8');
const samplesOf = (page) => Array.from(read(page).matchAll(/^```tsx?\n(.*?)^```/gms), ([, code]) => code);

/** Inside the checkout, so that the samples find its packages. */
function folderWith(files) {
  mkdirSync('.cache', { recursive: true });
  const folder = mkdtempSync(resolve('.cache/samples-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, text] of files) writeFileSync(join(folder, name), text);
  return folder;
}

function run(command, cwd) {
  const { status, stdout, stderr } = spawnSync(command, {
    cwd,
    shell: true,
    encoding: 'utf8',
    env: { ...process.env, NO_COLOR: '1' },
  });
  return { status, output: stdout + stderr };
}

/** A page's samples may import the tables that its first CSV sample builds to. */
function buildSampleTable(page, folder) {
  const csv = /^```csv\n(.*?)^```/ms.exec(read(page))[1];
  const source = join(folder, 'item.csv');
  writeFileSync(source, csv);
  expect(buildTables({ source, out: join(folder, 'tables') }).faults).toEqual([]);
}

// A page is a program of its own, since some augment `Register`.
it.each(PAGES.filter((page) => samplesOf(page).length > 0))('compiles the samples in %s', (page) => {
  const config = { extends: '../../tests/docs/tsconfig.samples.json', include: ['.'] };
  const samples = samplesOf(page).map((code, index) => [`sample-${index + 1}.tsx`, `${code}\nexport {};`]);
  const folder = folderWith([['tsconfig.json', JSON.stringify(config)], ...samples]);
  if (page === 'docs/tables.md') buildSampleTable(page, folder);
  expect(run('npx tsc', folder)).toEqual({ status: 0, output: '' });
});

it('passes the tests that the manual shows', () => {
  const tests = samplesOf('docs/testing.md').filter((code) => code.includes("from 'vitest'"));
  const config = `import { sourceAlias } from '../../scripts/source-alias.ts';
    export default { resolve: { alias: sourceAlias }, test: { environment: 'jsdom', globals: true, isolate: false } };`;
  const folder = folderWith([
    ['vitest.config.ts', config],
    ...tests.map((code, index) => [`${index}.test.tsx`, code]),
  ]);
  expect(run('npx vitest run', folder)).toEqual({
    status: 0,
    output: expect.stringMatching(/Tests +4 passed/),
  });
});
