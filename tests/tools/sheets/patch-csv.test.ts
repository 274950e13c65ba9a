import { describe, expect, it } from 'vitest';
import { patchSheets } from '../../../tools/sheets/patch-sheets.ts';

const set = (row, column, value) => ({ kind: 'set', row, column, value });
const patch = (text, changes, file = 'a.csv') =>
  Buffer.from(patchSheets(Buffer.from(text), file, [{ changes }])).toString();

describe('patching a text sheet', () => {
  it('keeps the byte-order mark, quotes and line ends of all that it does not change', () => {
    expect(patch('\uFEFFsep=;\r\nid;name\r\n"1";"a\nb"\n2;c', [set(2, 1, 'x;y'), set(1, 0, 7)])).toBe(
      '\uFEFFsep=;\r\nid;name\r\n"7";"a\nb"\n2;"x;y"',
    );
  });

  it('takes every position from the file before the patch', () => {
    const changes = [
      { kind: 'removeRow', at: 1 },
      { kind: 'insertRow', before: 3, id: 'new' },
      { kind: 'insertColumn', before: 3, id: 'rare' },
      { kind: 'removeColumn', at: 1 },
      set(0, 'rare', 'rare'),
      set('new', 0, 3),
      set('new', 'rare', true),
      set(2, 2, null),
    ];
    expect(patch('id\tname\tprice\n1\ta\t5\n2\tb\t6\n', changes, 'a.tsv')).toBe(
      'id\tprice\trare\n2\t\t\n3\t\ttrue\n',
    );
  });

  it('keeps bytes that the encoder would write differently', () => {
    const sheet = (name) => Buffer.from(`id,name\n1,\x87\x90\n2,${name}\n`, 'latin1');
    const patchName = (name) =>
      patchSheets(sheet('a'), 'a.csv', [{ changes: [set(2, 1, name)] }], 'shift_jis');
    expect(patchName('あ')).toEqual(sheet('\x82\xa0'));
    expect(() => patchName('😀')).toThrow('cannot hold');
  });

  it.each([
    [[set(-1, 0, 1)], 'no row or column -1'],
    [[set('unknown', 0, 1)], 'never inserted'],
    [[set(1, 0, NaN)], 'cannot hold'],
    [[set(1, 0, { formula: 'A1' })], 'cannot hold a formula'],
  ])('refuses %j', (changes, message) => {
    expect(() => patch('id,name\n1,a\n', changes)).toThrow(message);
  });

  it.each(['a.xls', 'a.ods'])('refuses %s', (file) => {
    expect(() => patch('', [set(0, 0, 1)], file)).toThrow('Save it as .xlsx');
  });
});
