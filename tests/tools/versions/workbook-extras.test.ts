import ExcelJS from 'exceljs';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { mergeFile } from '../../../tools/sheets/versions/merge-file.ts';
import { findTableLayout } from '../../../tools/tables/headers/table-layout.ts';
import { workbook } from '../locales/support.ts';

const YELLOW = { type: 'pattern', pattern: 'solid', fgColor: { argb: 'FFFFFF00' } };
const IDS = [1, 2, 3, 4];
const rowsOf = (ids) => [
  ['id', 'name', 'price'],
  ['int', 'string', 'int'],
  ...ids.map((id) => [id, `n${id}`, id * 10]),
];
const book = (ids, ...changes) =>
  workbook({ Item: rowsOf(ids) }, (each) => changes.forEach((change) => change(each.worksheets[0], each)));

const fill =
  (...addresses) =>
  (sheet) =>
    addresses.forEach((address) => (sheet.getCell(address).fill = YELLOW));
const fillDown = (last) => fill(...Array.from({ length: last - 2 }, (_, at) => `C${at + 3}`));
const validate =
  (range, source = '"T3,T4"') =>
  (sheet) =>
    sheet.dataValidations.add(range, { type: 'list', formulae: [source] });
const highlight =
  (ref, font: object = { bold: true }) =>
  (sheet) =>
    sheet.addConditionalFormatting({
      ref,
      rules: [{ type: 'expression', formulae: [`$${ref.split(':')[0]}>5`], style: { font } }],
    });
const name = (range) => (_, each) => each.definedNames.add(`Item!${range}`, 'Prices');
const note = (address) => (sheet) => (sheet.getCell(address).note = 'Ask first');

async function merge(...versions) {
  const [base, ours, theirs] = await Promise.all(versions);
  const { bytes, faults } = mergeFile(
    { base, ours, theirs },
    { file: 'item.xlsx', findLayout: findTableLayout },
  );
  const result = await new ExcelJS.Workbook().xlsx.load(Buffer.from(bytes) as never);
  return {
    faults: faults.map(({ severity, message }) => `${severity}: ${message}`),
    result,
    sheet: result.worksheets[0],
    read: (part = 'worksheets/sheet1') => strFromU8(unzipSync(bytes)[`xl/${part}.xml`]),
  };
}
const lost = (what) => [`error: Their change to ${what} could not be carried over.`];

describe('the order of sheets', () => {
  const tabs = (order, ids = IDS, decorate = (_book) => {}) =>
    workbook(
      Object.fromEntries(
        order.split('').map((tab) => [tab, rowsOf(tab === 'A' ? ids : [tab.charCodeAt(0)])]),
      ),
      decorate,
    );

  it.each([
    ['ABC', 'CAB', 'CAB'],
    ['CAB', 'ABC', 'CAB'],
    ['CAB', 'CAB', 'CAB'],
    ['AXBC', 'YABC', 'YAXBC'],
    ['ABCX', 'CBA', 'CBAX'],
  ])('of ours %s and theirs %s is %s', async (ours, theirs, expected) => {
    const { faults, result } = await merge(tabs('ABC'), tabs(ours, [1, 2]), tabs(theirs));
    expect([
      faults.filter((fault) => fault.startsWith('error')),
      result.worksheets.map((sheet) => sheet.name).join(''),
    ]).toEqual([[], expected]);
    expect(result.getWorksheet('A').actualRowCount).toBe(4);
  });

  it('keeps a print area on its sheet', async () => {
    const printA = (each) => (each.getWorksheet('A').pageSetup.printArea = 'A1:B2');
    const { faults, result } = await merge(tabs('AB'), tabs('AB', IDS, printA), tabs('BA'));
    expect([faults, result.worksheets.map(({ pageSetup }) => pageSetup.printArea)]).toEqual([
      [],
      [undefined, 'A1:B2'],
    ]);
  });

  it('is reported if both sides changed it', async () => {
    expect((await merge(tabs('ABC'), tabs('BAC'), tabs('ACB'))).faults).toEqual(
      lost('the order of the sheets'),
    );
  });
});

