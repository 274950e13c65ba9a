import { describe, expect, it } from 'vitest';
import { describeConflict } from '../../../tools/sheets/versions/conflicts.ts';
import { csv, diffText, mergeText } from './merge-text.ts';

const PLAIN = 'id,name,price / int,string,int';
const GAME = '#,Items,, / #,Id,,Price / #,int,,int / #,Key,Note,Cost';
const LIST = '##var,stage,wave,count / ##type,int,int,int';
const SPANS =
  '##var,id,name,[*drops,drops],*tags / ##var,,,item,count, / ##type,int,string,"list,Drop",,"list,string"';
const under = (header, ...versions) => versions.map((rows) => csv(`${header} / ${rows}`));
const whole = (...versions) => versions.map(csv);

// Each has the base, ours, theirs and the result.
const CLEAN = {
  'two cells of one record': under(PLAIN, '1,a,10', '1,b,10', '1,a,20', '1,b,20'),
  'the same edit': under(PLAIN, '1,a,10', '1,b,10', '1,b,20', '1,b,20'),
  'rows added at the end': under(PLAIN, '1,a,1', '1,a,1 / 2,b,2', '1,a,1 / 3,c,3', '1,a,1 / 2,b,2 / 3,c,3'),
  'the same new record': under(PLAIN, '1,a,1', '1,a,1 / 2,b,2', '2,b,2 / 1,a,1', '1,a,1 / 2,b,2'),
  'a removal beside an edit': under(PLAIN, '1,a,1 / 2,b,2', '1,a,5 / 2,b,2', '1,a,1', '1,a,5'),
  'an edit and a sort': under(PLAIN, '1,a,1 / 2,b,2', '1,a,5 / 2,b,2', '2,b,2 / 1,a,1', '2,b,2 / 1,a,5'),
  'a mended key and an edit': under(
    PLAIN,
    '1,a,1 / 2,b,2',
    '7,a,1 / 2,b,2',
    '1,a,5 / 2,b,2',
    '7,a,5 / 2,b,2',
  ),
  'a record whose key and price changed, and an edit': under(
    PLAIN,
    '1,Axe,5 / 2,Bow,6',
    '1,Axe,5 / 20,Bow,8',
    '1,Axe,5 / 2,Bows,6',
    '1,Axe,5 / 20,Bows,8',
  ),
  'swapped prices and an edit': under(
    PLAIN,
    '1,Axe,5 / 2,Bow,6',
    '1,Axe,6 / 2,Bow,5',
    '1,Ax,5 / 2,Bow,6',
    '1,Ax,6 / 2,Bow,5',
  ),
  'comments and blank rows': under(
    PLAIN,
    '// old,, / 1,a,1 / ,, / 2,b,2',
    '// new,, / 1,a,1 / ,, / 2,b,2',
    '// old,, / 1,a,1 / ,, / // more,, / 2,b,3',
    '// new,, / 1,a,1 / ,, / // more,, / 2,b,3',
  ),
  'a column from each side': whole(
    'id,a / int,int / 1,5',
    'id,a,b / int,int,int / 1,5,6 / 2,7,8',
    'id,c,a / int,bool,int / 1,true,5',
    'id,c,a,b / int,bool,int,int / 1,true,5,6 / 2,,7,8',
  ),
  'a moved column and an edit': whole(
    `${PLAIN} / 1,a,1`,
    `${PLAIN} / 1,b,1`,
    'id,price,name / int,int,string / 1,1,a',
    'id,price,name / int,int,string / 1,1,b',
  ),
  'a removed column and an edit': whole(
    `${PLAIN} / 1,a,1`,
    `${PLAIN} / 1,b,1`,
    'id,name / int,string / 1,a',
    'id,name / int,string / 1,b',
  ),
  'a renamed column and an edit in it': whole(
    `${PLAIN} / 1,a,1`,
    `${PLAIN} / 1,a,2`,
    'id,name,cost / int,string,int / 1,a,1',
    'id,name,cost / int,string,int / 1,a,2',
  ),
  'an empty base': whole(
    '',
    `${PLAIN} / 1,a,1 / 2,b,2`,
    `${PLAIN} / 1,a,1 / 3,c,3`,
    `${PLAIN} / 1,a,1 / 2,b,2 / 3,c,3`,
  ),
  GameFramework: under(GAME, ',1,x,5 / #,2,y,6', ',1,z,5 / #,2,y,6', ',1,x,7 / ,2,y,6', ',1,z,7 / ,2,y,6'),
  'a composite key': under(
    LIST,
    ',1,1,5 / ,1,2,5',
    ',1,2,6 / ,1,1,5',
    ',1,1,7 / ,1,2,5 / ,2,1,5',
    ',1,2,6 / ,1,1,7 / ,2,1,5',
  ),
  'a list with no key': under(
    LIST,
    ',1,1,5 / ,1,1,5 / ,2,2,2',
    ',9,9,9 / ,1,1,5 / ,1,1,5 / ,2,2,3',
    ',1,1,5 / ,4,2,2',
    ',9,9,9 / ,1,1,5 / ,4,2,3',
  ),
  'elements of a record that spans rows': under(
    SPANS,
    ',1,a,axe,1,x / ,,,bow,2, / ,2,b,,,',
    ',1,a,gem,7,x / ,,,axe,1, / ,,,bow,2, / ,2,b,,,',
    ',1,c,axe,1,x / ,,,bow,5,y / ,2,b,,,',
    ',1,c,gem,7,x / ,,,axe,1,y / ,,,bow,5, / ,2,b,,,',
  ),
  'one record that runs sideways': whole(
    '##column#var,##type, / bag,int,10 / speed,int,2',
    '##column#var,##type, / bag,int,20 / speed,int,2 / luck,int,1',
    '##column#var,##type, / bag,int,10 / gold,int,9 / speed,int,3',
    '##column#var,##type, / bag,int,20 / gold,int,9 / speed,int,3 / luck,int,1',
  ),
  'a locale sheet': whole(
    'key,en / ok,OK / kind,string',
    'key,en,de / ok,OK,Gut / kind,string,Text',
    'key,en / no,No / ok,Fine / kind,string',
    'key,en,de / no,No, / ok,Fine,Gut / kind,string,Text',
  ),
  'Godot’s locale sheet': under(',en,de', 'ok,OK,', 'ok,OK,Gut', 'ok,Fine,', 'ok,Fine,Gut'),
};

