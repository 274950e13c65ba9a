import fc from 'fast-check';
import Papa from 'papaparse';
import { describe, expect, it } from 'vitest';
import { edit, schema } from './project.ts';

const HEAD = 'id,name\nint,string\n';
const LUBAN = '##var,id,name\n##type,int,string\n';

describe('editing CSV', () => {
  it.each([
    [
      'a mark and CRLF',
      '\uFEFFid,name,n\r\nlong,string,float\r\n9007199254740993,"a",1.10\r\n2,OLD,1.50\r\n',
    ],
    ['semicolons and no last line end', 'id;name\nint;string\n1;"x;""y""\r\nz" \n\n2;OLD'],
    ['tabs and mixed line ends', 'id\tname\r\nint\tstring\n1\t 5" nail \r2\tOLD\r\r\n3\tc\n'],
    ['a sep= line and quotes', 'sep=|\nid|name\nint|string\n"1"|"a"\n"2"|"OLD"\n'],
    ['Luban’s layout', '##var,id,#note,name\n##type,int,,string\n,1,=A1,a\n##,9,,off\ndev,2,hi,OLD\n'],
  ])('changes only the cell in a file with %s', (_, text) => {
    const editor = edit({ 'item.csv': text });
    editor.set(1, 'name', 'NEW');
    expect(editor.text('item.csv')).toBe(text);
    editor.save();
    expect(editor.text('item.csv')).toBe(text.replace('OLD', 'NEW'));
  });

  const utf16 = (name) => Buffer.from(`\uFEFF${HEAD}1,剑\n2,${name}\n`, 'utf16le');
  const legacy = (name) => Buffer.from(`${HEAD}1,\xbd\xa3\n2,${name}\n`, 'latin1');

  it.each([
    ['UTF-16LE', utf16('a'), '盾', utf16('盾'), undefined],
    ['UTF-16BE', utf16('a').swap16(), '盾', utf16('盾').swap16(), undefined],
    ['GBK', legacy('a'), '盾', legacy('\xb6\xdc'), 'gbk'],
    ['Windows-1252', legacy('a'), 'é', legacy('\xe9'), 'windows-1252'],
  ])('keeps %s', (_, before, typed, after, encoding) => {
    const editor = edit({ 'item.csv': before }, { encoding });
    editor.set(1, 'name', typed);
    editor.save();
    expect(editor.bytes('item.csv')).toEqual(after);
  });

  it('refuses a character that the encoding lacks', () => {
    const editor = edit({ 'item.csv': legacy('a') }, { encoding: 'gbk' });
    expect(() => editor.set(1, 'name', '🗡')).toThrow(/GBK/);
    expect(editor.api.overview({}).unsaved).toEqual([]);
  });

  it('reads back whatever is typed, and never writes a formula', () => {
    const editor = edit({ 'item.csv': `${HEAD}1,a\n2,"b"\n` });
    const piece = fc.constantFrom(
      '=',
      '+',
      '-',
      '@',
      '"',
      ',',
      ';',
      '\t',
      '\n',
      ' ',
      "'",
      'SUM(A1)',
      '剑',
      '#N/A',
    );
    const texts = fc.array(piece, { maxLength: 5 }).map((pieces) => pieces.join(''));
    fc.assert(
      fc.property(texts, (typed) => {
        editor.set(0, 'name', typed);
        editor.save();
        expect(editor.built().map(({ name }) => name)).toEqual([typed.trim(), 'b']);
        expect(editor.field(0, 'name').text).toBe(typed.trim());
        expect(Papa.parse<string[]>(editor.text('item.csv'), { delimiter: ',' }).data[2][1]).not.toMatch(
          /^[\t\n]*[=+\-@]./s,
        );
      }),
      { seed: 7, numRuns: 150 },
    );
  });

  it.each([
    ['007', '" \t007"'],
    ['1.10', '" \t1.10"'],
    ['1/2', '" \t1/2"'],
    ['9007199254740993', '" \t9007199254740993"'],
    ['1001', '1001'],
    ['#ff0000', '#ff0000'],
  ])('writes the text %s so that a spreadsheet would not change it', (typed, written) => {
    const editor = edit({ 'item.csv': `${HEAD}1,a\n` });
    editor.set(0, 'name', typed);
    editor.save();
    expect([editor.text('item.csv'), editor.built()[0].name]).toEqual([`${HEAD}1,${written}\n`, typed]);
  });

  it('leaves negative numbers as numbers', () => {
    const editor = edit({ 'item.csv': 'id,n\nint,float\n1,0\n' });
    editor.set(0, 'n', '-1.10');
    editor.save();
    expect(editor.text('item.csv')).toBe('id,n\nint,float\n1,-1.10\n');
  });

  it.each(['# 1', '##', '//cdn'])('keeps a record whose first cell becomes %s', (typed) => {
    const editor = edit({ 'item.csv': 'name,id\nstring,int\na,1\n' });
    editor.set(0, 'name', typed);
    editor.save();
    expect(editor.built()).toEqual([{ name: typed, id: 1 }]);
  });

  it('escapes a formula in Luban’s layout, or refuses it if the column takes no escapes', () => {
    const escaping = edit({ 'item.csv': `${LUBAN.replace('string', 'string#escape=1')},1,a\n` });
    escaping.set(0, 'name', '+5 luck');
    escaping.save();
    expect(escaping.text('item.csv')).toContain(String.raw`,\u002b5 luck`);
    expect([escaping.built()[0].name, escaping.field(0, 'name').text]).toEqual(['+5 luck', '+5 luck']);
    expect(() => edit({ 'item.csv': `${LUBAN},1,a\n` }).set(0, 'name', '=1+1')).toThrow(/Put a space first/);
  });

  it('adds, duplicates and deletes rows, and undo restores the exact bytes, even after a save', () => {
    const text = 'id,name,n\r\nlong,string,float\r\n9007199254740993,"a",1.10\r\n2,b,3';
    const { api, save, ...editor } = edit({ 'item.csv': text });
    editor.copy(0);
    editor.add({ id: '7' });
    editor.remove(2);
    save();
    const edited = text.replace('2,b,3', '9007199254740994,a,1.10\r\n7,,0');
    expect(editor.text('item.csv')).toBe(edited);
    for (const [direction, expected] of [
      ['undo', text],
      ['redo', edited],
    ]) {
      for (let step = 0; step < 3; step++) api[direction]({});
      save();
      expect(editor.text('item.csv')).toBe(expected);
    }
  });

  it('adds the first record of an empty table', () => {
    const editor = edit({ 'item.csv': LUBAN });
    editor.add({ id: '1' });
    editor.save();
    expect(editor.text('item.csv')).toBe(`${LUBAN},1,\n`);
  });

  it('undoes the typing in one field as one step', () => {
    const editor = edit({ 'item.csv': `${HEAD}1,a\n` });
    for (const text of ['ab', 'abc', 'xbc']) editor.set(0, 'name', text, { group: 'typing' });
    editor.api.undo({});
    expect(editor.api.overview({})).toMatchObject({ unsaved: [], undo: undefined, redo: 'edit name' });
  });

  it('adds a record only with a valid key that is free', () => {
    const { add, copy, overview } = edit({ 'item.csv': `${HEAD}1,a\n2,b\n` });
    expect(() => add({ id: '01' })).toThrow(/Another record has this key/);
    expect(() => copy(0, { id: '2' })).toThrow(/Another record has this key/);
    expect(() => add({ id: 'x' })).toThrow(/expected int/);
    expect(overview()).toMatchObject({ unsaved: [], undo: undefined });
  });

  it('has nothing to save once a cell has its old text again', () => {
    const editor = edit({ 'item.csv': `${HEAD}1,a\n` });
    editor.set(0, 'name', 'b');
    editor.set(0, 'name', 'a');
    expect(editor.overview().unsaved).toEqual([]);
  });

  it('edits records that span rows, and refuses to merge two by accident', () => {
    const head = '##var,name,[*costs,costs]\n##var,,id,n\n';
    const editor = edit({
      ...schema(`<bean name="Cost"><var name="id" type="int"/><var name="n" type="int"/></bean>
        <bean name="Recipe"><var name="name" type="string"/><var name="costs" type="list,Cost"/></bean>
        <table name="TbRecipe" value="Recipe" input="recipe.csv" mode="list"/>`),
      'recipe.csv': `${head},a,1,5\n,,2,6\n,b,3,7\n`,
    });
    expect(() => editor.set(1, 'name', '')).toThrow(/no longer be read/);
    editor.set(0, 'costs[2].n', '60');
    editor.copy(0, { name: 'c' });
    editor.remove(0);
    editor.save();
    expect(editor.text('recipe.csv')).toBe(`${head},c,1,5\n,,2,60\n,b,3,7\n`);
  });

  it('edits a transposed sheet', () => {
    const editor = edit({ 'rules.csv': '##column#var,##type,\nid,int,1\nspeed,int,5\n' });
    editor.set(0, 'speed', 'fast');
    expect(editor.field(0, 'speed').problems).toMatchObject([{ location: 'rules.csv C3' }]);
    editor.save();
    expect(editor.text('rules.csv')).toBe('##column#var,##type,\nid,int,1\nspeed,int,fast\n');
  });
});
