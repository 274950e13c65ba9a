// The requests and responses between the page and the server. The server holds the data and the unsaved edits. It also
// sorts and filters, so the page only ever has the rows that it shows.

/**
 * Names one record of a table. It stays the same while the record is edited or renamed, and while other records come
 * and go, here or on disk. After a restart of the command it names the same record, unless its key was changed. It is
 * opaque, and may be put in the page's address.
 */
export type RecordId = string;

/** Names a value of a record, such as `price`, `size.w` or `costs[2].n`. It is also the text to label it with. */
export type FieldId = string;

export interface RecordAddress {
  /** The `id` of a `TableSummary`. */
  readonly table: string;
  readonly record: RecordId;
}

export interface Place extends RecordAddress {
  readonly field?: FieldId;
}

export interface Problem {
  readonly severity: 'error' | 'warning';
  readonly message: string;
  /** Such as `item.csv C3`. */
  readonly location: string;
  readonly place?: Place;
}

// The project

/** The state of one language column of a locale sheet. */
export interface LanguageSummary {
  /** Such as `de`. It is also the id of the column. */
  readonly language: FieldId;
  /** The number of keys that lack a text. */
  readonly missing: number;
  /** The number of texts with a faulty placeholder. */
  readonly placeholderFaults: number;
}

export interface TableSummary {
  readonly id: string;
  readonly name: string;
  /** Its module or folder. */
  readonly category: string;
  readonly comment: string;
  /** The number of records. */
  readonly size: number;
  readonly errors: number;
  readonly isUnsaved: boolean;
  readonly isReadOnly: boolean;
  readonly canAdd: boolean;
  /** Set if it is a locale sheet. */
  readonly languages?: readonly LanguageSummary[];
}

/** Something that was changed both here and on disk. Nothing is saved until every conflict is resolved. */
export interface Conflict {
  readonly id: string;
  readonly file: string;
  /** The key of the record. Empty if the conflict is about the whole file. */
  readonly key: string;
  /** Empty if the conflict is about a whole record. */
  readonly field: string;
  /** The value on each side, or a description such as `deleted`. */
  readonly mine: string;
  readonly theirs: string;
  /** Set if these are two different records with one key. */
  readonly canKeepBoth?: boolean;
}

export type Resolution = 'mine' | 'theirs' | 'both';

export interface Overview {
  readonly title: string;
  /** Changes whenever any response may have changed. Poll the overview, and fetch the rest again when this differs. */
  readonly revision: string;
  readonly tables: readonly TableSummary[];
  /** Only the first few hundred, errors first. */
  readonly problems: readonly Problem[];
  readonly errors: number;
  readonly warnings: number;
  /** The files that have unsaved edits. */
  readonly unsaved: readonly string[];
  readonly conflicts: readonly Conflict[];
  /** The files whose unsaved edits were restored from an earlier run. Offer `keepRestored` and `discard`. */
  readonly restored: readonly string[];
  /** Labels of the next undo and redo steps, such as `edit price`. */
  readonly undo?: string;
  readonly redo?: string;
}

// Columns and cells

export interface Choice {
  /** The text to write. */
  readonly name: string;
  /** Its alias or comment. */
  readonly note: string;
  /** Every text that means this choice in a cell. */
  readonly spellings: readonly string[];
}

export interface ReferenceTarget {
  readonly table: string;
  /** The column of that table whose `text` is to be written. */
  readonly field: FieldId;
}

/** How a value is edited. `text` may have line breaks, `line` has none, and `code` is JSON or Lua. */
export type Control =
  | { readonly kind: 'text' | 'line' | 'code' | 'bool' | 'icon' }
  | { readonly kind: 'number'; readonly isInteger: boolean }
  /** One of an enum's items, of a bean's subtypes, or of the values of a `set` validator. */
  | { readonly kind: 'choice'; readonly choices: readonly Choice[] }
  /** Any number of choices, joined by the separator: a flags enum, or a list or set of such values. */
  | { readonly kind: 'flags'; readonly choices: readonly Choice[]; readonly separator: string }
  /** With a separator, the cell holds a list of keys. List the candidates with `rows` on the target table. */
  | { readonly kind: 'reference'; readonly targets: readonly ReferenceTarget[]; readonly separator?: string };

export interface Column {
  readonly id: FieldId;
  /** Such as `int · range=[1,9]`. */
  readonly type: string;
  readonly comment: string;
  readonly control: Control;
  /** Whether it is part of the table's key. Key columns come first. */
  readonly isKey: boolean;
  readonly isNullable: boolean;
}

