import { describe, expect, it } from 'vitest';
import { edit, schema } from './project.ts';

const ENUMS = `<enum name="Rarity"><var name="Common" alias="普通"/><var name="Rare" alias="稀有"/><var name="Epic"/></enum>
  <enum name="Use" flags="1"><var name="Battle" value="1"/><var name="Camp" value="2"/></enum>`;
const ITEMS = [
  'name,id,rarity,price,weight,use,sold',
  'string,int,Rarity,"int#range=[0,999]",float,Use,bool',
  'Potion,1,Common,5,0.1,3,true',
  'Sword of fire,2,1,900,2.5,Battle,0',
  'Axe,3,Epic,501,,Camp,yes',
  'Shield,10,稀有,1000,4,1,',
  '',
].join('\n');
const items = () => edit({ ...schema(ENUMS), 'item.csv': ITEMS });
const column = (editor, field) =>
  editor.api
    .texts({ table: editor.table, records: editor.rows().rows.map(({ id }) => id), fields: [field] })
    .flat();

describe('rows', () => {
  it('have typed columns with the key first, shown values and marks', () => {
    const editor = items();
    editor.set(0, 'price', '6');
    const { columns, rows } = editor.rows();
    expect(columns.map(({ id, control }) => `${id} ${control.kind}`)).toEqual([
      'id number',
      'name text',
      'rarity choice',
      'price number',
      'weight number',
      'use flags',
      'sold bool',
    ]);
    expect(rows[0].cells.map((cell) => cell!.isEdited ?? false)).toEqual([
      false,
      false,
      false,
      true,
      false,
      false,
      false,
    ]);
    expect(rows[0].cells[5]).toMatchObject({ text: '3', shown: 'Battle|Camp', chosen: ['Battle', 'Camp'] });
    expect(rows[1].cells[2]).toMatchObject({ text: '1', shown: '稀有', chosen: ['Rare'] });
    expect(rows.map(({ severity }) => severity)).toEqual([undefined, undefined, undefined, 'error']);
    expect(rows[3].cells[3]!.problems).toMatchObject([
      { location: 'item.csv D6', place: { record: '10', field: 'price' } },
    ]);
  });

  it.each([
    ['price>500', '2 3 10'],
    ['PRICE >= 900 weight<3', '2'],
    ['稀有', '2 10'],
    ['rarity=rare', '2 10'],
    ['rarity=稀有', '2 10'],
    ['rarity!=Rare', '1 3'],
    ['rarity>Common', '2 3 10'],
    ['use:camp', '1 3'],
    ['sold=true', '1 3'],
    ['weight=', '3'],
    ['weight= price>5', '3'],
    ['"of fire"', '2'],
    ['name="sword of fire"', '2'],
    ['fire sword', '2'],
    ['a:b', ''],
  ])('are filtered by %s', (filter, keys) => {
    expect(items().keys({ filter }).join(' ')).toBe(keys);
  });

  it('name a column that a filter gets wrong', () => {
    expect(items().rows({ filter: 'prize>5' })).toMatchObject({
      total: 0,
      filterError: expect.stringContaining('"prize"'),
    });
  });

  it('are sorted by value, and stay in place while they are edited', () => {
    const editor = items();
    const query = {
      filter: 'price>500',
      sort: [
        { field: 'rarity', isDescending: true },
        { field: 'id', isDescending: true },
      ],
    };
    expect(editor.keys(query)).toEqual(['3', '10', '2']);
    editor.set(2, 'price', '1');
    editor.remove(1);
    editor.add();
    expect(editor.keys(query)).toEqual(['3', '10', '11']);
    expect(editor.api.position({ table: 'item', ...query, record: '11' })).toBe(2);
    expect(editor.keys({ ...query, stamp: 'again' })).toEqual(['10']);
    expect(editor.keys({ only: 'problems', onlyIn: 'price' })).toEqual(['10']);
  });

  it('give a chart that keeps the outliers of a long column', () => {
    const lines = Array.from({ length: 3000 }, (_, at) => `${at + 1},${at === 1234 ? 9999 : 5}`);
    const { api } = edit({ 'item.csv': ['id,n', 'int,int', ...lines].join('\n') });
    const { points, ...figures } = api.chart({ table: 'item', field: 'n' });
    expect(figures).toMatchObject({ count: 3000, min: 5, max: 9999, median: 5 });
    expect(points.length).toBeLessThanOrEqual(1000);
    expect(points).toContainEqual({ position: 1234, value: 9999, record: '1235', key: '1235' });
  });
});

