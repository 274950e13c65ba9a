import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { diffText, mergeText } from './merge-text.ts';

const RUNS = { seed: 20, numRuns: 60 };
const FIELDS = ['a', 'b', 'c', 'd', 'e'];

const value = fc.constantFrom('', '1', '2', 'x', 'y z', '"p,q"', '"two\nlines"');
const cells = fc.record(Object.fromEntries(FIELDS.map((field) => [field, value])));
const element = fc.tuple(fc.constantFrom('axe', 'bow', 'gem'), fc.constantFrom('1', '2'));
const table = fc.record({
  fields: fc.shuffledSubarray(FIELDS, { minLength: 1 }),
  records: fc.uniqueArray(
    fc.record({ id: fc.integer({ min: 1, max: 9 }), cells, drops: fc.array(element, { maxLength: 3 }) }),
    { selector: ({ id }) => id, maxLength: 6 },
  ),
});

const lines = (rows) => rows.map((row) => `${row.join(',')}\n`).join('');
const valuesOf = (fields, record) => fields.map((field) => record.cells[field]);
const strings = (fields) => fields.map(() => 'string');
const lubanRows = ({ fields, records }, first = '##var') => [
  [first, 'id', ...fields],
  ['##type', 'int', ...strings(fields)],
  ...records.map((record) => ['', record.id, ...valuesOf(fields, record)]),
];

const LAYOUTS = {
  plain: (each) => lines(lubanRows(each).map((row) => row.slice(1))),
  GameFramework: (each) => lines(lubanRows(each).map((row, at) => (at < 2 ? ['#', ...row.slice(1)] : row))),
  Luban: (each) => lines(lubanRows(each)),
  sideways(each) {
    const rows = lubanRows(each, '##column#var');
    return lines(rows[0].map((_, column) => rows.map((row) => row[column])));
  },
  'records that span rows': ({ fields, records }) =>
    lines([
      ['##var', 'id', '[*drops', 'drops]', ...fields],
      ['##var', '', 'item', 'count', ...fields.map(() => '')],
      ...records.flatMap((record) => [
        ['', record.id, ...(record.drops[0] ?? ['', '']), ...valuesOf(fields, record)],
        ...record.drops.slice(1).map((drop) => ['', '', ...drop, ...fields.map(() => '')]),
      ]),
    ]),
};
const keyless = ({ fields, records }) =>
  lines([
    ['##var', 'kind', ...fields],
    ...records.map((record) => ['', record.id % 2, ...valuesOf(fields, record)]),
  ]);

/** An emptied cell keeps its quotes, and a row may end in any number of empty cells. */
const trimmed = (text) => text.replaceAll('"', '').replace(/,+$/gm, '');

describe.each(Object.entries({ ...LAYOUTS, 'a list with no key': keyless }))('%s', (_, write) => {
  it('gives the changed side if the other is unchanged, or if both made the same change', () => {
    fc.assert(
      fc.property(table, table, (first, second) => {
        const [base, changed] = [write(first), write(second)];
        expect(mergeText(base, changed, base)).toMatchObject({ conflicts: [], text: changed });
        expect(mergeText(base, changed, changed)).toMatchObject({ conflicts: [], text: changed });
        expect(mergeText('', changed, changed)).toMatchObject({ conflicts: [], text: changed });
        const { conflicts, text } = mergeText(base, base, changed);
        expect([conflicts, trimmed(text)]).toEqual([[], trimmed(changed)]);
      }),
      RUNS,
    );
  });
});

describe.each(Object.entries(LAYOUTS))('%s', (_, write) => {
  it('takes every edit when the sides change different cells', () => {
    const sides = fc.infiniteStream(fc.constantFrom('ours', 'theirs', 'neither'));
    fc.assert(
      fc.property(table, sides, (base, stream) => {
        const owners = base.records.map(() => FIELDS.map(() => stream.next().value));
        const editedBy = (...names) => ({
          ...base,
          records: base.records.map((record, row) => {
            const edit = (field, at) => [
              field,
              names.includes(owners[row][at]) ? `new${row}` : record.cells[field],
            ];
            return { ...record, cells: Object.fromEntries(FIELDS.map(edit)) };
          }),
        });
        const theirs = editedBy('theirs');
        const shuffled = { fields: theirs.fields.toReversed(), records: theirs.records.toReversed() };
        const { conflicts, text } = mergeText(write(base), write(editedBy('ours')), write(shuffled));
        const changes = diffText(write(editedBy('ours', 'theirs')), text);
        expect([conflicts, changes.filter(({ kind }) => kind !== 'reordered')]).toEqual([[], []]);
      }),
      RUNS,
    );
  });

  it('finds the same conflicts whichever side is ours', () => {
    fc.assert(
      fc.property(table, table, table, (...tables) => {
        const [base, one, other] = tables.map((each) => write({ ...each, fields: FIELDS }));
        const count = (ours, theirs) => mergeText(base, ours, theirs).conflicts.length;
        expect(count(one, other)).toBe(count(other, one));
      }),
      RUNS,
    );
  });
});
