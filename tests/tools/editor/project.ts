import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';
import { createCompiler } from 'visor-hud/compiler';
import { createApi } from '../../../tools/editor/server/api.ts';
import { createWorkspace } from '../../../tools/editor/server/workspace.ts';

export type Files = Record<string, string | Uint8Array>;

/** A source folder called `tables`, in a parent folder that can hold files outside the source. */
export function makeFolder(files: Files) {
  const parent = realpathSync(mkdtempSync(join(tmpdir(), 'visor-editor-')));
  onTestFinished(() => rmSync(parent, { recursive: true, force: true }));
  const source = join(parent, 'tables');
  const path = (name: string) => join(source, name);
  function write(name: string, content: string | Uint8Array) {
    mkdirSync(dirname(path(name)), { recursive: true });
    writeFileSync(path(name), content);
  }
  for (const [name, content] of Object.entries(files)) write(name, content);
  return {
    source,
    path,
    write,
    bytes: (name: string) => readFileSync(path(name)),
    text: (name: string) => readFileSync(path(name), 'utf8'),
    /** The first table, as a build reads it. */
    built: (options = {}) =>
      createCompiler({ source, ...options })
        .compile()
        .tables[0].records.map(({ value }) => value),
  };
}

/** The editor without its server. Its helpers work on the first table, or on the one given to `in`. */
export function openFolder(folder: ReturnType<typeof makeFolder>, options = {}) {
  const workspace = createWorkspace({ source: folder.source, ...options });
  const api = createApi(workspace);

  function helpersFor(table: string) {
    const rows = (query = {}) => api.rows({ table, from: 0, count: 500, ...query });
    const at = (index: number) => ({ table, record: api.ids({ table, from: index, count: 1 })[0] });
    const record = (index: number) => api.record(at(index))!;
    return {
      table,
      rows,
      at,
      record,
      keys: (query = {}) => rows(query).rows.map(({ key }) => key),
      field: (index: number, id: string) => record(index).fields.find((each) => each.id === id)!,
      set: (index: number, field: string, text: string, more = {}) =>
        api.edit({ table, changes: [{ record: at(index).record, field, text }], ...more }),
      add: (cells = {}) => api.edit({ table, additions: [{ cells }] }),
      copy: (index: number, cells = {}) =>
        api.edit({ table, additions: [{ cells, copyOf: at(index).record }] }),
      remove: (index: number) => api.remove({ table, records: [at(index).record] }),
    };
  }

  return {
    ...folder,
    ...helpersFor(api.overview({}).tables[0].id),
    in: helpersFor,
    workspace,
    api,
    overview: () => api.overview({}),
    save: () => api.save({}),
    /** Saves a file as a colleague would, and lets the editor notice. */
    changeOnDisk(name: string, content: string | Uint8Array) {
      folder.write(name, content);
      workspace.reload();
    },
    /** Another run on the same folder. The first is not told, as when it is killed. */
    restart: () => openFolder(folder, options),
  };
}

export const edit = (files: Files, options = {}) => openFolder(makeFolder(files), options);

export const schema = (body: string) => ({ '__schema__.xml': `<module name="">${body}</module>` });

const gem = (colour: string) =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8"><path d="M4 0l4 4-4 4-4-4z" fill="${colour}"/></svg>`;

export const GAME = {
  ...schema(`
    <enum name="Rarity"><var name="Common"/><var name="Rare"/><var name="Epic"/></enum>
    <enum name="Use" flags="1"><var name="Battle" value="1"/><var name="Camp" value="2"/></enum>`),
  'item.csv': [
    '\uFEFFid;name;icon;rarity;price;stacks;use',
    'int;string;string;Rarity;float#range=[0,999];bool;Use',
    '1;"Potion";red;Common;1.10;TRUE;Battle',
    '2;Elixir;blue.svg;Rare;25;FALSE;',
    '',
  ].join('\r\n'),
  'shop/offer.csv': 'id,item\nint,int#ref=item\n10,1\n',
  'icons/red.svg': gem('red'),
  'icons/blue.svg': gem('blue'),
};
