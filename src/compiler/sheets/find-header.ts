import { readColumns } from './columns.ts';
import { isMarkerRow, rootOf, type Grid } from './grid.ts';
import { readLubanHeader } from './luban-header.ts';
import { isBlankRow, textAt, type Sheet } from './sheet.ts';

/** A header is looked for in this many rows that are not empty. */
const SEARCHED_ROWS = 8;
const IGNORED_NAME = /^[_#]/;

const isAlone = (sheet: Sheet, row: number): boolean => isBlankRow(sheet.rows[row]?.slice(1));

function firstFilledRows(sheet: Sheet): number[] {
  const rows: number[] = [];
  for (let row = 0; row < sheet.rows.length && rows.length < SEARCHED_ROWS; row++) {
    const isRemark = /^(#\s|\/\/)/.test(textAt(sheet, row, 0)) && isAlone(sheet, row);
    if (!isBlankRow(sheet.rows[row]) && !isRemark) rows.push(row);
  }
  return rows;
}

/** The row at which `##` markers begin, if they do near the top. */
export function findMarkerRow(sheet: Sheet): number | undefined {
  const rows = firstFilledRows(sheet);
  const isNameRow = (row: number): boolean => /^##(var|column)\b/i.test(textAt(sheet, row, 0));
  if (!rows.some(isNameRow))
    return rows[0] !== undefined && isMarkerRow(sheet, rows[0]) ? rows[0] : undefined;
  return rows.find((row) => isMarkerRow(sheet, row));
}

function keyValueGrid(sheet: Sheet): Grid {
  const columns = ['key', 'value'].map((name, at) => ({ name, row: 0, from: at, to: at, children: [] }));
  return { sheet, layout: 'plain', root: rootOf(columns, 0), firstDataRow: 0 };
}

/** A row of names above a row of types. In the four-row layout, a table name and descriptions come first. */
function readPlainHeader(sheet: Sheet, isType: (text: string) => boolean): Grid | undefined {
  const rows = firstFilledRows(sheet);

  // Going by the share lets a misspelt type be reported in its cell.
  function shareOfTypes(row: number, nameRow: number): number {
    const named = Array.from(sheet.rows[nameRow]!.keys()).filter((at) =>
      /^[^_#]/.test(textAt(sheet, nameRow, at)),
    );
    return named.filter((at) => isType(textAt(sheet, row, at))).length / (named.length || 1);
  }

  const shares = rows.map((row, index) => (index > 0 ? shareOfTypes(row, rows[index - 1]!) : 0));
  const best = shares.indexOf(Math.max(...shares));
  if (!shares[best]) return undefined;
  const [top, nameRow, typeRow] = [rows[0]!, rows[best - 1]!, rows[best]!];
  const columns = readColumns(sheet, [nameRow], 0, Infinity, IGNORED_NAME);
  const key = columns.find(({ name }) => name.toLowerCase() === 'id') ?? columns[0];
  // The row of descriptions may be empty.
  const titleRow =
    best >= 3 ? rows[best - 3] : best === 2 && nameRow - top === 2 && isAlone(sheet, top) ? top : undefined;

  return {
    sheet,
    layout: 'plain',
    root: rootOf(columns, nameRow),
    key,
    firstDataRow: typeRow + 1,
    typeRow,
    commentRow: best >= 3 || (best === 2 && !isAlone(sheet, top)) ? rows[best - 2] : undefined,
    titleRow,
  };
}

/** Works out which layout a sheet has. Undefined if it has none. */
export function findHeader(sheet: Sheet, isType: (text: string) => boolean): Grid | undefined {
  if (sheet.isKeyValue) return keyValueGrid(sheet);
  const top = findMarkerRow(sheet);
  return top === undefined ? readPlainHeader(sheet, isType) : readLubanHeader(sheet, top);
}
