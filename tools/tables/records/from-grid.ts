import { errorAt, show } from '../../io/faults.ts';
import {
  isAbstract,
  isScalar,
  type Bean,
  type BeanType,
  type ListType,
  type MapType,
  type ScalarType,
  type Type,
} from '../definitions/definitions.ts';
import { childNamed, groupRows, isBlankUnder, type Column, type Grid } from '../../sheets/grid.ts';
import { isBlank, isBroken, locationIn, textAt } from '../../sheets/sheet.ts';
import { parseBoolean } from './booleans.ts';
import { buildBean, buildContainer, chooseSubtype, TYPE_KEYS } from './compounds.ts';
import { describeCell, describeType } from './describe.ts';
import { createSpanReader } from './from-span.ts';
import type { ReadContext, Value } from './read-context.ts';
import { isEmptyFor, readCell, readScalar } from './scalars.ts';
import { checkSeparators } from './separators.ts';

type Rows = readonly number[];

/** Returns a function that reads one record from its rows. The header decides how each field is read. */
export function createGridReader(
  { sheet, root, key: keyColumn = root.children[0] }: Grid,
  context: ReadContext,
): (type: BeanType, rows: Rows) => Value {
  let currentRow = 0;
  const readSpan = createSpanReader(sheet, context, moveTo);
  const columnsOfFields = new Map<Column, Map<Bean, (Column | undefined)[]>>();
  const headerFaults = new Set<string>();

  context.here = () => locationIn(sheet, currentRow, context.column);

  function moveTo(row: number, column: number): void {
    currentRow = row;
    context.column = column;
  }

  /** Reports a fault in the header once, although it comes up for every row. */
  function failInHeader(column: Column, message: string): undefined {
    if (headerFaults.size === headerFaults.add(`${column.from} ${message}`).size) return;
    context.faults.push(errorAt(locationIn(sheet, column.row, column.from), 'bad-header', message));
  }

  function columnsFor(parent: Column, bean: Bean): (Column | undefined)[] {
    const known = columnsOfFields.get(parent)?.get(bean);
    if (known) return known;
    const columns = bean.fields.map(
      ({ name, sourceNames }) =>
        sourceNames.map((each) => childNamed(parent, each)).find(Boolean) ??
        failInHeader(parent, `Expected a column ${show(name)} for that field of ${bean.fullName}.`),
    );
    columnsOfFields.set(parent, (columnsOfFields.get(parent) ?? new Map()).set(bean, columns));
    return columns;
  }

  function readSingle(type: ScalarType, column: Column, row: number): Value {
    const cells = sheet.rows[row]!;
    for (let at = column.from + 1; at <= column.to; at++) {
      moveTo(row, at);
      if (!isBlank(cells[at]))
        context.warn(`${describeCell(cells[at])} is left out, since the field holds one value.`);
    }
    moveTo(row, column.from);
    const isDefault = column.fallback !== undefined && isEmptyFor(type, cells[column.from], context);
    const cell = isDefault ? column.fallback : cells[column.from];
    // A key is required, since a blank key that defaulted to 0 would go unnoticed.
    const isRequired = column.isRequired || (column === keyColumn && type.kind !== 'enum');
    if (isRequired && !type.isNullable && isBlank(cell))
      return context.expected(describeType(type), 'a blank', 'This column must be filled in.');
    return readCell(type, cell, context, isDefault ? 'text' : 'cell');
  }

  /** Reads an enum that has a column for each item. A cell that is neither blank nor false sets its item. */
  function readFlagColumns(type: ScalarType, column: Column, row: number): Value {
    if (type.kind !== 'enum')
      return failInHeader(column, `${show(column.name)} holds one value, so it cannot have sub-names.`);
    const ticked = column.children.filter((child) => {
      if (!type.enum.values.has(child.name))
        return failInHeader(child, `${show(child.name)} is not ${describeType(type)}.`);
      const text = textAt(sheet, row, child.from);
      moveTo(row, child.from);
      return isBroken(sheet.rows[row]![child.from])
        ? context.expected('a tick', text)
        : text !== '' && parseBoolean(text) !== false;
    });
    moveTo(row, column.from);
    return readCell(type, ticked.map(({ name }) => name).join(type.tags.get('sep')?.[0] ?? '|'), context);
  }

  function readNamedBean(type: BeanType, column: Column, rows: Rows): Value {
    let actual: Bean | undefined = type.bean;
    if (isAbstract(type.bean) || type.isNullable) {
      const tag = column.children.find(({ name }) => TYPE_KEYS.includes(name));
      if (!tag)
        return failInHeader(
          column,
          `Expected a $type column, since ${type.bean.fullName} has subtypes or may be null.`,
        );
      const name = textAt(sheet, rows[0], tag.from) || (tag.fallback ?? '');
      moveTo(rows[0]!, tag.from);
      if (isBroken(sheet.rows[rows[0]!]![tag.from])) return context.expected('the name of a subtype', name);
      if (type.isNullable && (name === '' || name === 'null')) {
        if (name === '' && !isBlankUnder(sheet, column, rows[0]!))
          context.warn('$type is blank, so the values beside it are left out.');
        return undefined;
      }
      if (name !== '{}' || isAbstract(type.bean)) actual = chooseSubtype(type, name, context);
      if (!actual) return undefined;
    }
    const packed = isAbstract(type.bean) ? childNamed(column, '$value') : undefined;
    if (packed) {
      const sep = [column.sep, type.bean.sep, type.tags.get('sep'), packed.sep].join('');
      return readSpan({ ...packed, sep }, rows.slice(0, 1), (reader, source) =>
        reader.readBean(type, source, actual),
      );
    }
    const columns = columnsFor(column, actual);
    return buildBean(
      type,
      actual,
      context,
      (field, index) => columns[index] && readField(field.type, columns[index], rows),
    );
  }

  function readNamedItem(type: ListType | MapType, column: Column, rows: Rows): Value {
    if (type.kind === 'list') return readField(type.element, column, rows);
    moveTo(column.row, column.from);
    return [readScalar(type.key as ScalarType, column.name, context), readField(type.value, column, rows)];
  }

  /** Reads one value, ignoring whether its own column is multi-row. */
  function readValue(type: Type, column: Column, rows: Rows): Value {
    const row = rows[0]!;
    if (isScalar(type))
      return column.children.length > 0 ? readFlagColumns(type, column, row) : readSingle(type, column, row);
    if (column.children.length > 0 && type.kind === 'bean') return readNamedBean(type, column, rows);
    if (column.children.length > 0 && (type.kind === 'list' || type.kind === 'map')) {
      const filled = column.children.filter((child) =>
        rows.some((each) => !isBlankUnder(sheet, child, each)),
      );
      const items = filled.map((child) => readNamedItem(type, child, rows));
      moveTo(row, column.from);
      return buildContainer(type, items, context);
    }
    if (
      column.fallback === undefined &&
      (type.isNullable || column.isRequired) &&
      isBlankUnder(sheet, column, row)
    ) {
      moveTo(row, column.from);
      if (type.isNullable) return undefined;
      if (!column.isMultiRow) return context.expected('a value', 'a blank', 'This column must be filled in.');
    }
    moveTo(row, column.from);
    if (type.kind === 'list' && !checkSeparators(type, column, sheet.rows[row]![column.from], context))
      return undefined;
    const span = type.kind === 'table' ? { ...column, format: column.format ?? 'lua' } : column;
    return readSpan(span, [row], (reader, source) => reader.read(type, source));
  }

  function readRowPair(type: MapType, column: Column, rows: Rows): Value {
    if (column.children.length === 0)
      return readSpan(column, rows, (reader, source) => reader.readPair(type, source));
    const key = childNamed(column, '$key');
    if (!key) return failInHeader(column, `Expected a $key column beneath ${show(column.name)}.`);
    return [readValue(type.key, key, rows), readValue(type.value, column, rows)];
  }

  function readField(type: Type, column: Column, rows: Rows): Value {
    if (!column.isMultiRow) return readValue(type, column, rows);
    if (type.kind === 'bean' && column.children.length === 0)
      return readSpan(column, rows, (reader, source) => reader.read(type, source));
    if (type.kind !== 'list' && type.kind !== 'map')
      return failInHeader(
        column,
        `Only a container can span rows. Remove the "*" from ${show(column.name)}.`,
      );
    const items = groupRows(sheet, column, rows).map((group) =>
      type.kind === 'map' ? readRowPair(type, column, group) : readValue(type.element, column, group),
    );
    moveTo(rows[0]!, column.from);
    return buildContainer(type, items, context);
  }

  return (type, rows) => readNamedBean(type, root, rows);
}
