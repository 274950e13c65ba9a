import type { Column, Grid } from '../../../sheets/grid.ts';
import { textAt } from '../../../sheets/sheet.ts';
import {
  findSubtype,
  isScalar,
  isString,
  plainType,
  type BeanType,
  type Type,
} from '../../../tables/definitions/definitions.ts';
import { TYPE_KEYS } from '../../../tables/records/compounds.ts';
import { textOfCell, valueForCell } from './cell-text.ts';
import { byId, cellOf, type Editable, type EditableInfo, type Editables } from './editable.ts';

const TICK = plainType({ kind: 'bool' });
/** How Luban's layout writes an empty text that is not a blank cell. */
export const EMPTY_TEXT = '""';

interface Scope extends Pick<Editable, 'id' | 'field' | 'path' | 'element'> {
  /** Which of the record's rows may hold its values. */
  readonly lines: readonly number[];
  /** Set if the value may be left out whatever its type, as an item of a container may. */
  readonly isOptional?: boolean;
}

function listEditables(grid: Grid, recordType: BeanType, rows: readonly number[]): Editable[] {
  function editableAt(line: number, column: number, about: EditableInfo): Editable {
    const place = { cell: { line, column } };
    const hidesQuotes = about.element && about.type && isString(about.type) && grid.layout === 'luban';
    return {
      ...about,
      ...place,
      read(record) {
        const cell = cellOf(record, place);
        return hidesQuotes && cell === EMPTY_TEXT ? '' : textOfCell(cell, about.type, grid);
      },
      encode: (typed) => valueForCell(typed, about.type, grid),
    };
  }

  function cellEditables(type: Type, column: Column, scope: Scope): Editable[] {
    const { id, field, path, element, lines, isOptional = false } = scope;
    const count = isScalar(type) ? 1 : column.to - column.from + 1;
    const separator = (column.sep ?? type.tags.get('sep'))?.[0];
    const isCode = column.format !== undefined || type.kind === 'table';
    const isOneItem = type.kind === 'list' && !separator && !isCode && count > 1;
    return Array.from({ length: count }, (_, at) =>
      editableAt(lines[0]!, column.from + at, {
        id: count > 1 ? `${id} (${at + 1})` : id,
        field,
        type: isOneItem ? type.element : type,
        path: count > 1 ? undefined : path,
        isNullable: type.isNullable || isOptional || isOneItem,
        isCode,
        separator,
        element,
      }),
    );
  }

  function beanEditables(type: BeanType, column: Column, scope: Scope): Editable[] {
    const { lines, element, path } = scope;
    const tag = column.children.find(({ name }) => TYPE_KEYS.includes(name));
    const actual =
      (tag && findSubtype(type.bean, textAt(grid.sheet, rows[lines[0]!], tag.from))) ?? type.bean;
    return column.children.flatMap((child) => {
      const id = scope.id ? `${scope.id}.${child.name}` : child.name;
      const isNullable = type.isNullable || scope.isOptional === true;
      if (child === tag)
        return editableAt(lines[0]!, tag.from, { id, subtypesOf: type.bean, isNullable, element });
      if (child.name === '$value') return cellEditables(type, child, { ...scope, id });
      const name = child.name.replace(/@.*/, '');
      const field = actual.fields.find(({ sourceNames }) => sourceNames.includes(name));
      if (!field) return [];
      // Of a field's variants, a build reads the first that the sheet has.
      const read = field.sourceNames.find((each) => column.children.some((other) => other.name === each));
      const inner = path && read === child.name ? [...path, field.name] : undefined;
      return fieldEditables(field.type, child, { id, field, path: inner, lines, element });
    });
  }

  function valueEditables(type: Type, column: Column, scope: Scope): Editable[] {
    if (column.children.length === 0) return cellEditables(type, column, scope);
    if (type.kind === 'bean') return beanEditables(type, column, scope);
    const item = type.kind === 'list' ? type.element : type.kind === 'map' ? type.value : TICK;
    return column.children.flatMap((child) =>
      fieldEditables(item, child, {
        ...scope,
        id: `${scope.id}.${child.name}`,
        path: undefined,
        isOptional: item !== TICK,
      }),
    );
  }

  function fieldEditables(type: Type, column: Column, scope: Scope): Editable[] {
    if (!column.isMultiRow) return valueEditables(type, column, scope);
    const key = column.children.find(({ name }) => name === '$key');
    return scope.lines.flatMap((line, at) => {
      const id = `${scope.id}[${at + 1}]`;
      const inRow = { id, element: id, field: scope.field, lines: [line] };
      if (type.kind === 'list') return valueEditables(type.element, column, { ...inRow, isOptional: true });
      if (type.kind !== 'map' || !key) return cellEditables(type, column, inRow);
      return [
        ...cellEditables(type.key, key, { ...inRow, id: `${id}.$key` }),
        ...valueEditables(type.value, column, inRow),
      ];
    });
  }

  return beanEditables(recordType, grid.root, { id: '', path: [], lines: Array.from(rows.keys()) });
}

const tagColumnsOf = ({ name, from, children }: Column): number[] =>
  TYPE_KEYS.includes(name) ? [from] : children.flatMap(tagColumnsOf);

/** By the header, which is read anew for each table and each change of its type. */
const shapes = new WeakMap<Column, { tagColumns: number[]; known: Map<string | number, Editables> }>();

/** One editable value for each cell of the record that a field reads. */
export function sheetEditables(grid: Grid, recordType: BeanType, rows: readonly number[]): Editables {
  if (!shapes.has(grid.root))
    shapes.set(grid.root, { tagColumns: tagColumnsOf(grid.root), known: new Map() });
  const { tagColumns, known } = shapes.get(grid.root)!;
  // Records have the same shape if they have as many rows, and the same subtypes.
  const shape =
    tagColumns.length === 0
      ? rows.length
      : JSON.stringify(rows.map((row) => tagColumns.map((column) => textAt(grid.sheet, row, column))));
  if (!known.has(shape)) known.set(shape, byId(listEditables(grid, recordType, rows)));
  return known.get(shape)!;
}
