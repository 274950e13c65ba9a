// The types of the requests and responses between page and server. Values are sent as the text that their file holds.

export interface RecordAddress {
  /** The table's output name. */
  readonly table: string;
  readonly index: number;
}

/** An address with a version. The server rejects it once the table's records may have changed position. */
export interface RecordHandle extends RecordAddress {
  readonly epoch: number;
}

export interface Problem {
  readonly severity: 'error' | 'warning';
  readonly message: string;
  /** Such as `item.csv C3`. */
  readonly location: string;
  readonly record?: RecordAddress;
}

export interface TableSummary {
  readonly id: string;
  readonly name: string;
  readonly category: string;
  readonly comment: string;
  readonly size: number;
  readonly epoch: number;
  readonly errors: number;
  readonly isUnsaved: boolean;
  readonly isReadOnly: boolean;
  readonly canAdd: boolean;
}

export interface Overview {
  readonly title: string;
  /** Changes whenever any data on the server may have changed. */
  readonly revision: string;
  readonly tables: readonly TableSummary[];
  /** Only the first few hundred, errors first. */
  readonly problems: readonly Problem[];
  readonly errors: number;
  readonly warnings: number;
  readonly unsaved: readonly string[];
  /** Files with unsaved edits that have also changed on disk. */
  readonly conflicts: readonly string[];
  /** Labels of the next undo and redo steps. */
  readonly undo?: string;
  readonly redo?: string;
}

export interface Row {
  readonly index: number;
  readonly key: string;
  readonly label: string;
  readonly icon?: string;
  readonly hasProblem: boolean;
}

export interface RowQuery {
  readonly table: string;
  readonly filter: string;
  readonly onlyProblems: boolean;
  readonly from: number;
  /** The field to give as each row's key. @default the table's own key */
  readonly keyField?: string;
}

export const ROWS_PER_ANSWER = 200;

export interface Rows {
  /** The filter that the rows were matched against. */
  readonly filter: string;
  readonly total: number;
  readonly from: number;
  readonly rows: readonly Row[];
}

export interface Choice {
  readonly name: string;
  readonly note: string;
  /** Every text that means this choice in a cell. */
  readonly spellings: readonly string[];
}

export interface ReferenceTarget {
  readonly table: string;
  readonly field: string;
}

export type Control =
  | { readonly kind: 'text' | 'line' | 'code' | 'bool' | 'icon' }
  | { readonly kind: 'choice'; readonly choices: readonly Choice[] }
  | { readonly kind: 'flags'; readonly choices: readonly Choice[]; readonly separator: string }
  /** With a separator, the cell holds a list of keys. */
  | { readonly kind: 'reference'; readonly targets: readonly ReferenceTarget[]; readonly separator?: string };

export interface FieldView {
  readonly id: string;
  readonly label: string;
  readonly type: string;
  readonly comment: string;
  readonly text: string;
  readonly control: Control;
  readonly isKey: boolean;
  readonly isNullable: boolean;
  readonly icon?: string;
  /** The records that it refers to. */
  readonly links: readonly (Row & RecordAddress)[];
  readonly problems: readonly Problem[];
}

export interface RecordView extends Row, RecordHandle {
  readonly location: string;
  /** Why it cannot be edited. */
  readonly readOnly?: string;
  readonly fields: readonly FieldView[];
  /** Problems that are not tied to a single field. */
  readonly problems: readonly Problem[];
}

export interface Outcome {
  /** The record to show next. */
  readonly show?: RecordAddress;
  readonly message?: string;
}

/** Each is a `POST` to `/api/<name>`. */
export interface Api {
  overview(request: object): Overview;
  rows(request: RowQuery): Rows;
  /** If `key` is given, finds the record even if its index has changed. */
  record(request: RecordAddress & { readonly key?: string }): RecordView | null;
  suggestKey(request: { readonly table: string }): { readonly field: string; readonly key: string };
  set(request: RecordHandle & { readonly field: string; readonly text: string }): Outcome;
  add(request: { readonly table: string; readonly key: string }): Outcome;
  duplicate(request: RecordHandle & { readonly key: string }): Outcome;
  remove(request: RecordHandle): Outcome;
  undo(request: object): Outcome;
  redo(request: object): Outcome;
  save(request: object): Outcome;
  /** Resolves the conflicts: saves the edited versions as copies, and loads the files from disk. */
  setAside(request: object): Outcome;
}
