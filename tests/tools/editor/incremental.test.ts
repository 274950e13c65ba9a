import fc from 'fast-check';
import { expect, it } from 'vitest';
import { createCompiler } from 'visor-hud/compiler';
import { isProblem } from '../../../tools/io/faults.ts';
import { RECORDS_PER_BLOCK } from '../../../tools/tables/records/blocks.ts';
import { edit } from './project.ts';

const SIZE = 2 * RECORDS_PER_BLOCK + 5;
// The first and the last block have cells whose meaning depends on the others: 1,200 and 03/04/2026.
const line = (at: number) =>
  at === 9 || at === SIZE - 2
    ? `${at + 1},a,1,"1,200",03/04/2026,1,true`
    : `${at + 1},a,1,2,2026-01-01,${SIZE - at},true`;
const TABLE = [
  'id,name,level,price,day,next,sold',
  'int,string,"int#range=[1,9]",float,datetime,int#ref=item,bool',
  ...Array.from({ length: SIZE }, (_, at) => line(at)),
  '',
].join('\n');

const TEXTS = {
  id: ['1', '300', '9999', 'x', ''],
  name: ['', 'b, c', '1E+15'],
  level: ['5', '10', '1.500', 'x'],
  price: ['1,5', '2,5', '1.5', '1.200', '3'],
  day: ['13/04/2026', '04/13/2026', '2026-02-02', ''],
  next: ['1', '9999', '300'],
  sold: ['wahr', 'true', 'x'],
};
const place = fc.constantFrom(0, 1, RECORDS_PER_BLOCK - 1, RECORDS_PER_BLOCK, 299, SIZE - 9);
const cell = fc.oneof(
  ...Object.entries(TEXTS).map(([field, texts]) => fc.tuple(fc.constant(field), fc.constantFrom(...texts))),
);
const step = fc.tuple(fc.constantFrom('set', 'set', 'set', 'set', 'copy', 'remove', 'undo'), place, cell);

it('finds the same records and faults after each edit as a whole check of the saved file', () => {
  fc.assert(
    fc.property(fc.array(step, { minLength: 6, maxLength: 6 }), (steps) => {
      const editor = edit({ 'item.csv': TABLE });
      for (const [action, index, [field, text]] of steps) {
        if (action === 'set') editor.set(index, field, text);
        else if (action === 'undo') editor.api.undo({});
        else editor[action](index);
        const { snapshot, documents } = editor.workspace;
        const unsaved = new Map([
          [editor.path('item.csv'), documents.open(editor.path('item.csv')).current.bytes()],
        ]);
        const whole = createCompiler({ source: editor.source }).compile({ unsaved });
        expect(snapshot.faults).toEqual(whole.faults.filter(isProblem));
        const valuesOf = ({ records }) => JSON.stringify(records.map(({ value, rows }) => [value, rows]));
        expect(valuesOf(snapshot.tables.get('item')!.contents)).toBe(valuesOf(whole.tables[0]));
      }
    }),
    { seed: 20, numRuns: 12 },
  );
});

it('reads only the block of the edited record again', () => {
  const editor = edit({ 'item.csv': TABLE });
  const records = () => editor.workspace.table('item').contents.records;
  const before = records();
  editor.set(300, 'level', '10');
  expect(records().filter((record, at) => record !== before[at])).toHaveLength(RECORDS_PER_BLOCK);
});

it('reads only the block of a deleted record again, and moves the faults below it', () => {
  const editor = edit({ 'item.csv': TABLE });
  editor.set(300, 'level', '10');
  const values = () => editor.workspace.table('item').contents.records.map(({ value }) => value);
  const before = new Set(values());
  editor.remove(0);
  expect(values().filter((value) => !before.has(value)).length).toBeLessThan(RECORDS_PER_BLOCK + 6);
  expect(editor.field(299, 'level').problems).toHaveLength(1);
});
