import type { SheetChange } from '../../../sheets/changes.ts';
import { patchSheets } from '../../../sheets/patch-sheets.ts';
import { formulaAt, type Sheet } from '../../../sheets/sheet.ts';
import { createCopier } from '../../../sheets/xlsx/references.ts';
import type { SheetRecord } from '../records/editable.ts';
import { groupBy, type Contents } from '../snapshot.ts';
import type { Workspace } from '../workspace.ts';
import { primaryEditable } from './structure.ts';

/** A cell whose formula is copied to one line of a new record. */
interface Source {
  readonly row: number;
  readonly column: number;
  readonly line: number;
}

const formulaColumns = ({ formulas }: Sheet, row: number): number[] =>
  (formulas?.[row] ?? []).flatMap((formula, column) => (formula === undefined ? [] : column));

/** For each column in which most of these rows have a formula, the last cell that repeats the one above it. */
function findFilledDown(sheet: Sheet, rows: readonly number[]): Source[] {
  const cells = rows.flatMap((row) => formulaColumns(sheet, row).map((column) => ({ row, column, line: 0 })));
  return Array.from(groupBy(cells, ({ column }) => column)).flatMap(([column, own]) => {
    if (own.length * 2 <= rows.length) return [];
    const repeats = ({ row }: Source, at: number): boolean => {
      const above = own[at - 1]?.row;
      if (above === undefined) return rows.length === 1;
      return createCopier(formulaAt(sheet, above, column)!)(row - above, 0) === formulaAt(sheet, row, column);
    };
    return own.findLast(repeats) ?? [];
  });
}

/**
 * Gives a duplicate the formulas of its `original`, and any other new record those that are filled down in its sheet.
 * They are moved to its own rows as a spreadsheet program moves them.
 */
export function copyFormulas(
  contents: Contents,
  additions: readonly { readonly index: number; readonly original: number | undefined }[],
  workspace: Workspace,
): void {
  const records = contents.records as readonly SheetRecord[];
  const added = new Set(additions.map(({ index }) => index));
  const inWorkbooks = additions.filter(
    ({ index }) => 'grid' in records[index]! && records[index].grid.sheet.formulas,
  );

  function changesIn(sheet: Sheet): SheetChange[] {
    const isInSheet = ({ grid }: Partial<SheetRecord>): boolean =>
      grid?.sheet.file === sheet.file && grid.sheet.name === sheet.name;
    const earlier = records.filter((record, index) => isInSheet(record) && !added.has(index));
    let filledDown: Source[] | undefined;
    return inWorkbooks.flatMap(({ index, original }) => {
      const record = records[index]!;
      if (!isInSheet(record)) return [];
      const key = primaryEditable(contents.editablesOf(record), contents.table).cell!;
      const sources =
        original === undefined
          ? (filledDown ??= findFilledDown(
              sheet,
              earlier.map(({ rows }) => rows[0]!),
            ))
          : records[original]!.rows.flatMap((row, line) =>
              formulaColumns(sheet, row).map((column) => ({ row, column, line })),
            );
      return sources
        .filter(({ line, column }) => line !== key.line || column !== key.column)
        .map(({ row: from, column, line }): SheetChange => {
          const row = record.rows[line]!;
          const formula = createCopier(formulaAt(sheet, from, column)!)(row - from, 0);
          return { kind: 'set', row, column, value: { formula } };
        });
    });
  }

  const files = new Set(inWorkbooks.map(({ index }) => records[index]!.grid.sheet.file));
  const drafts = Array.from(files).flatMap((file) => {
    const document = workspace.documents.open(file);
    const { current } = document;
    const patches = current.sheets().map((sheet) => ({ sheet: sheet.name, changes: changesIn(sheet) }));
    if (patches.every(({ changes }) => changes.length === 0)) return [];
    // The workbook is written out, since only that keeps a formula's references right when rows move later.
    const content = Buffer.from(patchSheets(current.bytes()!, file, patches));
    return [[document, current.withContent(content, current.rowIds())] as const];
  });
  workspace.apply(new Map(drafts));
}
