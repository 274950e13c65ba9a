import type { Loads } from '../../shared/loads.ts';
import type { Register } from '../../shared/register.ts';
import type { TableSchema } from './schema.ts';

export type Key = string | number | bigint | boolean;

/** One entry of the generated `Tables` interface. */
export interface TableTypes {
  row: object;
  mode: string;
  key: unknown;
  indexes: object;
}

export interface UntypedTable extends TableTypes {
  row: Readonly<Record<string, unknown>>;
  key: Key;
  indexes: Record<string, Key[]>;
}

type Registered = Register extends { tables: infer Tables } ? Tables : Record<string, UntypedTable>;

/** Any string, unless `Register` has `tables`, which the generated code adds. */
export type TableName = Extract<keyof Registered, string>;
type TypesOf<Name extends TableName> = Extract<Registered[Name], TableTypes>;
export type RowOf<Name extends TableName> = TypesOf<Name>['row'];
export type TableNamed<Name extends TableName> = Table<TypesOf<Name>>;

/** The rows of a table, frozen to any depth. */
export interface Table<Types extends TableTypes = UntypedTable> {
  /** In the order of the sheets. */
  readonly rows: readonly Types['row'][];
  /** The record of a table whose mode is `one`. */
  readonly value: 'one' extends Types['mode'] ? Types['row'] : undefined;
  /** The row with this id, if there is one. */
  get(key: Types['key']): Types['row'] | undefined;
  /** The row with this id. Throws if there is none. */
  require(key: Types['key']): Types['row'];
  /** Looks a row up by a declared index, such as `find('level+slot', 3, 1)`. */
  find<Index extends keyof Types['indexes'] & string>(
    index: Index,
    ...keys: Extract<Types['indexes'][Index], unknown[]>
  ): Types['row'] | undefined;
  /** Every row whose field has this value. The first call for a field indexes it. */
  where<Field extends keyof Types['row'] & string>(
    field: Field,
    value: Types['row'][Field],
  ): readonly Types['row'][];
}

/** Where the JSON comes from. */
export interface TableSource {
  /** The text of `<name>.json`. Text, because parsed JSON has already lost the digits of 64-bit ids. */
  read(name: string, signal: AbortSignal): string | Promise<string>;
  /** Calls back when a table has new content. Returns the function that stops it. */
  subscribe?(listener: (name: string) => void): () => void;
}

export interface TablesOptions {
  /** From the generated `index.ts`. */
  schema: TableSchema;
  /** `source` from the generated `bundled.js`, `fetchTables(url)`, or your own. */
  source: TableSource;
  /** Turns the key in a `text` field into its text, each time that the field is read. @default the key itself */
  translate?: (key: string) => string;
  /** Computed fields, by table. Declare them by augmenting the row's interface. */
  extend?: {
    [Name in TableName]?: { [Field in keyof RowOf<Name>]?: (row: RowOf<Name>) => RowOf<Name>[Field] };
  };
  /** Milliseconds of each frame that loading may take. @default 4 */
  frameBudget?: number;
}

export interface LoadProgress {
  /** The table that has just been loaded. */
  readonly name: string;
  readonly done: number;
  /** Includes the tables that those asked for refer to. */
  readonly total: number;
}

export interface Tables {
  /** Loads a table and those that it refers to, unless they are loaded. After a failure, it tries again. */
  load<Name extends TableName>(name: Name): Promise<TableNamed<Name>>;
  /** Loads tables in this order, a little in each frame. @param names @default every table */
  preload(
    names?: readonly TableName[],
    options?: { onProgress?: (progress: LoadProgress) => void },
  ): Promise<void>;
  /** A table that is loaded. Throws if it is not. */
  get<Name extends TableName>(name: Name): TableNamed<Name>;
  /** A table, or undefined until it and those that it refers to are loaded. */
  peek<Name extends TableName>(name: Name): TableNamed<Name> | undefined;
  /** Reads loaded tables again, as after a hot update. Their old rows stay in use until all are ready. */
  reload(names?: readonly TableName[]): Promise<void>;
  /** Calls back when a table has been loaded or replaced. Returns the function that stops it. */
  subscribe(listener: () => void): () => void;
  /** For Visor's own parts. */
  readonly internal: {
    /** Gives new rows to the tables that have texts, once for each version of the texts. */
    followTexts(version: object): void;
    readonly loads: Loads;
  };
  /** Frees the tables. Pending loads reject. */
  dispose(): void;
}
