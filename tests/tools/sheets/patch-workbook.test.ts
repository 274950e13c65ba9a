import { join } from 'node:path';
import ExcelJS from 'exceljs';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { findLockFile, refuseIfOpen } from '../../../tools/sheets/open-elsewhere.ts';
import { patchSheets } from '../../../tools/sheets/patch-sheets.ts';
import { formulaAt, NO_RESULT } from '../../../tools/sheets/sheet.ts';
import { readWorkbook } from '../../../tools/sheets/workbook.ts';
import { createProject, faultsOf, workbook } from '../tables/support.ts';

const SHEET = 'xl/worksheets/sheet1.xml';
const OLD = 999;

const set = (row, column, value, more = {}) => ({ kind: 'set', row, column, value, ...more });
const insertRow = (before, more = {}) => ({ kind: 'insertRow', before, ...more });
const insertColumn = (before, more = {}) => ({ kind: 'insertColumn', before, ...more });
const removeRow = (at) => ({ kind: 'removeRow', at });
const removeColumn = (at) => ({ kind: 'removeColumn', at });
const formula = (text, result = OLD) => ({ formula: text, result });

const patch = (bytes, ...changes) => patchSheets(bytes, 'a.xlsx', [{ sheet: 'Item', changes }]);
const read = (bytes) => readWorkbook(bytes, 'a.xlsx');
const partOf = (bytes, name = SHEET) => strFromU8(unzipSync(bytes)[name]);
const load = async (bytes) => (await new ExcelJS.Workbook().xlsx.load(bytes)).getWorksheet('Item');

function withParts(bytes, changes) {
  const parts = unzipSync(bytes);
  for (const [name, change] of Object.entries(changes))
    parts[name] = strToU8(change(strFromU8(parts[name] ?? new Uint8Array())));
  return zipSync(parts);
}

/** The sheet Item has ids in A2:A4 and prices in B2:B4. The sheet Sums is empty. */
async function book(prepare = (_item, _sums, _book) => {}) {
  const made = new ExcelJS.Workbook();
  const item = made.addWorksheet('Item');
  item.addRows([
    ['id', 'price'],
    [1, 10],
    [2, 20],
    [3, 30],
  ]);
  prepare(item, made.addWorksheet('Sums'), made);
  return Buffer.from(await made.xlsx.writeBuffer());
}

/** The text and the result of each formula, placed down Sums!A, after the changes. */
async function formulasAfter(texts, changes, names = {}) {
  const definitions = Object.entries(names).map(
    ([name, text]) => `<definedName name="${name}">${String(text)}</definedName>`,
  );
  const saved = withParts(await book((_, sums) => sums.addRows(texts.map((text) => [formula(text)]))), {
    'xl/workbook.xml': (xml) =>
      xml.replace('</sheets>', () => `</sheets><definedNames>${definitions.join('')}</definedNames>`),
  });
  const sums = read(patch(saved, ...changes))[1];
  return texts.map((_, row) => [formulaAt(sums, row, 0), sums.rows[row][0]]);
}