describe('a batch', () => {
  it('pastes cells and new rows as one step of undo, which the diff lists', () => {
    const editor = items();
    const { added } = editor.api.edit({
      table: 'item',
      label: 'paste',
      changes: [{ record: '10', field: 'price', text: '20' }],
      additions: [
        { cells: { name: 'Bow', price: '30' } },
        { cells: { id: '11', name: 'Copy' }, copyOf: '1' },
      ],
    });
    expect([added, editor.keys()]).toEqual([
      ['12', '11'],
      ['1', '11', '2', '3', '10', '12'],
    ]);
    expect(column(editor, 'price')).toEqual(['5', '5', '900', '501', '20', '30']);
    expect(
      editor.api
        .diff({})
        .differences.map(({ kind, key }) => `${kind} ${key}`)
        .sort(),
    ).toEqual(['added id=11', 'added id=12', 'changed id=10']);
    editor.api.undo({});
    expect(editor.overview()).toMatchObject({ unsaved: [], undo: undefined, redo: 'paste' });
  });

  it('is refused whole if one cell is', () => {
    const editor = items();
    const changes = ['1', 'gone'].map((record) => ({ record, field: 'price', text: '2' }));
    expect(() => editor.api.edit({ table: 'item', changes, additions: [{}] })).toThrow(/no longer/);
    expect([editor.keys().length, editor.overview().unsaved]).toEqual([4, []]);
  });

  it.each([
    ['int', '5', '*', 1.1, '6'],
    ['int', '-5', '/', 2, '-3'],
    ['int', '', '+', 2, '2'],
    ['int?', '', '+', 2, ''],
    ['int', 'x', '+', 2, 'x'],
    ['long', '9007199254740993', '+', 2, '9007199254740995'],
    ['double', '0.1', '+', 0.2, '0.3'],
    ['float', '1', '/', 3, '0.33333334'],
    ['float', '2,25', '/', 2, '1,1250'],
  ] as const)('calculates the %s %j %s %d', (type, text, operator, operand, result) => {
    const delimiter = text.includes(',') ? ';' : ',';
    const editor = edit({
      'item.csv':
        ['##var,id,n', `##type,int,${type}`, ',1,'].join('\n').replaceAll(',', delimiter) + `${text}\n`,
    });
    editor.api.calculate({ table: 'item', records: ['1'], fields: ['id', 'n'], operator, operand });
    expect([editor.keys(), column(editor, 'n')]).toEqual([['1'], [result]]);
    expect(editor.overview().problems).toHaveLength(text === 'x' ? 1 : 0);
  });

  it('finds and replaces plain text in the listed rows, and leaves keys alone', () => {
    const editor = items();
    const search = { query: { table: 'item', filter: 'price>500' }, find: '1' };
    expect(editor.api.find({ ...search, find: 'AXE' }).matches).toEqual([
      { table: 'item', record: '3', field: 'name', position: 1 },
    ]);
    expect(editor.api.find({ ...search, find: 'AXE', matchesCase: true }).total).toBe(0);
    expect(editor.api.replace({ ...search, replacement: '2' }).message).toBe('Changed 4 cells.');
    expect([editor.keys(), column(editor, 'price')]).toEqual([
      ['1', '2', '3', '10'],
      ['5', '900', '502', '2000'],
    ]);
    editor.api.replace({ ...search, find: 'of', fields: ['name'], replacement: '$&' });
    expect(editor.field(1, 'name').text).toBe('Sword $& fire');
  });
});