export interface Cell {
  /** The text to edit and to copy. */
  readonly text: string;
  /** What to display, if that differs: an enum's alias, a key with its record's label, or a formatted number. */
  readonly shown?: string;
  /** For a `choice` or `flags` control: the `name` of each choice that is set, even if the cell holds a number. */
  readonly chosen?: readonly string[];
  /** Set if the text names an image, which is served at `icon?name=<text>`. */
  readonly hasIcon?: boolean;
  /** Set if it differs from the file on disk. */
  readonly isEdited?: boolean;
  /** Set in a locale sheet, if this language needs a text here and has none. */
  readonly isMissing?: boolean;
  /** Such as `=B3*2`, if the cell holds a formula. `text` is then its result. */
  readonly formula?: string;
  readonly problems?: readonly Problem[];
}

// Rows

export interface RecordSummary {
  readonly id: RecordId;
  /** Its key as text. In a table that has no key, its position, such as `#3`. */
  readonly key: string;
  /** Its name or title, if it has one. */
  readonly label: string;
  /** The name of its image. */
  readonly icon?: string;
}

export interface Row extends RecordSummary {
  /** One for each column. `null` where the record has no such field, as with another subtype. */
  readonly cells: readonly (Cell | null)[];
  /** The worst of its problems, including those that no column shows. */
  readonly severity?: Problem['severity'];
  /** Set if the file on disk does not have it yet. */
  readonly isNew?: boolean;
  /** Set if it has fields that no column shows, as a record that spans rows does. `record` gives them all. */
  readonly hasMore?: boolean;
  /** Why it cannot be edited. */
  readonly readOnly?: string;
}

/**
 * Which records to list, and in what order. As in a spreadsheet, an edit does not move or hide a row: the server keeps
 * the result of a query, drops deleted records from it and adds new ones.
 */
export interface Query {
  readonly table: string;
  /**
   * Terms with spaces between them, which must all match. A term is a word or a "quoted phrase" to find in any column,
   * or a column, an operator and a value: `price>500`, `rarity=Epic`, `name:"of fire"` (contains), `de=` (is blank).
   * The operators are `=`, `!=`, `>`, `>=`, `<`, `<=` and `:`. Case is ignored, and `shown` matches as well as `text`.
   */
  readonly filter?: string;
  /** The first has priority. @default the order of the files */
  readonly sort?: readonly { readonly field: FieldId; readonly isDescending?: boolean }[];
  /** Lists only the records that have a problem, an unsaved edit or a missing text. */
  readonly only?: 'problems' | 'edited' | 'missing';
  /** Limits `only` to this column, such as one language. */
  readonly onlyIn?: FieldId;
  /** Pass a new value to filter and sort again after edits. */
  readonly stamp?: string;
}

/** A run of the rows of a query. Positions count from 0. */
export interface Range extends Query {
  readonly from: number;
  readonly count: number;
}

export const MAX_ROWS_PER_ANSWER = 500;

export interface Rows {
  readonly columns: readonly Column[];
  /** The number of records that the query lists. */
  readonly total: number;
  readonly from: number;
  readonly rows: readonly Row[];
  /** Set if the filter cannot be used, as when it names no column. No row is listed then. */
  readonly filterError?: string;
}

/** A numeric column over the rows of a query. Cells that hold no number are left out. */
export interface Chart {
  /** In the order of the rows. Of a long column, only the lowest and the highest of each run of rows: 1,000 at most. */
  readonly points: readonly {
    readonly position: number;
    readonly value: number;
    readonly record: RecordId;
    readonly key: string;
  }[];
  /** These describe every number, also those that have no point. All are 0 if there is none. */
  readonly count: number;
  readonly min: number;
  readonly max: number;
  readonly mean: number;
  readonly median: number;
}

// One record

export type Link = RecordSummary & { readonly table: string };

export interface FieldView extends Column, Cell {
  /** The records that it refers to. */
  readonly links: readonly Link[];
  /** In a record that spans rows, the element that it belongs to, such as `costs[2]`. */
  readonly element?: string;
}

export interface RecordView extends Link {
  readonly location: string;
  /** Why it cannot be edited. */
  readonly readOnly?: string;
  readonly fields: readonly FieldView[];
  /** Problems that are not tied to a single field. */
  readonly problems: readonly Problem[];
}

export interface Uses {
  readonly total: number;
  /** The first hundred records that refer to it, each with the fields that do. */
  readonly uses: readonly (Link & { readonly fields: readonly string[] })[];
}

// Edits. Each request is one step of undo, and is applied whole or refused whole.

export interface CellChange {
  readonly record: RecordId;
  readonly field: FieldId;
  readonly text: string;
}

export interface NewRecord {
  /** By field. If the key is left out, the record gets a free one. Other fields get their starting values. */
  readonly cells?: Readonly<Record<FieldId, string>>;
  /** The record to duplicate. The copy is put after it, and any other new record at the end. */
  readonly copyOf?: RecordId;
}

export interface EditOptions {
  /** Without it, an edit that would replace a formula changes nothing and returns `formulas`. @default false */
  readonly overwritesFormulas?: boolean;
}