describe('setting a cell', () => {
  it('changes that cell and no other byte', async () => {
    const saved = await book((item) =>
      Object.assign(item.getCell('B3'), { font: { bold: true }, note: 'Check' }),
    );
    const patched = patch(saved, set(2, 1, 25));
    expect(unzipSync(patched)).toEqual({ ...unzipSync(saved), [SHEET]: expect.anything() });
    const unhinted = (bytes) => partOf(bytes).replaceAll(' spans="1:2"', '');
    expect(unhinted(patched)).toBe(unhinted(saved).replace('<v>20</v>', '<v>25</v>'));
  });

  it.each(['=1+1', '12', ' a\n\tb\r ', '<&amp;>$&', '_x0041_', '\u0001😀', true, false, -1.5e-30])(
    'reads %j back',
    async (value) => {
      const [item] = read(patch(await book(), set(1, 1, value), set(8, 4, value)));
      expect([item.rows[1][1], item.rows[8][4], item.formulas]).toEqual([value, value, undefined]);
    },
  );

  it.each([false, true])('keeps a date a date, with the 1904 system %s', async (date1904) => {
    const saved = await book((item, _, made) => {
      made.properties.date1904 = date1904;
      item.getColumn(3).numFmt = 'yyyy"年"m"月"d"日"';
    });
    const wall = Date.UTC(2026, 2, 8, 5);
    const changes = [
      set(1, 2, '2026-03-08 05:00'),
      set(2, 2, new Date(wall)),
      set(3, 2, '2026-02-30'),
      set(1, 1, new Date(wall)),
    ];
    const { rows } = read(patch(saved, ...changes))[0];
    expect([rows[1][2], rows[2][2], rows[3][2], rows[1][1]]).toMatchObject([
      { wall },
      { wall },
      '2026-02-30',
      '2026-03-08 05:00:00',
    ]);
  });

  it('works on XML with prefixes and without addresses', async () => {
    const unusual = (xml) =>
      xml
        .replace(/ r="\w+"/g, '')
        .replace(/<(\/?)(?=\w)/g, '<$1x:')
        .replace('xmlns=', 'xmlns:x=');
    const patched = patch(withParts(await book(), { [SHEET]: unusual }), removeRow(1), set(3, 1, 'a'));
    expect(read(patched)[0].rows).toEqual([
      ['id', 'price'],
      [2, 20],
      [3, 'a'],
    ]);
  });

  it('overwrites a formula only when asked, and takes it out of the calculation chain', async () => {
    const saved = withParts(await book((item) => item.addRow([formula('1+1'), formula('2+2')])), {
      'xl/calcChain.xml': () => '<calcChain><c r="A5" i="1"/><c r="B5"/></calcChain>',
      'xl/_rels/workbook.xml.rels': (xml) =>
        xml.replace('</Rel', '<Relationship Id="c" Type="x/calcChain" Target="calcChain.xml"/></Rel'),
    });
    const overwrite = (column) => set(4, column, 7, { overwriteFormula: true });
    expect(() => patch(saved, set(4, 0, 7))).toThrow('formula =1+1');
    expect(partOf(patch(saved, overwrite(0), removeRow(1)), 'xl/calcChain.xml')).toBe(
      '<calcChain><c r="B4" i="1"/></calcChain>',
    );
    const emptied = patch(saved, overwrite(0), overwrite(1));
    expect(
      Object.keys(unzipSync(emptied)).join() + partOf(emptied, 'xl/_rels/workbook.xml.rels'),
    ).not.toContain('calcChain');
  });

  it('refuses what a workbook cannot hold', async () => {
    const saved = await book((item) => item.mergeCells('B2:B3'));
    expect(() => patch(saved, set(2, 1, 5))).toThrow('merged range B2:B3');
    expect(() => patch(saved, set(1, 1, 'a'.repeat(40_000)))).toThrow('at most 32767');
    expect(() => patch(saved, set(2 ** 20, 1, 1))).toThrow('beyond the end');
    expect(() => patch(saved.subarray(0, 900), set(1, 1, 1))).toThrow('cut off');
    expect(() => patchSheets(saved, 'a.xlsx', [{ sheet: 'Gone', changes: [set(0, 0, 1)] }])).toThrow(
      'no sheet',
    );
  });
});

