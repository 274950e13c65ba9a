import { isProblem, warningAt, type Fault } from '../../io/faults.ts';
import { createFileCache } from '../../io/files.ts';
import type { LocaleSource } from '../../locales/read-catalog.ts';
import type { Grid } from '../../sheets/grid.ts';
import type { TableData } from '../../tables/checks/check-tables.ts';
import { createTableCompiler } from '../../tables/compiler.ts';
import type { Table } from '../../tables/definitions/definitions.ts';
import type { TableOptions } from '../../tables/options.ts';
import { isCommaSheet } from '../../tables/records/notation.ts';
import type { TableRecord } from '../../tables/records/table-record.ts';
import { holdsRecords, type Documents } from './files/documents.ts';
import { fileOf, type Editables } from './records/editable.ts';
import { identify, type Identities } from './records/identity.ts';
import { jsonEditables } from './records/json-editables.ts';
import { readLocales, type Locales, type LocaleTable } from './records/locale-tables.ts';
import { createFaultLocator, type FaultLocator } from './records/locate-faults.ts';
import { sheetEditables } from './records/sheet-editables.ts';

/** The records of a table or a locale sheet. It is the same object for as long as they are unchanged. */
export interface Contents extends Identities {
  readonly table: Table;
  readonly records: readonly TableRecord[];
  readonly files: readonly string[];
  /** Its sheets, also those that have no records. */
  readonly grids: readonly Grid[];
  /** False if some of its files could not be opened. */
  readonly isComplete: boolean;
  /** Set for a locale sheet. */
  readonly missing?: LocaleTable['missing'];
  editablesOf(record: TableRecord): Editables;
  /** Those of a record that is yet to be added to one of its sheets. */
  editablesIn(grid: Grid): Editables;
  hasDecimalComma(record: TableRecord): boolean;
  readonly locate: FaultLocator;
}

export interface OpenTable {
  readonly contents: Contents;
  readonly faults: readonly Fault[];
  /** By the index of their record. */
  readonly faultsByRecord: ReadonlyMap<number | undefined, readonly Fault[]>;
}

/** One version of the project, compiled. */
export interface Snapshot {
  readonly tables: ReadonlyMap<string, OpenTable>;
  /** Errors and warnings. */
  readonly faults: readonly Fault[];
  /** The tables that the options leave out. */
  readonly closed: readonly Table[];
}

export interface Compiling {
  /** Records keep the ids that they have in `earlier`. With `keepsPositions`, none was added, removed or moved. */
  takeSnapshot(version: 'saved' | 'current', earlier?: Snapshot, keepsPositions?: boolean): Snapshot;
  /** The files and folders to watch. */
  roots(): string[];
}

const OUTSIDE = 'This is outside the source folder, so the editor leaves it closed.';

export function groupBy<Item, Key>(items: readonly Item[], keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (groups.has(key)) groups.get(key)!.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

type Source = Omit<Contents, keyof Identities | 'files' | 'locate'>;

function fromTable(
  { table, records, isComplete, sheets }: TableData,
  documents: Documents,
  version: 'saved' | 'current',
): Source {
  const read = sheets.filter((sheet) => sheet !== undefined);
  const jsonFiles = new Set(records.filter((record) => 'tree' in record).map(fileOf));
  // The offsets of a record belong to the version of its file that was compiled.
  const drafts = new Map(Array.from(jsonFiles, (file) => [file, documents.open(file)[version]]));
  return {
    table,
    records,
    isComplete,
    grids: read.map(({ grid }) => grid),
    editablesOf: (record) =>
      'tree' in record
        ? jsonEditables(record.tree, table.type, drafts.get(record.file)!.text())
        : sheetEditables(record.grid, table.type, record.rows),
    editablesIn: (grid) => sheetEditables(grid, table.type, [grid.sheet.rows.length]),
    hasDecimalComma: (record) =>
      read.some(
        ({ grid, inferred }) =>
          grid.sheet.delimiter && grid.sheet.file === fileOf(record) && isCommaSheet(inferred),
      ),
  };
}

const fromLocale = ({ grid, ...locale }: LocaleTable): Source => ({
  ...locale,
  grids: [grid],
  isComplete: true,
  editablesIn: () => locale.editablesOf(),
  hasDecimalComma: () => false,
});

function withIdentities(source: Source, earlier: Contents | undefined, keepsPositions: boolean): Contents {
  const { table, records } = source;
  const { ids, indexOf } =
    keepsPositions && earlier?.records.length === records.length ? earlier : identify(source, earlier);
  const files = new Set(table.inputs.map(({ path }) => path));
  let last: string | undefined;
  for (const record of records) if (fileOf(record) !== last) files.add((last = fileOf(record)));
  let locate: FaultLocator | undefined;
  return {
    ...source,
    ids,
    indexOf,
    files: Array.from(files),
    locate: (fault) => (locate ??= createFaultLocator(records))(fault),
  };
}

export function startCompiling(
  options: TableOptions,
  localeSource: LocaleSource | undefined,
  documents: Documents,
  folder: string,
): Compiling {
  const startLocaleRun = createFileCache(localeSource?.encoding);
  let known: { readonly inputs: readonly unknown[]; readonly locales: Locales } | undefined;
  const compiler = createTableCompiler(
    options,
    localeSource && {
      readKeys: () => known!.locales.keys,
      roots: () => [localeSource.source],
      cacheKey: () => localeSource,
    },
  );

  /** The texts are read and checked again only if one of their files has changed. */
  function currentLocales(unsaved: ReturnType<Documents['view']>): Locales | undefined {
    if (!localeSource) return undefined;
    const files = startLocaleRun(unsaved);
    const inputs = files.list(localeSource.source).flatMap((file) => [file, unsaved.get(file)]);
    const isSame =
      known?.inputs.length === inputs.length && inputs.every((input, at) => input === known!.inputs[at]);
    if (!isSame) known = { inputs, locales: readLocales(files, localeSource, folder) };
    return known!.locales;
  }

  return {
    roots: () => compiler.roots().filter(documents.isAllowed),
    takeSnapshot(version, earlier, keepsPositions = false) {
      const outside = new Set<string>();
      const unsaved = documents.view(version, outside);
      const locales = currentLocales(unsaved);
      const compilation = compiler.compile({ unsaved });
      const found = [...compilation.faults, ...(locales?.faults ?? [])];
      const faults = [
        // The compilers report files outside the folder as deleted. Replace those faults with a warning.
        ...found.filter(({ file }) => !outside.has(file)),
        ...Array.from(outside)
          .filter((file) => holdsRecords(file) || found.some((fault) => fault.file === file))
          .map((file) => warningAt({ file }, 'ignored', OUTSIDE)),
      ].filter(isProblem);
      const faultsByTable = groupBy(faults, ({ table }) => table);

      function open(data: TableData | LocaleTable): [string, OpenTable] {
        const id = data.table.output;
        const before = earlier?.tables.get(id)?.contents;
        const contents =
          before?.records === data.records
            ? before
            : withIdentities(
                'missing' in data ? fromLocale(data) : fromTable(data, documents, version),
                before,
                keepsPositions,
              );
        const own = faultsByTable.get(id) ?? [];
        return [id, { contents, faults: own, faultsByRecord: groupBy(own, contents.locate) }];
      }

      const tables = new Map([...compilation.tables, ...(locales?.tables ?? [])].map(open));
      return {
        tables,
        faults,
        closed: compilation.schema.tables.filter(({ output }) => !tables.has(output)),
      };
    },
  };
}