export interface Batch extends EditOptions {
  readonly table: string;
  /** If they only set valid keys that are new to the table, references follow as in `rename`. */
  readonly changes?: readonly CellChange[];
  readonly additions?: readonly NewRecord[];
  /** Names the step of undo, such as `paste`. @default `edit` and the field, or the number of cells */
  readonly label?: string;
  /** Consecutive batches with the same group are undone together, such as the keystrokes in one field. */
  readonly group?: string;
}

/** A block of cells. */
export interface Selection {
  readonly table: string;
  readonly records: readonly RecordId[];
  readonly fields: readonly FieldId[];
}

export interface Arithmetic extends Selection, EditOptions {
  readonly operator: '+' | '-' | '*' | '/';
  readonly operand: number;
}

export interface Search {
  /** The rows to look in, unless `records` is given. */
  readonly query: Query;
  readonly records?: readonly RecordId[];
  /** @default every field, also those that no column shows */
  readonly fields?: readonly FieldId[];
  /** Plain text, which is looked for in each cell's `text`. */
  readonly find: string;
  readonly matchesCase?: boolean;
  readonly matchesWholeCell?: boolean;
}

export interface Matches {
  /** The number of cells that match. */
  readonly total: number;
  /** The first thousand. `position` counts the rows that were looked in. */
  readonly matches: readonly (Place & { readonly position: number })[];
}

export interface Outcome {
  /** The place to show next: a new record, or the first thing that an undo changed. */
  readonly show?: Place;
  /** A notice for the user. */
  readonly message?: string;
  /** The records that were added, in the order of `additions`. */
  readonly added?: readonly RecordId[];
  /** Set if nothing was changed, since these cells hold formulas. Ask, and send again with `overwritesFormulas`. */
  readonly formulas?: readonly (Place & { readonly key: string; readonly formula: string })[];
}

/** One difference between a file on disk and what a save would write. */
export interface Difference {
  readonly file: string;
  readonly sheet?: string;
  readonly kind: 'added' | 'removed' | 'changed';
  /** The key of the record. Empty if it is about the whole file. */
  readonly key: string;
  /** These are set if a field changed. */
  readonly field?: string;
  readonly before?: string;
  readonly after?: string;
}

/** Each is a `POST` of JSON to `/api/<name>`. A refusal has a status of 400 or more, and the body `{ error }`. */
export interface Api {
  overview(request: object): Overview;
  /** At most `MAX_ROWS_PER_ANSWER` rows. */
  rows(request: Range): Rows;
  /** The records of a range of any length, for a selection that reaches past the rows that the page has. */
  ids(request: Range): readonly RecordId[];
  /** The position of a record among the rows of a query, or -1. */
  position(request: Query & { readonly record: RecordId }): number;
  /** The `text` of each cell, row by row, for the clipboard or for a fill. */
  texts(request: Selection): readonly (readonly string[])[];
  chart(request: Query & { readonly field: FieldId }): Chart;
  find(request: Search): Matches;
  /** `null` if the record is gone. */
  record(request: RecordAddress): RecordView | null;
  /** The records of any table that refer to one of these. For a locale sheet, those whose `text` fields name it. */
  usedBy(request: { readonly table: string; readonly records: readonly RecordId[] }): Uses;
  /** The column that a new record must be given, and a value that no record has. */
  suggestKey(request: { readonly table: string }): { readonly column: Column; readonly key: string };

  /** Sets cells and adds records. A value that fails a check is accepted, and gets a problem. */
  edit(request: Batch): Outcome;
  /** Rounds each result to its column's type. Cells that hold no number are left alone. */
  calculate(request: Arithmetic): Outcome;
  /** Leaves keys alone, unless `fields` names them. */
  replace(request: Search & EditOptions & { readonly replacement: string }): Outcome;
  /** Changes a key, and every value in any table that refers to it. `field` defaults to the first key column. */
  rename(request: Place & EditOptions & { readonly key: string }): Outcome;
  remove(request: { readonly table: string; readonly records: readonly RecordId[] }): Outcome;
  /** Removes one `element` from a record that spans rows. Clearing its cells does not. */
  removeElement(request: RecordAddress & { readonly element: string }): Outcome;
  undo(request: object): Outcome;
  redo(request: object): Outcome;

  /** What a save would change. `differences` holds the first thousand. */
  diff(request: object): { readonly total: number; readonly differences: readonly Difference[] };
  /** Merges what changed on disk, and writes every edited file, or none. It is refused while there are conflicts. */
  save(request: object): Outcome;
  /** Decides conflicts, by their ids. A file is merged once all of its conflicts are decided. */
  resolve(request: { readonly choices: Readonly<Record<string, Resolution>> }): Outcome;
  /** Accepts the restored edits, which stay unsaved. */
  keepRestored(request: object): Outcome;
  /** Drops the unsaved edits of these files, as one step of undo. */
  discard(request: { readonly files: readonly string[] }): Outcome;
}