describe('what lies outside the filled cells', () => {
  it.each([
    ['the style of F4', fill('F4'), (sheet) => sheet.getCell('F5').fill],
    ['the style of B20', fill('B20'), (sheet) => sheet.getCell('B21').fill],
    [
      'the style of A20',
      (sheet) => Object.assign(sheet.getRow(20), { fill: YELLOW, height: 20 }),
      (sheet) => sheet.getRow(21).fill,
    ],
    ['the style of H1', (sheet) => (sheet.getColumn(8).fill = YELLOW), (sheet) => sheet.getColumn(8).fill],
  ])('is carried or reported: %s', async (what, change, fillIn) => {
    const carried = await merge(book(IDS), book([9, ...IDS]), book(IDS, change));
    expect([carried.faults, fillIn(carried.sheet)]).toEqual([[], YELLOW]);
    const reported = await merge(book(IDS), book(IDS, fill('A1')), book(IDS, change));
    expect(reported.faults[0]).toContain(`error: Their change to ${what} `);
  });

  it('reports a note, a removed style and a moved one, although rows were added', async () => {
    const theirs = async (...changes) =>
      (await merge(book(IDS, fill('B20')), book(IDS, fill('B20', 'A1')), book([...IDS, 5], ...changes)))
        .faults;
    expect(await theirs(fill('B20'), fill('F2'), note('F2'))).toContain(lost('the note of F2')[0]);
    expect(await theirs()).toEqual(lost('the style of B21'));
    expect(await theirs(fill('B30'))).toEqual(lost('the style of B21 and 1 more'));
  });
});

describe('a range that changed while rows were added', () => {
  it.each([
    ['the validations', validate('C3:C4'), validate('C4:C7'), 'sqref="C4:C8"'],
    ['the validations', validate('C3:C20'), validate('C4:C90'), 'sqref="C4:C91"'],
    ['the validations', validate('C3:C6'), validate('C4:C5'), 'sqref="C4:C5"'],
    ['the validations', validate('C1', '$A$3:$A$4'), validate('C1', '$A$4:$A$6'), '$A$4:$A$6'],
    ['the conditional formats', highlight('C3:C4'), highlight('C5:C6'), 'sqref="C5:C6"'],
    ['the named ranges', name('$C$3:$C$4'), name('$C$4:$C$6'), '$C$4:$C$6'],
  ])('is carried or reported: %s, case %#', async (what, before, after, expected) => {
    const [base, theirs] = [book(IDS, before), book([9, ...IDS], after)];
    const carried = await merge(base, book([...IDS, 5], before), theirs);
    expect([carried.faults, carried.read() + carried.read('workbook')]).toEqual([
      [],
      expect.stringContaining(expected),
    ]);
    expect((await merge(base, book(IDS, before, fill('A1')), theirs)).faults).toEqual(lost(what));
  });

  it('reports a conditional format that only looks different', async () => {
    const { faults } = await merge(
      book(IDS, highlight('C3:C6')),
      book(IDS, highlight('C3:C6'), fill('A1')),
      book(IDS, highlight('C3:C6', { italic: true })),
    );
    expect(faults).toEqual(lost('the conditional formats'));
  });

  it('reports that one of two equal rules was removed', async () => {
    const both = [validate('C3'), validate('C5')];
    const { faults } = await merge(
      book(IDS, ...both),
      book(IDS, ...both, fill('A1')),
      book([9, ...IDS], validate('C4')),
    );
    expect(faults).toEqual(lost('the validations'));
  });
});

