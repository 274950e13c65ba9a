import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createBuilder, extractTexts } from 'visor-hud/compiler';
import { createLocaleBuilder } from '../../tools/locales/build.ts';
import { visor } from 'visor-hud/vite';
import type { build as viteBuild } from 'vite';
import type { Api } from '../../tools/editor/protocol.ts';
import { createApi } from '../../tools/editor/server/api.ts';
import { createWorkspace } from '../../tools/editor/server/workspace.ts';
import { measureCases, times, type Case, type Costs } from './case.ts';

type Files = Record<string, string>;
type Paths = { source: string; out: string };

/** The built `visor` command, and Vite's `build`. */
export interface Tools {
  command: string;
  build: typeof viteBuild;
}

const table = (rows: number): string =>
  ['id,name,price', 'int,string,float', ...times(rows, (row) => `${row + 1},Item ${row},${row / 4}`)].join(
    '\n',
  );
const smallTables = (count: number): Files =>
  Object.fromEntries(times(count, (at) => [`t${at}.csv`, table(20)]));
const oneTable = (rows: number): Files => ({ 'item.csv': table(rows) });

const texts = (count: number): Files => ({
  'ui.csv': [
    'key,en,de',
    ...times(count, (key) => `text.${key},Hi {{name}} ${key},Hallo {{name}} ${key}`),
  ].join('\n'),
});

/** Declared in a schema, each with a reference to the next. */
function linkedTables(count: number): Files {
  const declare = (at: number): string =>
    `<bean name="B${at}"><var name="id" type="int"/><var name="next" type="int#ref=T${(at + 1) % count}"/></bean>` +
    `<table name="T${at}" value="B${at}" input="t${at}.csv"/>`;
  const rows = ['##var,id,next', ...times(20, (row) => `,${row + 1},${row + 1}`)].join('\n');
  return {
    '__schema__.xml': `<module name="">${times(count, declare).join('')}</module>`,
    ...Object.fromEntries(times(count, (at) => [`t${at}.csv`, rows])),
  };
}

const components = (count: number): Files =>
  Object.fromEntries(
    times(count, (at) => [
      `view${at}.tsx`,
      `export const View = () => <>${times(10, (line) => `<p>Line ${line} of view ${at}</p>`).join('')}</>;`,
    ]),
  );

function withFiles(
  size: number,
  files: (size: number) => Files,
  prepare: (paths: Paths) => ReturnType<Case['prepare']>,
): Case {
  return {
    size,
    prepare(count, folder) {
      const source = join(folder, 'source');
      mkdirSync(source);
      for (const [name, text] of Object.entries(files(count))) writeFileSync(join(source, name), text);
      return prepare({ source, out: join(folder, 'out') });
    },
  };
}

function expectOk({ isOk }: { isOk: boolean }): void {
  if (!isOk) throw new Error('The files have faults.');
}

/** Its memory is what a watching build keeps. */
const building =
  (create: (paths: Paths) => { build(): { isOk: boolean } }) =>
  (paths: Paths): ReturnType<Case['prepare']> => {
    const builder = create(paths);
    return (atFullest) => {
      const result = builder.build();
      atFullest();
      expectOk(result);
    };
  };

type Edit = (api: Api, table: string, record: string) => void;

/** Edits the first record, and then asks for what the page shows. */
const editing =
  (edit: Edit) =>
  ({ source }: Paths): (() => void) => {
    const api = createApi(createWorkspace({ source }));
    const { id } = api.overview({}).tables[0]!;
    const [record] = api.ids({ table: id, from: 0, count: 1 });
    return () => {
      edit(api, id, record!);
      api.overview({});
      api.rows({ table: id, filter: 'item', from: 0, count: 200 });
    };
  };

const settingName = editing((api, id, record) =>
  api.edit({ table: id, changes: [{ record, field: 'name', text: 'Sword' }] }),
);
const deleting = editing((api, id, record) => api.remove({ table: id, records: [record] }));

function casesFor({ command, build }: Tools): Record<string, Case> {
  const running = (subject: string) => (paths: Paths) => () =>
    execFileSync(process.execPath, [command, subject, 'build', paths.source, '--out', paths.out]);

  /** Both sides change every hundredth record, each in a field of its own. */
  const versions = (rows: number): Files => {
    const edit = (change: (line: string) => string): string =>
      table(rows)
        .split('\n')
        .map((line, at) => (at % 100 === 2 ? change(line) : line))
        .join('\n');
    return {
      'base.csv': table(rows),
      'ours.csv': edit((line) => line.replace('Item', 'Gem')),
      'theirs.csv': edit((line) => `${line}1`),
    };
  };
  const comparing =
    (...args: string[]) =>
    ({ source }: Paths) =>
    () =>
      execFileSync(process.execPath, [command, 'tables', ...args], { cwd: source });

  function bundling({ source, out }: Paths): () => Promise<unknown> {
    const input = join(out, 'bundled.js');
    const options = { write: false, rolldownOptions: { input, external: /^visor-hud/ } };
    const plugins = [visor({ tables: { source, out } })];
    return () => build({ configFile: false, logLevel: 'error', root: source, plugins, build: options });
  }

  return {
    'build small tables': withFiles(500, smallTables, building(createBuilder)),
    'build declared tables with references': withFiles(500, linkedTables, building(createBuilder)),
    'build the rows of one table': withFiles(20_000, oneTable, building(createBuilder)),
    'build texts in two languages': withFiles(5000, texts, building(createLocaleBuilder)),
    'extract texts from files of code': withFiles(
      200,
      components,
      ({ source, out }) =>
        () =>
          expectOk(extractTexts({ code: source, into: `${out}.csv` })),
    ),
    'command: small tables': withFiles(50, smallTables, running('tables')),
    'command: texts': withFiles(5000, texts, running('locales')),
    'command: diff rows': withFiles(10_000, versions, comparing('diff', 'base.csv', 'ours.csv')),
    'command: merge rows': withFiles(
      10_000,
      versions,
      comparing('merge', 'base.csv', 'ours.csv', 'theirs.csv', '--path', 'ours.csv'),
    ),
    'Vite plugin: small tables': withFiles(50, smallTables, bundling),
    'editor: an edit among small tables': withFiles(50, smallTables, settingName),
    'editor: an edit among rows': withFiles(10_000, oneTable, settingName),
    'editor: delete the first row': withFiles(10_000, oneTable, deleting),
  };
}

export default async function measure(tools: Tools): Promise<Costs> {
  const root = mkdtempSync(join(tmpdir(), 'visor-growth-'));
  function heapSize(): number {
    gc!();
    const { heapUsed, external } = process.memoryUsage();
    return heapUsed + external;
  }
  try {
    return await measureCases(casesFor(tools), {
      newFolder: () => mkdtempSync(join(root, 'case-')),
      heapSize,
    });
  } finally {
    rmSync(root, { recursive: true });
  }
}
