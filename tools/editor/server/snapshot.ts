import type { TableData } from '../../tables/checks/check-tables.ts';
import type { Compiler } from '../../tables/compiler.ts';
import { cellName, isProblem, warningAt, type Fault, type SourceLocation } from '../../io/faults.ts';
import { hasSheets } from '../../sheets/read-sheets.ts';
import { isEditable, type Documents } from './files/documents.ts';
import { nameIn } from './files/folder.ts';
import type { Problem } from '../form-protocol.ts';
import { locateFaults } from './records/locate-faults.ts';
import { fileOf } from './records/editable.ts';

export interface Finding {
  readonly fault: Fault;
  readonly problem: Problem;
}

export interface OpenTable extends TableData {
  readonly files: readonly string[];
  readonly findings: readonly Finding[];
  /** By the index of their record. */
  readonly findingsByRecord: ReadonlyMap<number, readonly Finding[]>;
}

/** The compiled tables, unsaved edits included. */
export interface Snapshot {
  readonly tables: ReadonlyMap<string, OpenTable>;
  readonly findings: readonly Finding[];
}

const OUTSIDE = 'This is outside the source folder, so the editor leaves it closed.';

export function describeLocation(folder: string, location: SourceLocation): string {
  const where = cellName(location) ?? (location.line && `line ${location.line}`);
  return [nameIn(folder, location.file), location.sheet && `[${location.sheet}]`, where]
    .filter(Boolean)
    .join(' ');
}

function groupBy<Item, Key>(items: readonly Item[], keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (groups.has(key)) groups.get(key)!.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

export function takeSnapshot(compiler: Compiler, documents: Documents, folder: string): Snapshot {
  const outside = new Set<string>();
  const compilation = compiler.compile({ unsaved: documents.view(outside) });
  const faults = [
    // The compiler reports files outside the folder as deleted. Replace those faults with a warning.
    ...compilation.faults.filter(({ file }) => !outside.has(file)),
    ...Array.from(outside)
      .filter(
        (file) =>
          hasSheets(file) || isEditable(file) || compilation.faults.some((each) => each.file === file),
      )
      .map((file) => warningAt({ file }, 'ignored', OUTSIDE)),
  ].filter(isProblem);
  const faultsByTable = groupBy(faults, ({ table }) => table);
  const indexes = new Map(
    compilation.tables.flatMap(({ table, records }) =>
      Array.from(locateFaults(records, faultsByTable.get(table.output) ?? [])),
    ),
  );
  const findings = faults.map((fault): Finding => {
    const { severity, message, table } = fault;
    const record = indexes.has(fault) ? { table: table!, index: indexes.get(fault)! } : undefined;
    return { fault, problem: { severity, message, location: describeLocation(folder, fault), record } };
  });
  const findingsByTable = groupBy(findings, ({ fault }) => fault.table);

  function open(data: TableData): [string, OpenTable] {
    const { table, records } = data;
    const own = findingsByTable.get(table.output) ?? [];
    const files = Array.from(new Set([...records.map(fileOf), ...table.inputs.map(({ path }) => path)]));
    const findingsByRecord = groupBy(own, ({ problem }) => problem.record?.index ?? -1);
    return [table.output, { ...data, files, findings: own, findingsByRecord }];
  }

  return { tables: new Map(compilation.tables.map(open)), findings };
}