describe('an ordinary merge', () => {
  /** `first` and `last` are the rows of the records that the rules cover. `end` is the last formatted row. */
  const formatted = (ids, first, last, end, ...others) =>
    book(
      ids,
      validate(`B${first}:B${last}`),
      highlight(`C${first}:C${end}`),
      fillDown(end),
      fill(`F${end + 2}`),
      ...others,
    );
  const EDITS = {
    'inserts a row': (id) => [[1, id, 2, 3, 4], 3, 7, 21],
    'inserts a first row': (id) => [[id, ...IDS], 4, 7, 21],
    'types a last row': (id) => [[...IDS, id], 3, 6, 20],
    'appends a row that extends the rules': (id) => [[...IDS, id], 3, 7, 21],
    'deletes the first row': () => [[2, 3, 4], 3, 5, 19],
    'deletes the last row and types another': (id) => [[1, 2, 3, id], 3, 5, 19],
    'clears the last row': () => [[1, 2, 3], 3, 6, 20],
  };
  const edited = (edit, id, ...others) =>
    formatted(...(edit(id) as [number[], number, number, number]), ...others);

  it.each(Object.keys(EDITS))('is clean if theirs %s', async (what) => {
    const [base, theirs] = [formatted(IDS, 3, 6, 20), edited(EDITS[what], 8)];
    for (const [other, edit] of Object.entries(EDITS)) {
      const { faults } = await merge(
        base,
        edited(edit, what.includes('another') && other === what ? 8 : 7),
        theirs,
      );
      expect([other, faults.filter((fault) => fault.includes('carried'))]).toEqual([other, []]);
    }
    // Our new style rules out writing into their workbook, so any false change of theirs shows.
    expect((await merge(base, formatted(IDS, 3, 6, 20, fill('A1')), theirs)).faults).toEqual([]);
  });

  it('is clean if another program wrote the same styles and rules in its own way', async () => {
    const base = await formatted(IDS, 3, 6, 20);
    const parts = unzipSync(base);
    for (const [part, from, to] of [
      ['styles', '<fgColor rgb="FFFFFF00"/>', '<fgColor rgb="00ffff00"/><bgColor indexed="64"/>'],
      [
        'styles',
        'applyFill="1"/>',
        '><alignment vertical="bottom" wrapText="false"/><protection locked="true"/></xf>',
      ],
      [
        'worksheets/sheet1',
        'type="list" sqref="B3:B6"',
        'allowBlank="false" operator="between" sqref="B3:B6" type="list"',
      ],
      ['worksheets/sheet1', '</formula1>', '</formula1><formula2>0</formula2>'],
      ['worksheets/sheet1', '<cfRule ', '<cfRule aboveAverage="0" text="" '],
    ]) {
      const xml = strFromU8(parts[`xl/${part}.xml`]);
      expect(xml).toContain(from);
      parts[`xl/${part}.xml`] = strToU8(xml.replace(from, to));
    }
    expect((await merge(base, formatted(IDS, 3, 6, 20, fill('A1')), zipSync(parts))).faults).toEqual([]);
  });
});

describe('a picture', () => {
  const picture = (row) => (sheet, each) =>
    sheet.addImage(each.addImage({ base64: 'AAAA', extension: 'png' }), {
      tl: { col: 4, row },
      ext: { width: 20, height: 20 },
    });
  const mergeWithPictureAt = (row, ...ourChanges) =>
    merge(
      book(IDS, picture(3)),
      book([1, 2, 3, 4, 5], picture(3), ...ourChanges),
      book([9, ...IDS], picture(row)),
    );

  it('that only followed its record is not a change', async () => {
    const { faults, read } = await mergeWithPictureAt(4, fill('A3'));
    expect(faults).toEqual([]);
    expect(read('drawings/drawing1')).toContain('<xdr:row>4<');
  });

  it('keeps its move to another record while rows were added', async () => {
    const { faults, read } = await mergeWithPictureAt(6);
    expect(faults).toEqual([]);
    expect(read('drawings/drawing1')).toContain('<xdr:row>6<');
  });

  it('has that move reported if our workbook must be kept', async () => {
    const { faults } = await mergeWithPictureAt(6, fill('A3'));
    expect(faults).toEqual([expect.stringContaining('the pictures, charts or tables')]);
  });
});