// Each has the base, ours, theirs and the message.
const CONFLICTS = {
  'one cell': [
    ...under(PLAIN, '1,a,1', '1,a,2', '1,a,3'),
    'id=1, price: ours has "2", theirs has "3" (it was "1")',
  ],
  'one new key': [
    ...under(PLAIN, '1,a,1', '1,a,1 / 2,b,2', '1,a,1 / 2,c,2'),
    'id=2: two different records have this key: ours has "2, b, 2", theirs has "2, c, 2"',
  ],
  'an edit of a removed record': [
    ...under(PLAIN, '1,a,1 / 2,b,2', '1,a,1', '1,a,1 / 2,b,3'),
    'id=2, price: ours removed the record, theirs has "3" (it was "2")',
  ],
  'an edit in a removed column': [
    ...whole(`${PLAIN} / 1,a,1`, `${PLAIN} / 1,a,2`, 'id,name / int,string / 1,a'),
    'id=1, price: ours has "2", theirs removed the column (it was "1")',
  ],
  'a key that both changed': [
    ...under(PLAIN, '1,a,1', '2,a,1', '3,a,1'),
    'id=2, id: ours has "2", theirs has "3" (it was "1")',
  ],
  'a type': [
    ...whole('id,a / int,int / 1,1', 'id,a / int,long / 1,1', 'id,a / int,float / 1,1'),
    'header (types), a: ours has "long", theirs has "float" (it was "int")',
  ],
  'the first field of a single record': [
    ...under(LIST, ',1,2,3', ',4,2,3', ',5,2,3'),
    'row 3, stage: ours has "4", theirs has "5" (it was "1")',
  ],
  'an edit of a removed element': [
    ...under(SPANS, ',1,a,axe,1, / ,,,bow,2,', ',1,a,axe,1,', ',1,a,axe,1, / ,,,bow,3,'),
    'id=1, drops.count: ours removed the element, theirs has "3" (it was "2")',
  ],
};

