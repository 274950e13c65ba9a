import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { build } from 'vite';
import { describe, expect, it, onTestFinished } from 'vitest';
import { HARMLESS, IN_DEPENDENCIES, IN_SOURCE } from './accepted.ts';
import { findNewApis } from './new-apis.ts';
import { findNewCss } from './new-css.ts';

const filesIn = (folder, ending) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => ending.test(file))
    .map((file) => `${folder}/${file.replaceAll('\\', '/')}`);

const isHarmless = (feature) => HARMLESS.some((path) => `${feature}.`.startsWith(`${path}.`));

const asLines = (featuresByFile) =>
  Object.entries(featuresByFile)
    .flatMap(([file, features]) => features.filter((it) => !isHarmless(it)).map((it) => `${file}: ${it}`))
    .sort((a, b) => a.localeCompare(b));

const acceptedLines = (accepted) =>
  asLines(Object.fromEntries(Object.entries(accepted).map(([file, uses]) => [file, Object.keys(uses)])));

/** Checks scripts, given by name, as a project of their own. */
function findInScripts(scripts) {
  mkdirSync('.cache', { recursive: true });
  const folder = mkdtempSync('.cache/compat-');
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const names = Object.keys(scripts);
  for (const name of names) writeFileSync(join(folder, name), scripts[name]);
  const compilerOptions = { allowJs: true, strict: true, lib: ['esnext', 'dom'], types: [] };
  writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify({ compilerOptions, files: names }));
  const found = findNewApis(
    join(folder, 'tsconfig.json'),
    names.map((name) => join(folder, name)),
  );
  return Object.fromEntries(names.map((name) => [name, found[join(folder, name)]]));
}

/** The code of other packages that is left in a bundle of all the browser entries, by package. */
async function bundleDependencies() {
  const entry = ['index', 'motion', 'world', 'i18n', 'engines', 'r3f', 'devtools'].map((name) =>
    resolve(`src/entries/${name}.ts`),
  );
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'error',
    build: {
      write: false,
      minify: false,
      lib: { entry, formats: ['es'] },
      rolldownOptions: { external: /^(react|react-dom|@react-three\/fiber)(\/|$)/ },
    },
  });
  const packages = {};
  for (const [id, { code }] of output.flatMap((chunk) => Object.entries(chunk.modules ?? {}))) {
    const name = /.*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(id)?.[1].replace('/', '+');
    if (name) packages[`${name}.js`] = `${packages[`${name}.js`] ?? 'export {};'}\n${code}`;
  }
  return packages;
}

describe('the oldest supported browsers', { timeout: 120_000 }, () => {
  it('have every API and CSS feature that the source and the demo use', () => {
    const sheets = [...filesIn('src', /\.css$/), ...filesIn('demo', /\.css$/)];
    const found = {
      ...Object.fromEntries(sheets.map((file) => [file, findNewCss(readFileSync(file, 'utf8'))])),
      ...findNewApis('tsconfig.json', filesIn('src', /\.tsx?$/)),
      ...findNewApis('demo/tsconfig.json', filesIn('demo', /\.tsx?$/)),
    };
    expect(asLines(found)).toEqual(acceptedLines(IN_SOURCE));
  });

  it('have every API that our dependencies use', async () => {
    const packages = await bundleDependencies();
    expect(Object.keys(packages)).toEqual(
      expect.arrayContaining(['zustand.js', 'motion-dom.js', 'i18next.js']),
    );
    expect(asLines(findInScripts(packages))).toEqual(acceptedLines(IN_DEPENDENCIES));
  });
});

describe('the check', { timeout: 120_000 }, () => {
  it.each([
    ['a { scale: 2 }', 'css.properties.scale'],
    ['a { overflow: clip }', 'css.properties.overflow.clip'],
    ['a:has(b) {}', 'css.selectors.has'],
    ['a { --tint: color-mix(in srgb, red, blue) }', 'css.types.color.color-mix'],
    ['a { color: red; color: color-mix(in srgb, var(--tint), blue) }', 'css.types.color.color-mix'],
    ['a { width: 2cqw }', 'css.types.length.container_query_length_units'],
    ['@container (width < 1px) { a { top: 0 } }', 'css.at-rules.container'],
    ['@media (width < 1px) { a { top: 0 } }', 'css.at-rules.media.range_syntax'],
    ['a { & b { top: 0 } }', 'css.selectors.nesting'],
    ['@supports not (scale: 1) { a { scale: 2 } }', 'css.properties.scale'],
    ['@supports (scale: 1) { a { top: 0 } } a { scale: 2 }', 'css.properties.scale'],
  ])('refuses %s', (css, feature) => {
    expect(findNewCss(css)).toEqual([feature]);
  });

  it('allows CSS that has a fallback or is tested for', () => {
    expect(
      findNewCss('a { overflow: hidden; overflow: clip } @supports (scale: 1) { a { scale: 2 } }'),
    ).toEqual([]);
  });

  it('refuses new APIs, options and values, and allows old ones and our own of the same name', () => {
    const cases = [
      ['[1].toSorted()', 'Array.toSorted'],
      ['Object.groupBy([], String)', 'Object.groupBy'],
      ['new Intl.Segmenter()', 'Intl.Segmenter'],
      [`new Intl.NumberFormat('en', { signDisplay: 'negative' })`, 'options_signDisplay_parameter.negative'],
      [
        `const options: Intl.NumberFormatOptions = { roundingMode: 'trunc' }`,
        'options_parameter.options_roundingMode_parameter',
      ],
      ['requestIdleCallback(() => {})', 'Window.requestIdleCallback'],
      [`document.querySelector('a')?.checkVisibility()`, 'Element.checkVisibility'],
      ['const { userActivation } = navigator', 'Navigator.userActivation'],
      ['AbortSignal.any([])', 'AbortSignal.any_static'],
      [`document.body.style.rotate = '1deg'`, 'properties.rotate'],
      [`document.body.matches('a:has(b)')`, 'selectors.has'],
      [`matchMedia('(width < 1px)')`, 'media.range_syntax'],
      [`addEventListener('scrollend', () => {})`, 'Document.scrollend_event'],
      ['/(?<=a)b/', 'regular_expressions.lookbehind_assertion'],
      [`new Intl.NumberFormat('en', { signDisplay: 'never' })`],
      ['[1].findLast(Boolean); document.body.inert = true'],
      ['({ toSorted() {} }).toSorted()'],
    ];
    const scripts = Object.fromEntries(cases.map(([code], index) => [`${index}.ts`, `export {}; ${code}`]));
    const found = findInScripts({
      ...scripts,
      'untyped.js': 'export const sort = (list) => list.toSorted()',
    });
    const endings = Object.values(found).map((features) =>
      features.map((it) => it.split('.').slice(-2).join('.')),
    );
    expect(endings).toEqual([...cases.map(([, ...features]) => features), ['Array.toSorted']]);
  });
});
