import type { SheetChange } from '../../../sheets/changes.ts';
import { patchSheets } from '../../../sheets/patch-sheets.ts';
import { createCopier } from '../../../sheets/xlsx/references.ts';
import type { SheetRecord } from '../records/editable.ts';
import { groupBy, type Contents } from '../snapshot.ts';
import type { Workspace } from '../workspace.ts';
import { primaryEditable } from './structure.ts';

/** Gives each duplicate the formulas of its original, moved to its own rows as a spreadsheet program moves them. */
export function copyFormulas(
  contents: Contents,
  copies: readonly { readonly original: number; readonly copy: number }[],
  workspace: Workspace,
): void {
  const pairs = copies.flatMap(({ original, copy }) => {
    const [from, to] = [contents.records[original]!, contents.records[copy] as SheetRecord];
    return 'grid' in from && from.grid.sheet.formulas ? { from, to } : [];
  });
  const drafts = Array.from(
    groupBy(pairs, ({ from }) => from.grid.sheet.file),
    ([file, inFile]) => {
      const document = workspace.documents.open(file);
      const { current } = document;
      const patches = current.sheets().map(({ name, formulas }) => {
        const own = inFile.filter(({ from }) => from.grid.sheet.name === name);
        const changes = own.flatMap(({ from, to }) => {
          const key = primaryEditable(contents.editablesOf(to), contents.table).cell!;
          return from.rows.flatMap((source, line) =>
            (formulas?.[source] ?? []).flatMap((formula, column): SheetChange | [] => {
              if (formula === undefined || (line === key.line && column === key.column)) return [];
              const row = to.rows[line]!;
              return { kind: 'set', row, column, value: { formula: createCopier(formula)(row - source, 0) } };
            }),
          );
        });
        return { sheet: name, changes };
      });
      // The workbook is written out, since only that keeps a formula's references right when rows move later.
      return [
        document,
        current.withContent(Buffer.from(patchSheets(current.bytes()!, file, patches))),
      ] as const;
    },
  );
  workspace.apply(new Map(drafts));
}
