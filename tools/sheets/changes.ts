/**
 * What a cell can be set to. `null` and `''` make it blank. A `Date` is a wall-clock time, read as if it were UTC. A
 * `formula` has no leading `=`, and refers to positions in the patched workbook.
 */
export type CellValue = string | number | boolean | Date | null | { readonly formula: string };

export const isFormula = (value: CellValue): value is { readonly formula: string } =>
  typeof value === 'object' && value !== null && 'formula' in value;

/** A row or column of the file before the patch, counted from 0, or the `id` of one that the patch inserts. */
export type Position = number | string;

export interface SetCell {
  readonly kind: 'set';
  readonly row: Position;
  readonly column: Position;
  readonly value: CellValue;
  /** Without this, a change to a cell that holds a formula is refused. @default false */
  readonly overwriteFormula?: boolean;
}

/** Inserts one row or column. Several at one place keep the order of the list. */
export interface Insert {
  readonly kind: 'insertRow' | 'insertColumn';
  readonly before: number;
  /** The name by which `set` changes refer to it. */
  readonly id?: string;
  /** The row or column whose styles it takes. @default none */
  readonly like?: number;
}

export interface Remove {
  readonly kind: 'removeRow' | 'removeColumn';
  readonly at: number;
}

export type SheetChange = SetCell | Insert | Remove;

export interface SheetPatch {
  /** Undefined for a text file. */
  readonly sheet?: string;
  /** No change moves the positions that the others name. */
  readonly changes: readonly SheetChange[];
}

/** `2026-03-08`, or `2026-03-08 05:00:00` if it has a time of day. */
export const dateText = (date: Date): string =>
  date
    .toISOString()
    .replace(/T00:00:00\.000Z|\.000Z|Z/, '')
    .replace('T', ' ');
