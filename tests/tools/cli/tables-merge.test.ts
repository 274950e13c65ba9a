import { readFileSync } from 'node:fs';
import ExcelJS from 'exceljs';
import { describe, expect, it } from 'vitest';
import { createProject, visor, workbook } from '../locales/support.ts';
import { csv } from '../versions/merge-text.ts';

const HEADER = 'id,name,price / int,string,int';
const items = (rows) => csv(`${HEADER} / ${rows}`);

/** Runs the driver as git does, with files whose names give no format. */
async function merge(name, [base, ours, theirs], others = {}) {
  const project = createProject({ base, ours, theirs, ...others });
  const paths = ['base', 'ours', 'theirs'].map(project.path);
  const result = await visor('tables', 'merge', ...paths, '--path', project.path(name));
  const bytes = readFileSync(paths[1]);
  project.write(name, bytes);
  return {
    ...result,
    bytes,
    text: bytes.toString(),
    check: () => visor('tables', 'check', project.path(name)),
  };
}

describe('visor tables merge, on text files', () => {
  it('keeps our line ends, delimiter and quotes', async () => {
    const ours = '\uFEFFid;name;price\r\nint;string;int\r\n1;"Axe";5\r\n';
    const merged = await merge('item.csv', [items('1,a,5'), ours, items('1,a,6 / 2,"b;c",7')]);
    expect(merged).toMatchObject({ status: 0, text: `${ours.replace('5', '6')}2;"b;c";7\r\n` });
  });

  it('puts both versions of a record between markers, each with the changes that merged', async () => {
    const merged = await merge('item.csv', ['1,a,5 / 2,b,1', '1,a,6 / 2,b,1', '1,c,7 / 2,b,2'].map(items));
    expect(merged.status).toBe(1);
    expect(merged.stderr).toContain(
      'item.csv: error: id=1, price: ours has "6", theirs has "7" (it was "5").',
    );
    expect(merged.text).toBe(items('<<<<<<< ours,, / 1,c,6 / =======,, / 1,c,7 / >>>>>>> theirs,, / 2,b,2'));
    expect(await merged.check()).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('conflict marker'),
    });
  });

  it('keeps two new records with one key whole', async () => {
    const merged = await merge('item.csv', ['1,a,5', '1,a,5 / 2,Potion,', '1,a,5 / 2,,9'].map(items));
    expect(merged).toMatchObject({
      status: 1,
      text: items('1,a,5 / <<<<<<< ours,, / 2,Potion, / =======,, / 2,,9 / >>>>>>> theirs,,'),
    });
  });

  it.each([
    [
      'a removed record',
      ['1,a,5 / 2,b,1', '2,b,1', '1,a,77 / 2,b,1'].map(items),
      /=======,,\n1,a,77\n>>>>>>>/,
    ],
    [
      'a removed column',
      [items('1,a,5'), csv('id,name / int,string / 1,a'), items('1,a,77')],
      /\n1,a,77\n"<<<<<<< /,
    ],
    [
      'a sideways sheet',
      [5, 66, 77].map((bag) => csv(`##column#var,##type, / bag,int,${bag}`)),
      /bag,int,66,77\n"<<<<<<< /,
    ],
    ['an empty base', ['', items('1,a,66'), items('1,a,77')], /1,a,66\n=======,,\n1,a,77/],
  ])('loses no value and stops a build for a conflict over %s', async (_, versions, kept) => {
    const merged = await merge('item.csv', versions);
    expect(merged).toMatchObject({ status: 1, text: expect.stringMatching(kept) });
    expect(await merged.check()).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('conflict marker'),
    });
  });

  it('stops if both sides widened one field, so that its closing name stands twice', async () => {
    const widened = (name) => csv(`##var,id,[pos,,pos] / ##var,,x,y,${name} / ,1,1,2,3`);
    const merged = await merge('item.csv', [
      csv('##var,id,[pos,pos] / ##var,,x,y / ,1,1,2'),
      widened('z'),
      widened('w'),
    ]);
    expect(merged).toMatchObject({ status: 1, text: expect.stringMatching(/x,y,z,w\n.*\n"<<<<<<< /) });
  });

  it('takes the key from the schema', async () => {
    const versions = [',1,1,5', ',1,1,5 / ,2,1,6', ',1,1,5 / ,2,2,7'].map((rows) =>
      csv(`##var,stage,wave,count / ${rows}`),
    );
    const schema = (index) => ({
      '__schema__.xml': `<module><table name="Waves" value="Wave" index="${index}" input="wave.csv"/></module>`,
    });
    expect((await merge('wave.csv', versions, schema('stage+wave'))).status).toBe(0);
    expect((await merge('wave.csv', versions, schema('stage'))).stderr).toContain(
      'stage=2: two different records',
    );
  });

  it('merges by line what has no columns, or cannot be read', async () => {
    const texts = await merge('en.txt', ['a=1 / b=2 / c=3', 'a=4 / b=2 / c=3', 'a=1 / b=2 / c=5'].map(csv));
    expect(texts).toMatchObject({ status: 0, stderr: '', text: csv('a=4 / b=2 / c=5') });
    const broken = await merge('item.csv', ['1,a,5', '1,a,6', '1,"a,7'].map(items));
    expect(broken).toMatchObject({ status: 1, text: expect.stringContaining('1,a,6\n=======\n1,"a,7') });
    expect(broken.stderr).toContain('The file is merged by line.');
  });

  it('exits with 2 for a file that does not exist', async () => {
    expect((await visor('tables', 'merge', 'no-base', 'no-ours', 'no-theirs')).status).toBe(2);
  });
});

describe('visor tables merge, on workbooks', () => {
  const TOP = [
    ['id', 'name', 'price'],
    ['int', 'string', 'int'],
  ];
  const book = (rows, decorate = (_sheet, _book) => {}, others = {}) =>
    workbook({ Item: [...TOP, ...rows], ...others }, (each) => decorate(each.getWorksheet('Item'), each));
  const bold = (address) => (sheet) => void (sheet.getCell(address).font = { bold: true });
  const note = (address) => (sheet) => void (sheet.getCell(address).note = 'Ask first');
  const rowsOf = (sheet) =>
    sheet
      .getSheetValues()
      .slice(3)
      .map((row) => row.slice(1));
  const [AXE, BOW] = [
    [1, 'axe', 5],
    [2, 'bow', 6],
  ];

  async function mergeBooks(...versions) {
    const merged = await merge('item.xlsx', await Promise.all(versions));
    const result = await new ExcelJS.Workbook().xlsx.load(merged.bytes as never);
    return { ...merged, result, sheet: result.worksheets[0] };
  }

  it('takes their cells and rows, and keeps our styles', async () => {
    const { status, stderr, sheet } = await mergeBooks(
      book([AXE]),
      book([[1, 'Axe', 5]], bold('B3')),
      book([BOW, [1, 'axe', 9]]),
    );
    expect([status, stderr, rowsOf(sheet)]).toEqual([0, '', [BOW, [1, 'Axe', 9]]]);
    expect(sheet.getCell('B4').font.bold).toBe(true);
  });

  it('keeps their notes and styles if we changed only cells', async () => {
    const decorate = (sheet) => [note('C3'), bold('B3')].forEach((change) => change(sheet));
    const { status, stderr, sheet } = await mergeBooks(book([AXE]), book([BOW, AXE]), book([AXE], decorate));
    expect([status, stderr, rowsOf(sheet)]).toEqual([0, '', [BOW, AXE]]);
    expect([sheet.getCell('C4').note, sheet.getCell('B4').font.bold]).toEqual(['Ask first', true]);
  });

  it.each([
    ['the note of C3', note('C3')],
    ['the style of C3', bold('C3')],
    [
      'the formula of D3',
      (sheet) =>
        (sheet.getCell('D3').value = { formula: 'B3', result: 'axe', shareType: 'array', ref: 'D3' }),
    ],
    [
      'the validations',
      (sheet) => (sheet.getCell('C3').dataValidation = { type: 'list', formulae: ['"5,6"'] }),
    ],
  ])('says that %s is not carried over if both changed more than cells', async (what, decorate) => {
    const merged = await mergeBooks(book([AXE]), book([AXE], bold('A1')), book([[1, 'axe', 9]], decorate));
    expect([merged.status, merged.sheet.getCell('C3').value]).toEqual([1, 9]);
    expect(merged.stderr).toContain(`[Item]: error: Their change to ${what} could not be carried over.`);
  });

  it('only warns of a row height that is not carried over', async () => {
    const tall = (height) => (sheet) => void (sheet.getRow(3).height = height);
    const merged = await mergeBooks(book([AXE]), book([AXE], tall(30)), book([AXE], tall(40)));
    expect(merged).toMatchObject({
      status: 0,
      stderr: expect.stringContaining('warning: Their change to the sizes'),
    });
  });

  it('carries a formula to the row of its record, and does not take a moved one for a change', async () => {
    const twice = (row, id) => ({ formula: `A${row}*2`, result: id * 2 });
    const { status, sheet } = await mergeBooks(
      book([[1, 'axe', twice(3, 1)], BOW]),
      book([[7, 'gem', 1], [1, 'axe', twice(4, 1)], BOW]),
      book([
        [1, 'axe', { formula: '_xlfn.BITOR(A3,2)', result: 3 }],
        [2, 'bow', { formula: 'C3+A4', result: 5 }],
      ]),
    );
    expect([status, sheet.getCell('C4').formula, sheet.getCell('C5').formula]).toEqual([
      0,
      '_xlfn.BITOR(A4,2)',
      'C4+A5',
    ]);
  });

  describe('of which one was sorted', () => {
    const total = (row) => `SUM(A$3:A${row})`;
    const chain = (row) => (row === 3 ? 'A3' : `C${row - 1}+A${row}`);
    const filled = (ids, formulaIn) =>
      book(ids.map((id, at) => [id, `n${id}`, { formula: formulaIn(at + 3), result: 1 }]));
    const bothWays = (base, one, other) =>
      Promise.all([mergeBooks(base, one, other), mergeBooks(base, other, one)]);

    it.each([total, chain])('appends a record with the formula that is filled down', async (formulaIn) => {
      const versions = [
        [1, 2, 3],
        [1, 2, 3, 4],
        [3, 2, 1],
      ].map((ids) => filled(ids, formulaIn));
      for (const { status, sheet } of await bothWays(versions[0], versions[1], versions[2])) {
        expect([status, rowsOf(sheet).map(([id]) => id)]).toEqual([0, [3, 2, 1, 4]]);
        expect(rowsOf(sheet).map((row) => row[2].formula)).toEqual([3, 4, 5, 6].map(formulaIn));
      }
    });

    it.each([[[5, 1, 2, 3, 4]], [[1, 2, 5, 3, 4]]])(
      'reports a chain of formulas that a new row interrupts',
      async (ids) => {
        const [base, added, sorted] = [[1, 2, 3, 4], ids, [2, 1, 3, 4]].map((each) => filled(each, chain));
        for (const { status, stderr } of await bothWays(base, added, sorted))
          expect([status, stderr]).toEqual([1, expect.stringContaining('refers to cells whose order')]);
      },
    );

    const GEM = [3, 'gem', 7];
    const withSum = (formula, sorted) =>
      bothWays(
        book([AXE, BOW, GEM]),
        book([AXE, BOW, GEM, [4, 'set', { formula, result: 1 }]]),
        book(sorted),
      );

    it('keeps a range on its records', async () => {
      for (const { status, sheet } of await withSum('SUM(C3:C4)+C5', [GEM, BOW, AXE]))
        expect([status, sheet.getCell('C6').formula]).toEqual([0, 'SUM(C4:C5)+C3']);
    });

    it('reports a range whose records were separated, and stops a build', async () => {
      for (const merged of await withSum('SUM(C3:C4)', [AXE, GEM, BOW])) {
        expect(merged.stderr).toMatch(/id=4, price: \w+ formula "=SUM\(C3:C4\)" refers to cells whose order/);
        expect([merged.status, (await merged.check()).status]).toEqual([1, 1]);
      }
    });
  });

  it('marks a conflict with the right sides, also in their workbook', async () => {
    const merged = await mergeBooks(book([AXE]), book([[1, 'axe', 6]]), book([[1, 'axe', 7]], bold('A1')));
    expect(rowsOf(merged.sheet)).toEqual([
      ['<<<<<<< ours'],
      [1, 'axe', 6],
      ['======='],
      [1, 'axe', 7],
      ['>>>>>>> theirs'],
    ]);
    expect(merged.stderr).toContain('ours has "6", theirs has "7"');
    expect([merged.status, (await merged.check()).status]).toEqual([1, 1]);
  });

  it('takes a new sheet from each side', async () => {
    const { status, result } = await mergeBooks(
      book([AXE]),
      book([AXE], undefined, { Ours: [...TOP, AXE] }),
      book([AXE], undefined, { 'R&D': [...TOP, BOW] }),
    );
    expect([status, result.worksheets.map(({ name }) => name)]).toEqual([0, ['Item', 'Ours', 'R&D']]);
    expect(rowsOf(result.worksheets[2])).toEqual([BOW]);
  });

  it('removes a sheet, unless the other side changed it', async () => {
    const withShop = (rows, shop) => book(rows, undefined, { Shop: [...TOP, shop] });
    const clean = await mergeBooks(withShop([AXE], BOW), withShop([AXE, BOW], BOW), book([AXE]));
    expect([clean.status, clean.result.worksheets.length, rowsOf(clean.sheet)]).toEqual([0, 1, [AXE, BOW]]);

    const edited = await mergeBooks(withShop([AXE], BOW), book([AXE]), withShop([AXE], [2, 'bow', 9]));
    expect(edited.stderr).toContain('[Shop]: error: id=2, price: ours removed the sheet, theirs has "9"');
    expect(rowsOf(edited.result.worksheets[1])[0]).toEqual([2, 'bow', 9]);
    expect([edited.status, (await edited.check()).status]).toEqual([1, 1]);
  });

  it('adds a sub-column beneath a merged name', async () => {
    const header = (rows, last) =>
      workbook({ Item: rows }, (each) => each.worksheets[0].mergeCells(`C1:${last}1`));
    const narrow = (x) =>
      header(
        [
          ['##var', 'id', 'pos'],
          ['##var', null, 'x', 'y'],
          [null, 1, x, 2],
        ],
        'D',
      );
    const wide = header(
      [
        ['##var', 'id', 'pos'],
        ['##var', null, 'x', 'y', 'z'],
        [null, 1, 1, 2, 3],
      ],
      'E',
    );
    const { status, sheet } = await mergeBooks(narrow(1), narrow(8), wide);
    expect([status, sheet.model.merges, rowsOf(sheet)[0].slice(1)]).toEqual([0, ['C1:E1'], [1, 8, 2, 3]]);
  });

  it('marks our workbook if theirs cannot be read', async () => {
    const merged = await mergeBooks(book([AXE]), book([BOW]), Buffer.from('PK\0\0'));
    expect(merged.stderr).toContain('with none of their changes');
    expect([merged.status, rowsOf(merged.sheet)[0], (await merged.check()).status]).toEqual([1, BOW, 1]);
  });
});

describe('visor tables diff', () => {
  const FILES = {
    'old/item.csv': items('1,a,5 / 2,b,6'),
    'new/item.csv': items('3,c,7 / 1,a,9'),
    'old/same.csv': items('1,a,5'),
    'new/same.csv': items('1,a,5'),
    'new/texts/ui.csv': csv('key,en / ok,OK'),
  };

  it('lists the differences of two folders by file', async () => {
    const { path } = createProject(FILES);
    expect(await visor('tables', 'diff', path('old'), path('new'))).toEqual({
      status: 0,
      stderr: '',
      stdout: `item.csv
  + id=3: id "3", name "c", price "7"
  ~ id=1, price: "5" -> "9"
  - id=2: id "2", name "b", price "6"
texts/ui.csv
  + file
  + header (names): key "key", en "en"
  + key=ok: key "ok", en "OK"
6 differences.
`,
    });
  });

  it('prints JSON, and compares a CSV file with a workbook', async () => {
    const rows = [
      ['id', 'name', 'price'],
      ['int', 'string', 'int'],
      [1, 'a', 8],
    ];
    const { path } = createProject({ ...FILES, 'item.xlsx': await workbook({ Item: rows }) });
    const { stdout } = await visor('tables', 'diff', path('old/same.csv'), path('item.xlsx'), '--json');
    expect(JSON.parse(stdout)).toMatchObject({
      ok: true,
      differences: [{ sheet: 'Item', kind: 'changed', record: 'id=1', field: 'price', old: '5', new: '8' }],
    });
  });

  it('exits with 1 for an unreadable file, and with 2 for a file and a folder', async () => {
    const { path } = createProject({ ...FILES, 'new/same.csv': items('1,"a,5') });
    expect((await visor('tables', 'diff', path('old'), path('new'))).status).toBe(1);
    expect((await visor('tables', 'diff', path('old'), path('new/item.csv'))).status).toBe(2);
  });
});
