import { errorAt, refuse, show, type Fault } from '../faults.ts';
import type { Column, Grid } from '../sheets/grid.ts';
import { placeIn, textAt } from '../sheets/sheet.ts';
import { splitEscaped, splitOnce } from '../split.ts';
import {
  outputName,
  type BeanDeclaration,
  type FieldDeclaration,
  type TableDeclaration,
} from './declarations.ts';
import { joinName, splitName } from './schema.ts';

/** `$type`, `__type__` and the like steer the reading, and `name@en` is a variant of another column. */
const NOT_A_FIELD = /^__|^\$|@/;
const SETTINGS = ['group', 'comment', 'tags'];

function commentOf({ sheet, commentRow }: Grid, { from, children }: Column): string {
  // Several comments beneath one name belong to its sub-names.
  const comments = children.map((child) => textAt(sheet, commentRow, child.from)).filter(Boolean);
  return comments.length > 1 ? '' : (comments[0] ?? textAt(sheet, commentRow, from));
}

function declareColumn(grid: Grid, column: Column, faults: Fault[]): FieldDeclaration {
  const { sheet, typeRow, groupRow } = grid;
  const place = placeIn(sheet, typeRow ?? 0, column.from);
  const [type = '', ...pairs] = splitEscaped(
    sheet.isKeyValue ? 'string' : textAt(sheet, typeRow, column.from),
    '&',
  );
  const settings = new Map(pairs.map((pair) => splitOnce(pair, /=/)));
  for (const [key, value] of settings) {
    if (SETTINGS.includes(key) && value !== undefined) continue;
    const message = `Expected group=, comment= or tags= after "&", found ${show(key)}. Validators follow a "#", and a plain "&" is written \\&.`;
    faults.push(errorAt(place, 'bad-header', message));
  }
  return {
    name: column.name,
    type,
    alias: '',
    group: textAt(sheet, groupRow, column.from) || (settings.get('group') ?? ''),
    comment: settings.get('comment') ?? commentOf(grid, column),
    place,
  };
}

/** Declares a table's record from the names and types at the top of its first sheet. */
export function declareFromHeader(table: TableDeclaration, grid: Grid, faults: Fault[]): BeanDeclaration {
  const { sheet, root, typeRow } = grid;
  const place = placeIn(sheet, root.row, 0);
  if (typeRow === undefined && !sheet.isKeyValue)
    refuse(place, 'bad-header', 'Expected a ##type row that gives each field its type.');
  // A column that has lost its name would otherwise vanish from the output.
  if (grid.layout === 'plain' && typeRow !== undefined) {
    sheet.rows[typeRow]!.forEach((_, at) => {
      if (!textAt(sheet, typeRow, at) || textAt(sheet, root.row, at)) return;
      faults.push(
        errorAt(
          placeIn(sheet, root.row, at),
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
    place,
    parent: '',
    alias: '',
    sep: '',
    fields: root.children
      .filter((column) => !NOT_A_FIELD.test(column.name))
      .map((column) => declareColumn(grid, column, faults)),
    table: outputName(table),
    hasWideFloats: grid.layout === 'plain',
  };
}
