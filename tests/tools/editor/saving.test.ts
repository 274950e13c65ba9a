import { chmodSync, lstatSync, readdirSync, renameSync, statSync, symlinkSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { edit, makeFolder, openFolder, schema } from './project.ts';

const csv = (name: string) => `id,name\nint,string\n1,${name}\n`;

describe('saving', () => {
  it('replaces the file atomically, keeps its permissions and leaves no temporary file', () => {
    const editor = edit({ 'item.csv': csv('a') });
    chmodSync(editor.path('item.csv'), 0o664);
    const before = statSync(editor.path('item.csv'));
    editor.set(0, 'name', 'b');
    editor.save();
    expect(statSync(editor.path('item.csv')).ino).not.toBe(before.ino);
    expect(statSync(editor.path('item.csv')).mode).toBe(before.mode);
    expect(readdirSync(editor.source)).toEqual(['item.csv']);
  });

  it('does not write to a read-only file', () => {
    const editor = edit({ 'item.csv': csv('a') });
    editor.set(0, 'name', 'b');
    chmodSync(editor.path('item.csv'), 0o444);
    expect(editor.save).toThrow(/read-only/);
  });
});

describe('the source folder', () => {
  it('is the only folder that is read, whatever links and inputs point to', () => {
    const folder = makeFolder({
      ...schema(
        `<bean name="B"><var name="id" type="int"/></bean><table name="T" value="B" input="../t.json"/>`,
      ),
      'item.csv': csv('a'),
      '../t.json': '{"id": 1}',
      '../private/far.csv': csv('secret'),
      '../private/far.png': 'secret',
    });
    symlinkSync(folder.path('../private/far.csv'), folder.path('link.csv'));
    symlinkSync(folder.path('../private'), folder.path('linked'));
    const { api, workspace } = openFolder(folder);
    const { tables, problems } = api.overview({});
    expect(tables.map(({ id, size }) => [id, size])).toEqual([
      ['t', 0],
      ['item', 1],
    ]);
    expect(problems.map(({ location }) => location).sort()).toEqual([
      '../t.json',
      'link.csv',
      'linked/far.csv',
    ]);
    expect(workspace.findIcon('far.png')).toBeUndefined();
  });

  it('is the only folder that is written, even if a link to another appears before the save', () => {
    const editor = edit({ 'sub/item.csv': csv('a') });
    editor.set(0, 'name', 'b');
    renameSync(editor.path('sub'), editor.path('../moved'));
    symlinkSync(editor.path('../moved'), editor.path('sub'));
    expect(editor.save).toThrow(/leads out of the source folder/);
    expect(readdirSync(editor.path('../moved')).map((name) => editor.text(`../moved/${name}`))).toEqual([
      csv('a'),
    ]);
  });

  it('may hold links to its own files, and saving keeps them as links', () => {
    const folder = makeFolder({ '_shared/item.csv': csv('a') });
    symlinkSync(folder.path('_shared/item.csv'), folder.path('item.csv'));
    const editor = openFolder(folder);
    editor.set(0, 'name', 'b');
    editor.save();
    expect(lstatSync(folder.path('item.csv')).isSymbolicLink()).toBe(true);
    expect(folder.text('_shared/item.csv')).toBe(csv('b'));
  });
});
