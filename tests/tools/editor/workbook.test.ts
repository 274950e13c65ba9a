import { rmSync } from 'node:fs';
import { read, utils, write } from '@e965/xlsx';
import { describe, expect, it } from 'vitest';
import { edit } from './project.ts';

function workbook(rows: unknown[][], bookType: 'xlsx' | 'xlsm' | 'ods' = 'xlsx') {
  const book = utils.book_new(utils.aoa_to_sheet(rows), 'item');
  utils.book_append_sheet(book, utils.aoa_to_sheet([['Keep this']]), '_notes');
  return write(book, { type: 'buffer', bookType });
}
const HEAD = [
  ['id', 'name', 'price', 'total'],
  ['int', 'string', 'float', 'float'],
];
const ROWS = [
  ...HEAD,
  [1, 'Potion', { t: 'n', v: 0.125, z: '0%' }, { t: 'n', v: 0.25, f: 'C3*2' }],
  [2, 'Sword', 9, { t: 'n', v: 18, f: 'C4*2' }],
];
const cellsOf = (editor, name = 'item.xlsx') => read(editor.bytes(name), { cellNF: true }).Sheets.item;

describe('a workbook', () => {
  it.each(['xlsx', 'xlsm'] as const)(
    'is edited in place as .%s, with numbers as numbers and texts as texts',
    (ending) => {
      const name = `item.${ending}`;
      const editor = edit({ [name]: workbook(ROWS, ending) });
      expect(editor.field(0, 'price')).toMatchObject({ text: '0.125', shown: '13%' });
      editor.set(0, 'price', '0.5');
      editor.set(0, 'name', '=007');
      editor.save();
      expect(cellsOf(editor, name)).toMatchObject({
        B3: { t: 's', v: '=007' },
        C3: { t: 'n', v: 0.5, z: '0%' },
        D3: { f: 'C3*2' },
      });
      expect(read(editor.bytes(name)).Sheets._notes.A1.v).toBe('Keep this');
      expect([editor.field(0, 'total').text, editor.built()[0].total]).toEqual(['1', 1]);
    },
  );

  it('shows a formula, and overwrites it only when told to', () => {
    const editor = edit({ 'item.xlsx': workbook(ROWS) });
    expect(editor.field(1, 'total')).toMatchObject({ text: '18', formula: '=C4*2' });
    const batch = {
      table: 'item',
      records: ['2'],
      fields: ['price', 'total'],
      operator: '+',
      operand: 1,
    } as const;
    expect(editor.api.calculate(batch)).toEqual({
      formulas: [{ table: 'item', record: '2', key: '2', field: 'total', formula: '=C4*2' }],
    });
    expect(editor.overview().unsaved).toEqual([]);
    editor.api.calculate({ ...batch, overwritesFormulas: true });
    editor.save();
    expect([cellsOf(editor).D4.f, editor.built()[1]]).toMatchObject([undefined, { price: 10, total: 19 }]);
  });

  it('moves its formulas with their rows, and undo brings a deleted one back after a save', () => {
    const bytes = workbook(ROWS);
    const editor = edit({ 'item.xlsx': bytes });
    editor.remove(0);
    expect(editor.field(0, 'total').formula).toBe('=C3*2');
    editor.save();
    editor.api.undo({});
    editor.save();
    expect(editor.bytes('item.xlsx')).toEqual(bytes);
  });

  it('gives a duplicate the formulas of its original, for its own row', () => {
    const editor = edit({ 'item.xlsx': workbook(ROWS) });
    editor.copy(0, { price: '4' });
    expect(editor.field(1, 'total')).toMatchObject({ text: '8', formula: '=C4*2' });
    editor.save();
    expect(editor.built().map(({ total }) => total)).toEqual([0.25, 8, 18]);
  });

  const totals = (...ids: number[]) =>
    workbook([
      ...HEAD,
      ...ids.map((id, at) => [id, `n${id}`, id, { t: 'n', v: 0, f: `SUM(C$3:C${at + 3})` }]),
    ]);

  it('gives a new record the formulas that are filled down, and keeps it last when the file is sorted', () => {
    const editor = edit({ 'item.xlsx': totals(1, 2, 3) });
    editor.add({ price: '4' });
    expect(editor.field(3, 'total').formula).toBe('=SUM(C$3:C6)');
    editor.changeOnDisk('item.xlsx', totals(3, 2, 1));
    editor.save();
    expect(editor.built()[3]).toMatchObject({ id: 4, total: 10 });
    expect(cellsOf(editor).D6.f).toBe('SUM(C$3:C6)');
  });

  it('gives a new record no formula that belongs to one record', () => {
    const editor = edit({
      'item.xlsx': workbook([...ROWS.slice(0, 3), [2, 'Sword', 9, { t: 'n', v: 10, f: 'C4+1' }]]),
    });
    editor.add();
    expect(editor.field(2, 'total').formula).toBeUndefined();
  });

  it('never shows a result that an edit has outdated', () => {
    const editor = edit({
      'item.xlsx': workbook([...HEAD, [1, 'a', 4, { t: 'n', v: 6, f: 'BESSELJ(C3,1)' }]]),
    });
    editor.set(0, 'price', '5');
    expect(editor.field(0, 'total').problems).toMatchObject([
      { message: expect.stringContaining('no saved result') },
    ]);
    expect(editor.save().message).toMatch(/1 error/);
  });

  it('that is large gets the results of its formulas at a save, and keeps them through later edits', () => {
    const filler = Array.from({ length: 100 }, (_, at) => [at + 3, 'a', 1, 2, ...Array(200).fill(0)]);
    const editor = edit({
      'item.xlsx': workbook([[...HEAD[0], ...Array(200).fill('#')], ...ROWS.slice(1), ...filler]),
    });
    editor.set(1, 'price', '10');
    editor.save();
    editor.remove(0);
    editor.set(0, 'name', 'Blade');
    expect(editor.field(0, 'total').text).toBe('20');
    editor.save();
    expect([editor.built()[0], cellsOf(editor).D3.f]).toEqual([
      { id: 2, name: 'Blade', price: 10, total: 20 },
      'C3*2',
    ]);
  });

  it('is merged with a colleague’s save, and restored from the journal', () => {
    const killed = edit({ 'item.xlsx': workbook(ROWS) });
    killed.set(1, 'name', 'Blade');
    killed.write('item.xlsx', workbook([...ROWS, [3, 'Axe', 1, 2]]));
    const editor = killed.restart();
    expect(editor.api.diff({}).differences).toMatchObject([
      { sheet: 'item', key: 'id=2', before: 'Sword', after: 'Blade' },
    ]);
    editor.save();
    expect(editor.built().map(({ name }) => name)).toEqual(['Potion', 'Blade', 'Axe']);
  });

  it.each(['~$item.xlsx', '.~lock.item.xlsx#'])('is not saved while %s marks it as open', (lock) => {
    const bytes = workbook(ROWS);
    const editor = edit({ 'item.xlsx': bytes, [lock]: '' });
    editor.set(0, 'name', 'Tonic');
    expect(editor.save).toThrow(/open in a spreadsheet program/);
    expect(editor.bytes('item.xlsx')).toEqual(bytes);
    rmSync(editor.path(lock));
    editor.save();
    expect(editor.built()[0].name).toBe('Tonic');
  });

  it('is read-only in another format', () => {
    const editor = edit({ 'item.ods': workbook([...HEAD, [1, 'a', 1, 2]], 'ods') });
    expect(editor.overview().tables[0].isReadOnly).toBe(true);
    expect(() => editor.set(0, 'name', 'b')).toThrow(/Save it as .xlsx/);
  });
});
