import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { NO_RESULT } from '../../../tools/sheets/sheet.ts';
import { createProject, faultsOf, luban, workbook } from './support.ts';

const LUBAN = [
  ['##var', 'id', 'secret'],
  ['##type', 'int', 'int&group=c'],
  ['##group', null, 's'],
  ['##', 'Id', 'Drop rate'],
  [null, 1, 7],
];
const FOUR_ROWS = [['Item'], ['The id', 'Drop rate'], ['id', 'secret'], ['int', 'int'], [1, 7]];
const GAME_FRAMEWORK = [
  ['#', 'Items'],
  ['#', 'Id', 'Name', 'Secret'],
  ['#', 'int', 'string', 'int'],
  ['#', 'The id', 'Its name', 'Drop rate'],
  ['#', 'c', 'c', 's'],
  [null, 1, 'axe', 7],
];

/** `cell` is the end of the cell's XML. */
function withCell(rows, address, cell = '><f>Z1</f>') {
  const parts = unzipSync(workbook({ Item: rows }));
  const name = 'xl/worksheets/sheet1.xml';
  parts[name] = strToU8(
    strFromU8(parts[name]).replace(new RegExp(`(<c r="${address}").*?</v>`), `$1${cell}`),
  );
  return { 'item.xlsx': zipSync(parts) };
}

describe('a formula with no saved result in a header', () => {
  it.each([
    ['a name', 'C1', LUBAN],
    ['a type', 'C2', LUBAN],
    ['a group', 'C3', LUBAN],
    ['a table name', 'A1', FOUR_ROWS],
    ['a name', 'B3', FOUR_ROWS],
    ['a type', 'B4', FOUR_ROWS],
    ['a name', 'B1', [['id', 'secret'], ['The id', 'Drop rate'], ...FOUR_ROWS.slice(3)]],
    ['a type', 'D3', GAME_FRAMEWORK.toSpliced(4, 1)],
  ])('is refused in place of %s in %s', (expected, address, rows) => {
    expect(faultsOf(withCell(rows, address))).toEqual([
      `item.xlsx ${address} error bad-header: Expected ${expected}, found ${NO_RESULT.problem}.`,
    ]);
  });

  it.each([
    ['C4', LUBAN],
    ['B2', FOUR_ROWS],
  ])('only warns in place of the comment in %s, which changes no data', (address, rows) => {
    expect(faultsOf(withCell(rows, address))).toEqual([
      `item.xlsx ${address} warning ignored: Expected a comment, found ${NO_RESULT.problem}.`,
    ]);
  });

  it('is refused like an error value', () => {
    expect(faultsOf(withCell(LUBAN, 'C3', ' t="e"><v>#REF!</v>'))).toEqual([
      'item.xlsx C3 error bad-header: Expected a group, found the error #REF!.',
    ]);
  });

  it.each([
    ['a group', withCell(LUBAN, 'C3')],
    ['the ##group marker', withCell(LUBAN, 'A3')],
    ['a cell of a row of groups that the layout does not have', withCell(GAME_FRAMEWORK, 'C5')],
  ])('exports no column of the server if it stands for %s', (_, files) => {
    expect(createProject(files).build()).toMatchObject({ isOk: false, written: [] });
  });
});

it('refuses a formula with no saved result in place of a subtype', () => {
  const schema = `<module><bean name="Shape"><bean name="Dot"/></bean>
    <bean name="Item"><var name="id" type="int"/><var name="shape" type="Shape"/></bean>
    <table name="Items" value="Item" input="item.xlsx"/></module>`;
  const rows = [
    ['##var', 'id', 'shape'],
    ['##var', null, '$type'],
    [null, 1, 'Dot'],
  ];
  expect(faultsOf(luban(schema, withCell(rows, 'C3')))).toEqual([
    expect.stringContaining(`expected the name of a subtype, found ${NO_RESULT.problem}.`),
  ]);
});
