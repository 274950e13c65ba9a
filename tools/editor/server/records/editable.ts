import type { SourceLocation } from '../../../io/faults.ts';
import { formulaAt, locationIn, type Cell } from '../../../sheets/sheet.ts';
import { isNumeric, type Bean, type Field, type Type } from '../../../tables/definitions/definitions.ts';
import type { Struct, Value } from '../../../tables/records/read-context.ts';
import type { TableRecord } from '../../../tables/records/table-record.ts';
import type { FieldId } from '../../protocol.ts';

export type SheetRecord = Extract<TableRecord, { grid: unknown }>;
export type JsonRecord = Extract<TableRecord, { tree: unknown }>;

/** One editable value of a record: a cell of a sheet, or a property in JSON. Records of the same shape share it. */
export interface Editable {
  readonly id: FieldId;
  /** The field that the value belongs to. */
  readonly field?: Field;
  /** Undefined if the value is the name of a subtype. */
  readonly type?: Type;
  /** If the value is the name of a subtype: the abstract bean. */
  readonly subtypesOf?: Bean;
  /** The fields that lead to it in the record's value. Undefined if it is part of a container or of a spread value. */
  readonly path?: readonly string[];
  readonly isNullable: boolean;
  /** Set if it is written in JSON or Lua. */
  readonly isCode?: boolean;
  /** What goes between the items of a list. */
  readonly separator?: string;
  /** In a record that spans rows, the element that it belongs to. */
  readonly element?: string;
  /** In a sheet: which of the record's rows holds it, and which column. */
  readonly cell?: { readonly line: number; readonly column: number };
  /** In JSON: the properties that lead to it. */
  readonly keys?: readonly string[];
  read(record: TableRecord): string;
  /** What to store for a typed text: the value of a cell, or JSON. */
  encode(typed: string): string | number | boolean;
}

/** What is known of a value without a record. */
export type EditableInfo = Omit<Editable, 'read' | 'encode'>;

/** In the order of the header. */
export type Editables = ReadonlyMap<FieldId, Editable>;

export const byId = (editables: readonly Editable[]): Editables =>
  new Map(editables.map((each) => [each.id, each]));

export const fileOf = (record: TableRecord): string =>
  'tree' in record ? record.file : record.grid.sheet.file;

export const cellOf = (record: TableRecord, { cell }: Pick<Editable, 'cell'>): Cell =>
  cell && 'grid' in record ? record.grid.sheet.rows[record.rows[cell.line]!]?.[cell.column] : undefined;

export const locationOf = (record: TableRecord, { cell }: Editable): SourceLocation | undefined =>
  cell && 'grid' in record ? locationIn(record.grid.sheet, record.rows[cell.line]!, cell.column) : undefined;

/** With its `=`. */
export function formulaOf(record: TableRecord, { cell }: Editable): string | undefined {
  const formula =
    cell && 'grid' in record && formulaAt(record.grid.sheet, record.rows[cell.line]!, cell.column);
  return typeof formula === 'string' ? `=${formula}` : undefined;
}

/** The value as a build reads it, if it has a `path`. */
export const valueIn = ({ value }: TableRecord, { path }: Editable): Value =>
  path?.reduce<Value>((inner, name) => (inner as Struct | undefined)?.[name], value);

/** A valid initial value for a field of a new record. Blank if a blank is the type's default. */
export function startingText(type: Type): string {
  if (type.isNullable) return '';
  if (type.kind === 'enum') return type.enum.items[0]?.name ?? '';
  if (type.kind === 'datetime') return new Date().toISOString().slice(0, 10);
  if (type.kind === 'bool') return 'false';
  return isNumeric(type) ? '0' : '';
}
