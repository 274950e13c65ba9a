import { errorAt, refuse, show, warningAt, type Fault } from '../../io/faults.ts';
import { isGameFramework, toOwnType } from '../headers/game-framework.ts';
import { headerTextAt } from '../headers/header-text.ts';
import type { Column, Grid } from '../../sheets/grid.ts';
import { isBroken, locationIn, textAt } from '../../sheets/sheet.ts';
import { splitEscaped, splitOnce } from '../../io/split.ts';
import {
  outputName,
  type BeanDeclaration,
  type FieldDeclaration,
  type TableDeclaration,
} from './declarations.ts';
import { joinName, splitName } from './definitions.ts';

/**
 * Columns such as `$type` and `__type__` control how a record is read, and `name@en` is a variant of another column.
 */
const NOT_A_FIELD = /^__|^\$|@/;
const SETTINGS = ['group', 'comment', 'tags'];

function commentOf({ sheet, commentRow }: Grid, { from, children }: Column, faults: Fault[]): string {
  function commentAt(column: number): string {
    const text = textAt(sheet, commentRow, column);
    if (commentRow === undefined || !isBroken(sheet.rows[commentRow]?.[column])) return text;
    faults.push(
      warningAt(locationIn(sheet, commentRow, column), 'ignored', `Expected a comment, found ${text}.`),
    );
    return '';
  }
  // Several comments beneath one name belong to its sub-names.
  const comments = children.map((child) => commentAt(child.from)).filter(Boolean);
  return comments.length > 1 ? '' : (comments[0] ?? commentAt(from));
}

/** How many more brackets the text opens than it closes. */
function openBrackets(text: string): number {
  const bare = text.replace(/\\./g, '');
  return bare.split(/[([{]/).length - bare.split(/[)\]}]/).length;
}

/** In CSV, a type that contains the delimiter is split into two cells unless it is quoted. */
function checkQuotes({ sheet, typeRow, root }: Grid): void {
  if (typeRow === undefined || !/[,;]/.test(sheet.delimiter ?? '')) return;
  const texts = Array.from(sheet.rows[typeRow]!, (_, at) => textAt(sheet, typeRow, at));
  for (const { from } of root.children) {
    const text = texts[from] ?? '';
    const isCut =
      /^(array|list|set|map)$/.test(text) ||
      (openBrackets(text) > 0 && texts.slice(from + 1).some((later) => openBrackets(later) < 0));
    if (!isCut) continue;
    const message = `The type ${show(text)} is cut short. Put quotes around a cell that holds ${show(sheet.delimiter)}, as in "list,int" or "int#range=[1,9]".`;
    refuse(locationIn(sheet, typeRow, from), 'bad-header', message);
  }
}

function checkMergedGroup({ sheet, groupRow }: Grid, { name, from }: Column, faults: Fault[]): void {
  const merge = sheet.merges.find(
    ({ row, column, lastColumn }) => row === groupRow && column < from && lastColumn >= from,
  );
  if (!merge || !textAt(sheet, groupRow, merge.column)) return;
  const message = `As in Luban, a merged group holds only for its first column, and not for ${show(name)}. Unmerge the cells and fill in each.`;
  faults.push(warningAt(locationIn(sheet, merge.row, from), 'ignored', message));
}

function declareColumn(grid: Grid, column: Column, faults: Fault[]): FieldDeclaration {
  const { sheet, typeRow, groupRow } = grid;
  const location = locationIn(sheet, typeRow ?? 0, column.from);
  const [type = '', ...pairs] = splitEscaped(
    sheet.isKeyValue ? 'string' : headerTextAt(sheet, typeRow, column.from, 'a type'),
    '&',
  );
  const settings = new Map(pairs.map((pair) => splitOnce(pair, /=/)));
  for (const [key, value] of settings) {
    if (SETTINGS.includes(key) && value !== undefined) continue;
    const message = `Expected group=, comment= or tags= after "&", found ${show(key)}. Validators follow a "#", and a plain "&" is written \\&.`;
    faults.push(errorAt(location, 'bad-header', message));
  }
  checkMergedGroup(grid, column, faults);
  return {
    name: column.name,
    type: isGameFramework(grid) ? toOwnType(type) : type,
    alias: '',
    group: headerTextAt(sheet, groupRow, column.from, 'a group') || (settings.get('group') ?? ''),
    comment: settings.get('comment') ?? commentOf(grid, column, faults),
    location,
  };
}

/** Declares a table's record from the names and types at the top of its first sheet. */
export function declareFromHeader(table: TableDeclaration, grid: Grid, faults: Fault[]): BeanDeclaration {
  const { sheet, root, typeRow } = grid;
  const location = locationIn(sheet, root.row, 0);
  if (typeRow === undefined && !sheet.isKeyValue)
    refuse(location, 'bad-header', 'Expected a ##type row that gives each field its type.');
  checkQuotes(grid);
  // A column with a type but no name would otherwise be dropped from the output without a message.
  if (grid.layout === 'plain' && typeRow !== undefined && !isGameFramework(grid)) {
    sheet.rows[typeRow]!.forEach((_, at) => {
      if (!textAt(sheet, typeRow, at) || textAt(sheet, root.row, at)) return;
      faults.push(
        errorAt(
          locationIn(sheet, root.row, at),
          'bad-header',
          'Expected a name above this type. To leave the column out, start its name with "_".',
        ),
      );
    });
  }
  const { module, name } = splitName(table.valueType);
  return {
    fullName: joinName(module || splitName(table.fullName).module, name),
    comment: table.comment,
    location,
    parent: '',
    alias: '',
    sep: '',
    fields: root.children
      .filter((column) => !NOT_A_FIELD.test(column.name))
      .map((column) => declareColumn(grid, column, faults)),
    table: outputName(table),
    isPlain: grid.layout === 'plain',
  };
}
