import { readdirSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { edit, schema } from './project.ts';

const declare = (input: string, key = 'long') =>
  schema(`<bean name="Size"><var name="w" type="int"/></bean>
    <bean name="Item">
      <var name="id" type="${key}"/><var name="n" type="float"/><var name="size" type="Size"/>
      <var name="tags" type="list,int"/><var name="note" type="string?"/>
    </bean>
    <table name="TbItem" value="Item" input="${input}"/>`);
const item = (id: string) => `{ "id": ${id}, "n": 1.10, "size": {"w": 1}, "tags": [1,  2] }`;
const BIG = '9007199254740993';
const LIST = `\uFEFF[ // items\r\n\t${item(BIG)},\r\n\t${item('2')}\r\n]\r\n`;
const editList = (text = LIST) => edit({ ...declare('*@item.json'), 'item.json': text });

describe('editing JSON', () => {
  it.each([
    ['n', '2.50', '1.10', '2.50'],
    ['size.w', '7', '"w": 1', '"w": 7'],
    ['tags', '[3,\n4] // new', '[1,  2]', '[3,\r\n4]'],
    ['note', '=1 "x"', '[1,  2]', String.raw`[1,  2], "note": "=1 \"x\""`],
  ])('changes %s and nothing else', (label, typed, before, after) => {
    const editor = editList();
    editor.set(0, label, typed);
    editor.save();
    expect(editor.text('item.json')).toBe(LIST.replace(before, after));
  });

  it('shows the digits as they are written', () => {
    expect(
      editList()
        .record(0)
        .fields.map(({ text }) => text),
    ).toEqual([BIG, '1.10', '1', '[1,  2]', '']);
  });

  it('keeps the file well formed, whatever is typed', () => {
    const editor = editList();
    expect(() => editor.set(0, 'tags', '[1], "id": [2')).toThrow(/not JSON/);
    editor.set(1, 'n', '1, "x": 2');
    expect(editor.field(1, 'n').problems).toMatchObject([{ location: 'item.json line 3' }]);
    expect(editor.field(0, 'n').problems).toBeUndefined();
  });

  it.each([
    [0, LIST.replace(`${item(BIG)},\r\n\t`, '')],
    [1, LIST.replace(`,\r\n\t${item('2')}`, '')],
  ])('deletes record %i with one comma', (index, expected) => {
    const editor = editList();
    editor.remove(index);
    editor.save();
    expect(editor.text('item.json')).toBe(expected);
  });

  it('duplicates a record as it is written', () => {
    const editor = editList();
    editor.copy(1, { id: '9007199254740995' });
    editor.save();
    expect(editor.text('item.json')).toBe(LIST.replace('\r\n]', `,\r\n\t${item('9007199254740995')}\r\n]`));
  });

  it('adds records that pass the checks, starting from none', () => {
    const editor = editList('[]');
    for (const id of ['1', '2']) editor.add({ id });
    editor.save();
    expect(editor.api.overview({}).problems).toEqual([]);
    expect(editor.built()).toMatchObject([{ id: 1, size: { w: 0 }, tags: [] }, { id: 2 }]);
  });

  it('adds and deletes files in a folder of records, and never uses a key as a path', () => {
    const { api, at, copy, remove, save, path } = edit({
      ...declare('items', 'string'),
      'items/5.json': item('"5"'),
    });
    expect(copy(0, { id: '3' }).show).toEqual(at(0));
    copy(0, { id: '../../x' });
    remove(1);
    expect(readdirSync(path('items'))).toEqual(['5.json']);
    save();
    expect(readdirSync(path('items')).sort()).toEqual(['3.json', 'record-______x.json']);
    api.undo({});
    save();
    expect(readdirSync(path('items'))).toContain('5.json');
  });

  it('merges a colleague’s changes, and lists its own before a save', () => {
    const editor = editList();
    editor.set(0, 'n', '5');
    editor.copy(1, { id: '4' });
    const theirs = LIST.replace('// items\r\n', `// items\r\n\t${item('3')},\r\n`).replace(
      '"w": 1',
      '"w": 2',
    );
    editor.changeOnDisk('item.json', theirs);
    expect(editor.api.diff({}).differences).toMatchObject([
      { kind: 'changed', field: 'n', before: '1.10', after: '5' },
      { kind: 'added', key: 'id=4' },
    ]);
    editor.save();
    expect(editor.built().map(({ id, n, size }) => [id, n, size.w])).toEqual([
      [3, 1.1, 2],
      [BigInt(BIG), 5, 1],
      [2, 1.1, 1],
      [4, 1.1, 1],
    ]);
    expect(editor.text('item.json')).toContain('// items');
  });
});