describe('inserting and removing', () => {
  it.each([
    ['Item!B4+Item!$B$2+B4', [insertRow(2)], 'Item!B5+Item!$B$2+B4'],
    ['SUM(item!B2:B4)&"Item!B4"', [insertRow(1), insertRow(3), insertRow(4)], 'SUM(item!B3:B6)&"Item!B4"'],
    ["SUM('Item'!B2:B4)+Item!B2", [removeRow(1)], "SUM('Item'!B2:B3)+Item!#REF!"],
    [
      'SUM(Item!B:B,Item!3:4,Item!B2:B1048576)',
      [removeColumn(0), removeRow(0)],
      'SUM(Item!A:A,Item!2:3,Item!A:A)',
    ],
    [
      '[1]Item!B4+SUM(Item:Sums!B4)+LOG10(Item!B4)',
      [insertColumn(0)],
      '[1]Item!B4+SUM(Item:Sums!B4)+LOG10(Item!C4)',
    ],
  ])('moves the references in %s', async (text, changes, expected) => {
    expect((await formulasAfter([text], changes))[0][0]).toBe(expected);
  });

  it('takes along all that is tied to cells', async () => {
    const saved = await book((item, sums, made) => {
      Object.assign(item.getCell('B4'), { note: 'Check', font: { bold: true } });
      item.getCell('A2').note = 'Removed';
      item.getCell('C4').value = { text: 'Wiki', hyperlink: 'https://example.com/' };
      item.getRow(4).height = 40;
      item.getColumn(2).width = 33;
      item.mergeCells('D3:E4');
      item.autoFilter = 'A1:B4';
      item.views = [{ state: 'frozen', ySplit: 2 }];
      item.dataValidations.add('A2', { type: 'whole', operator: 'equal', formulae: [1] });
      sums.dataValidations.add('A1', { type: 'list', formulae: ['Item!$A$2:$A$4'] });
      item.addConditionalFormatting({
        ref: 'B2:B4',
        rules: [{ type: 'expression', formulae: ['B2>$A$4'], style: {} }],
      });
      made.definedNames.add('Item!$B$2:$B$4', 'prices');
      item.addImage(made.addImage({ base64: 'AAAA', extension: 'png' }), 'F4:G6');
    });
    const charted = withParts(saved, { 'xl/charts/chart1.xml': () => '<c:f>Item!$B$2:$B$4</c:f>' });
    const patched = patch(charted, removeRow(1), insertRow(4, { like: 3 }), insertColumn(0, { like: 1 }));
    const item = await load(patched);

    expect(item.getCell('C3')).toMatchObject({ value: 30, note: 'Check', font: { bold: true } });
    expect(item.getCell('C4')).toMatchObject({ value: null, font: { bold: true } });
    expect(item.getCell('D3').hyperlink).toBe('https://example.com/');
    expect([item.getRow(4).height, item.getColumn(1).width, item.getColumn(3).width]).toEqual([40, 33, 33]);
    expect([item.model.merges, item.autoFilter, item.views[0].ySplit]).toEqual([['E2:F3'], 'B1:C4', 1]);
    expect(item.conditionalFormattings).toMatchObject([{ ref: 'C2:C4', rules: [{ formulae: ['C2>$B$3'] }] }]);
    expect(item.getImages()[0].range.tl).toMatchObject({ nativeRow: 2, nativeCol: 6 });
    expect(partOf(patched)).not.toContain('dataValidation');
    expect(partOf(patched, 'xl/worksheets/sheet2.xml')).toContain('Item!$B$2:$B$3');
    expect(partOf(patched, 'xl/workbook.xml')).toContain('Item!$C$2:$C$3');
    expect(partOf(patched, 'xl/charts/chart1.xml')).toBe('<c:f>Item!$C$2:$C$3</c:f>');
    expect(partOf(patched, 'xl/comments1.xml')).not.toContain('Removed');
    expect(partOf(patched, 'xl/drawings/vmlDrawing1.vml').match(/<x:(Row|Column)>\d+/g)).toEqual([
      '<x:Row>2',
      '<x:Column>2',
    ]);
  });

  it('keeps a rule for a whole column, and one for another sheet, on their cells', async () => {
    const rules = (formulas: string, ranges: string) =>
      `<conditionalFormatting sqref="B1:B1048576"><cfRule><formula>B1&gt;5</formula></cfRule></conditionalFormatting>` +
      `<extLst><ext><x14:dataValidations count="1"><x14:dataValidation><x14:formula1><xm:f>${formulas}</xm:f></x14:formula1>` +
      `<xm:sqref>${ranges}</xm:sqref></x14:dataValidation></x14:dataValidations></ext></extLst>`;
    const saved = withParts(await book(), {
      [SHEET]: (xml) => xml.replace('</worksheet>', `${rules('Sums!A2+A2', 'A2:A3')}$&`),
    });
    expect(partOf(patch(saved, insertRow(0)))).toContain(rules('Sums!A2+A3', 'A3:A4'));
    expect(partOf(patch(saved, removeColumn(0)))).not.toContain('extLst');
  });

  it('keeps a merged value when its first row is removed', async () => {
    const [item] = read(patch(await book((sheet) => sheet.mergeCells('B2:B4')), removeRow(1)));
    expect(item.rows).toEqual([['id', 'price'], [2, 10], [3]]);
    expect(item.merges).toEqual([{ row: 1, lastRow: 2, column: 1, lastColumn: 1 }]);
  });

  it('keeps a shared formula shared where it can', async () => {
    const saved = await book((item) => item.fillFormula('C2:C4', 'B2*2', [20, 40, 60]));
    const texts = (bytes) => read(bytes)[0].formulas.flat();
    const [grown, beheaded] = [patch(saved, insertRow(2)), patch(saved, removeRow(1))];
    expect([texts(grown), texts(beheaded)]).toEqual([
      ['B2*2', 'B4*2', 'B5*2'],
      ['B2*2', 'B3*2'],
    ]);
    expect(partOf(grown)).toMatch(/<f t="shared" ref="C2:C5"/);
  });

  it('moves an array formula whole, and drops all of its results together', async () => {
    const saved = await book((item) => item.fillFormula('C2:C4', 'B2:B4*2', [20, 40, 60], 'array'));
    expect(partOf(patch(saved, insertRow(0)))).toContain('ref="C3:C5">B3:B5*2</f><v>20</v>');
    expect(read(patch(saved, set(1, 1, 5)))[0].rows.map((cells) => cells[2])).toEqual([
      undefined,
      NO_RESULT,
      NO_RESULT,
      NO_RESULT,
    ]);
    for (const change of [removeRow(1), insertRow(2), set(3, 2, 1, { overwriteFormula: true })])
      expect(() => patch(saved, change)).toThrow('One formula fills C2:C4');
  });

  it('keeps a table in step with its cells', async () => {
    const saved = await book((item, sums) => {
      const columns = [{ name: 'id' }, { name: 'price' }, { name: 'old' }];
      item.addTable({
        name: 'Items',
        ref: 'A1',
        columns,
        rows: [
          [1, 10, 0],
          [2, 20, 0],
          [3, 30, 0],
        ],
      });
      item.getCell('C4').value = formula('SUM([price])');
      sums.addRow([formula('SUM(Items[price])'), formula('SUM(Items[old])')]);
    });
    const patched = patch(
      saved,
      insertColumn(1),
      set(0, 1, 'cost'),
      removeColumn(2),
      insertRow(4, { like: 3 }),
    );
    const table = partOf(patched, 'xl/tables/table1.xml');
    expect(table.match(/(?<= ref="|Column id="\d+" name=")[^"]+/g)).toEqual([
      'A1:C5',
      'A1:C5',
      'id',
      'Column1',
      'cost',
    ]);
    expect(read(patched)[0].rows[0]).toEqual(['id', 'Column1', 'cost']);
    expect(read(patched)[1].formulas).toEqual([['SUM(Items[cost])', 'SUM(#REF!)']]);
    expect(read(patch(saved, set(1, 1, 5)))[1].rows).toEqual([[NO_RESULT, NO_RESULT]]);
    expect(read(patch(saved, set(1, 0, 5), set(3, 2, 0, { overwriteFormula: true })))[1].rows).toEqual([
      [OLD, NO_RESULT],
    ]);
    expect(formulaAt(read(patch(saved, set(0, 1, 'cost')))[0], 3, 2)).toBe('SUM([cost])');
    expect(read(patch(saved, insertRow(4, { like: 3 })))[1].rows).toEqual([[NO_RESULT, NO_RESULT]]);
    expect(() => patch(saved, removeRow(0))).toThrow('would lose its header');
  });
});

describe('the result of a formula', () => {
  const names = { prices: 'Item!$B$2:$B$4', total: 'SUM(prices)', ids: 'Item!$A$2:$A$4', beside: 'Item!B1' };
  const resultsAfter = async (texts, ...changes) =>
    (await formulasAfter(texts, changes, names)).map(([, result]) => result);

  it('is dropped if it may depend on the change', async () => {
    const texts = [
      'SQRT(Item!B3)',
      'A1+1',
      'SUM(A2:A2)',
      'total',
      'beside',
      'MEDIAN(Item!B:B)',
      'SUM(Item:Sums!B3)',
      'INDIRECT("Item!B"&3)',
      'OFFSET(ids,1,1,1,1)',
      'SUMIF(Item!A2:A4,2,Item!B2)',
      'SUM(Item!A2:INDEX(Item!C4:C5,1))',
    ];
    expect(await resultsAfter(texts, set(2, 1, 25))).toEqual(texts.map(() => NO_RESULT));
  });

  it('stays if it does not', async () => {
    const texts = [
      'SQRT(Item!B2)',
      'A1+B3',
      'SUM(ids)',
      'SUMIF(Item!A2:A4,2,Item!C2:C4)',
      'OFFSET(C1,1,1)',
      '"Item!B3"',
      'NOW()',
    ];
    expect(await resultsAfter(texts, set(2, 1, 25))).toEqual(texts.map(() => OLD));
  });

  it('follows rows that come and go', async () => {
    const texts = ['ROW(Item!B4)', 'INDEX(Item!B:B,4)', 'ROWS(ids)', 'SUM(Item!B2:B4)', 'SQRT(Item!B4)'];
    expect(await resultsAfter(texts, removeRow(2))).toEqual([NO_RESULT, NO_RESULT, NO_RESULT, 40, OLD]);
  });

  it('is calculated where that is exact', async () => {
    const cases = {
      'A2+1': 51,
      'Item!B3*2': 50,
      '-Item!B3^2': 625,
      '"No. "&Item!B3&" "': 'No. 25 ',
      'IF(Item!B3>20,"",1)': '',
      'Item!B3=25': true,
      'ROUND(Item!B3/10,0)+MAX(Item!B:B)': 33,
      'VLOOKUP(2,Item!A:B,2,FALSE)-25': 0,
      'VLOOKUP(2,Item!A:B,2)': NO_RESULT,
      'Item!B3/0': NO_RESULT,
      'Item!B3/10&""': NO_RESULT,
      'Item!B3+"1"': NO_RESULT,
      'Item!B3+A13': NO_RESULT,
    };
    expect(await resultsAfter(Object.keys(cases), set(2, 1, 25))).toEqual(Object.values(cases));
  });

  it.each([
    [
      'a field',
      [
        ['id', 'x'],
        ['int', 'int'],
        [1, 5],
      ],
      [2, 1],
      'B3',
    ],
    [
      'a list',
      [
        ['id', 'x'],
        ['int', '(list#sep=|),string'],
        [1, 5],
      ],
      [2, 1],
      'B3',
    ],
    [
      'a type',
      [
        ['id', 'x'],
        ['int', 'int'],
        [1, 5],
      ],
      [1, 1],
      'B2',
    ],
    [
      'the marker column',
      [
        ['##var', 'id'],
        ['##type', 'int'],
        ['##', 1],
      ],
      [2, 0],
      'A3',
    ],
  ])('is named by a build when it is missing from %s', (_, rows, [row, column], cell) => {
    const patched = patch(workbook({ Item: rows }), set(row, column, { formula: 'TODAY()' }));
    expect(partOf(patched, 'xl/workbook.xml')).toContain('fullCalcOnLoad="1"');
    expect(faultsOf({ 'item.xlsx': patched })).toEqual([
      expect.stringMatching(`${cell} error .*no saved result`),
    ]);
  });
});

it.each(['~$item.xlsx', '.~item.xlsx', '.~lock.item.xlsx#'])(
  'knows from %s that a workbook is open',
  (lock) => {
    const { source } = createProject({ [lock]: '' });
    expect(() => refuseIfOpen(join(source, 'item.xlsx'))).toThrow(`delete ${lock}`);
    expect(findLockFile(join(source, 'shop.xlsx'))).toBeUndefined();
  },
);