describe('a merge by record', () => {
  it.each(Object.entries(CLEAN))('takes %s', (_, [base, ours, theirs, result]) => {
    expect(mergeText(base, ours, theirs)).toMatchObject({ conflicts: [], text: result });
    expect(mergeText(base, theirs, ours).conflicts).toEqual([]);
  });

  it.each(Object.entries(CONFLICTS))('reports %s, and resolves it for either side', (_, versions) => {
    const [base, ours, theirs, message] = versions;
    const merged = mergeText(base, ours, theirs);
    expect(merged.conflicts.map(describeConflict)).toEqual([message]);
    expect(merged.text).toBe(ours);
    expect(mergeText(base, ours, theirs, () => 'theirs').text).toBe(theirs);
  });

  it('does not take another column with the same set of values for a renamed one', () => {
    const [base, ours] = under('id,rare / int,int', '1,0 / 2,1', '1,1 / 2,1');
    const { conflicts } = mergeText(base, ours, csv('id,sold / int,int / 1,1 / 2,0'));
    expect(conflicts).toMatchObject([{ kind: 'column', field: 'rare' }]);
  });

  it.each([
    ['swapped', '2,Axe,5 / 1,Bow,5'],
    ['swapped and sorted', '1,Bow,5 / 2,Axe,5'],
    ['swapped with an edit', '2,Axe,7 / 1,Bow,5'],
    ['renumbered', '1,Gem,5 / 2,Axe,5 / 3,Bow,5'],
    ['moved up after a removal', '1,Bow,5'],
  ])('gives no edit to another record when keys are %s', (_, rows) => {
    const [base, one, other] = under(PLAIN, '1,Axe,5 / 2,Bow,5', rows, '1,Axe,99 / 2,Bow,5');
    for (const { conflicts } of [mergeText(base, one, other), mergeText(base, other, one)])
      expect(conflicts).toMatchObject([{ kind: 'key', record: 'id=1' }]);
  });

  it('does not take a new record with the price of a removed one for that record', () => {
    const [base, ours, theirs] = under(PLAIN, '1,Axe,5 / 2,Bow,6', '1,Axe,5 / 9,Pie,6', '1,Axe,5 / 2,Bow,7');
    expect(mergeText(base, ours, theirs).conflicts).toMatchObject([{ kind: 'record', record: 'id=2' }]);
  });

  it('says where each row comes from', () => {
    const [base, ours, theirs] = under(PLAIN, '1,a,1 / 2,b,2', '2,b,2', '3,c,3 / 1,a,1 / 2,b,2');
    expect(mergeText(base, ours, theirs).sheets[0].rows.slice(2)).toEqual([
      { theirs: 2 },
      { base: 3, ours: 2, theirs: 4 },
    ]);
  });

  it('names the value of a new record in a removed column', () => {
    const [base, theirs] = under(PLAIN, '1,a,1', '1,a,1 / 2,b,7');
    expect(mergeText(base, csv('id,name / int,string / 1,a'), theirs).sheets[0].omissions).toEqual([
      'id=2, price: "7" is left out, since one side removed the column.',
    ]);
  });
});

describe('a diff by record', () => {
  it('names the fields that changed, whatever the order of the rows', () => {
    const [old, current] = under(PLAIN, '1,a,1 / 2,b,2 / 3,c,3', '4,d,4 / 2,b,5 / 1,a,1');
    expect(diffText(old, current)).toEqual([
      {
        kind: 'added',
        subject: 'record',
        record: 'id=4',
        row: 3,
        column: 1,
        values: { id: '4', name: 'd', price: '4' },
      },
      {
        kind: 'changed',
        subject: 'record',
        record: 'id=2',
        field: 'price',
        old: '2',
        new: '5',
        row: 4,
        column: 3,
      },
      {
        kind: 'removed',
        subject: 'record',
        record: 'id=3',
        row: 5,
        column: 1,
        values: { id: '3', name: 'c', price: '3' },
      },
    ]);
  });

  it('finds nothing in a table that was only sorted', () => {
    const [old, current] = under(PLAIN, '1,a,1 / 2,b,2', '2,b,2 / 1,a,1');
    expect(diffText(old, current)).toEqual([]);
  });
});