describe('references', () => {
  const FILES = {
    ...schema(`<bean name="Cost" sep=","><var name="n" type="int"/><var name="item" type="int#ref=item"/></bean>
      <bean name="Quest"><var name="id" type="int"/><var name="gifts" type="list,Cost"/></bean>
      <table name="TbQuest" value="Quest" input="*@quest.json"/>`),
    'quest.json': '[{ "id": 1, "gifts": [{ "n": 1, "item": 1 }] }]',
    'item.csv': 'id,name\nint,string\n1,Potion\n2,Sword\n3,Axe\n',
    'gear.csv': 'id,slot\nint#ref=item,"string#set=hand,head"\n1,hand\n',
    'shop.csv': [
      '##var,id,gear,stock,costs',
      '##type,int,int#ref=gear,"(list#sep=;),(int#ref=item)","(list#sep=|),Cost"',
      ',1,1,"2;1","1,2|1,1"',
      'unchecked,2,01,2,"1,2"',
      '',
    ].join('\n'),
  };
  const rename = (editor, record, key) => editor.api.rename({ table: 'item', record, key });

  it('get pickers, also as a key and in a list, and so does a set', () => {
    const editor = edit(FILES);
    const targets = [{ table: 'item', field: 'id' }];
    expect(editor.overview().problems).toEqual([]);
    expect(editor.api.suggestKey({ table: 'gear' })).toMatchObject({
      key: '2',
      column: { control: { targets } },
    });
    expect(editor.in('gear').field(0, 'slot').control).toMatchObject({
      choices: [{ name: 'hand' }, { name: 'head' }],
    });
    expect(editor.in('shop').field(0, 'stock')).toMatchObject({
      control: { kind: 'reference', targets, separator: ';' },
      shown: '2 · Sword, 1 · Potion',
      links: [{ id: '2' }, { id: '1' }],
    });
    expect(editor.in('gear').keys({ filter: 'id=potion' })).toEqual(['1']);
  });

  it('are listed for a record', () => {
    const { api } = edit(FILES);
    const usesOf = (record) =>
      api
        .usedBy({ table: 'item', records: [record] })
        .uses.map(({ table, key, fields }) => [table, key, ...fields].join(' '));
    expect(usesOf('1').sort()).toEqual(['gear 1 id', 'shop 1 stock costs', 'tbquest 1 gifts']);
    expect(usesOf('3')).toEqual([]);
  });

  it('follow a renamed key in every table, and other numbers stay', () => {
    const editor = edit(FILES);
    rename(editor, '1', '77');
    editor.save();
    expect(editor.text('quest.json')).toBe('[{ "id": 1, "gifts": [{ "n": 1, "item": 77 }] }]');
    expect(editor.text('gear.csv')).toContain('\n77,hand');
    expect(editor.text('shop.csv')).toContain(',1,77,"2;77","1,2|1,77"\nunchecked,2,77,2,"1,2"');
    expect(editor.api.record({ table: 'item', record: '1' })!.key).toBe('77');
    editor.api.undo({});
    editor.save();
    for (const [name, text] of Object.entries(FILES)) expect(editor.text(name)).toBe(text);
  });

  const pasteKeys = (editor, keys: string[], ...others) =>
    editor.api.edit({
      table: 'item',
      changes: [...keys.map((text, at) => ({ record: `${at + 1}`, field: 'id', text })), ...others],
    });

  it('follow pasted keys, in one step of undo', () => {
    const editor = edit(FILES);
    const unchanged = { record: '1', field: 'name', text: 'Potion' };
    expect(pasteKeys(editor, ['77', ' 8', '3'], unchanged).message).toMatch(/references in 4 records/);
    editor.save();
    expect(editor.text('item.csv')).toContain('77,Potion\n8,Sword\n3,Axe');
    expect(editor.text('quest.json')).toContain('"n": 1, "item": 77');
    expect(editor.text('shop.csv')).toContain(',1,77,"8;77","1,8|1,77"\nunchecked,2,77,8,');
    expect(editor.in('shop').field(1, 'costs').text.trim()).toBe('1,8');
    editor.api.undo({});
    editor.save();
    for (const [name, text] of Object.entries(FILES)) expect(editor.text(name)).toBe(text);
  });

  it('follow replaced keys, also where one key is part of another', () => {
    const editor = edit({
      'item.csv': 'id\nstring\na\na_b\n',
      'shop.csv': 'id,stock\nint,"(list#sep=;),(string#ref=item)"\n1,a_b;a\n',
    });
    editor.api.replace({ query: { table: 'item' }, fields: ['id'], find: 'a', replacement: 'axe' });
    expect(editor.in('shop').field(0, 'stock').text).toBe('axe_b;axe');
  });

  it.each([
    ['swaps keys', ['2', '1'], []],
    ['swaps keys that are written another way', ['02', '01'], []],
    ['shifts keys', ['2', '3', '4'], []],
    ['repeats a key', ['7', '7'], []],
    ['has an invalid key', ['7', 'x'], []],
    ['clears a key', [''], []],
    ['changes other cells too', ['7'], [{ record: '1', field: 'name', text: 'Bow' }]],
  ])('stay as they are, with a message, if a paste %s', (_, keys, others) => {
    const editor = edit(FILES);
    expect(pasteKeys(editor, keys, ...others).message).toMatch(/were not changed/);
    expect(keys.map((__, at) => editor.in('item').field(at, 'id').text)).toEqual(keys);
    expect(editor.overview().unsaved).toEqual(['item.csv']);
  });

  it('keep a key from being renamed to one that is taken, or where they cannot follow', () => {
    expect(() => rename(edit(FILES), '1', '2')).toThrow(/Another record/);
    expect(() => rename(edit(FILES, { only: ['item'] }), '1', '77')).toThrow(/is not open/);
    const editor = edit({
      'item.csv': 'id\nstring\na\n',
      'shop.csv': 'id,stock\nint,"(list#sep=;),(string#ref=item)"\n1,a\n',
    });
    expect(() => rename(editor, 'a', 'x;y')).toThrow(/would not refer to the new key/);
    expect(editor.overview().unsaved).toEqual([]);
  });

  it('stay as they are when a faulty or repeated key is mended', () => {
    const editor = edit({
      ...FILES,
      'item.csv': 'id,name\nint,string\n1,Potion\n2,Sword\n1,Copy\nx,Typo\n,Blank\n',
    });
    for (const index of [2, 3, 4]) rename(editor, editor.in('item').at(index).record, `${index + 1}`);
    expect(editor.overview()).toMatchObject({ problems: [], unsaved: ['item.csv'] });
  });
});
