import type { SheetPatch } from '../changes.ts';
import { addressOf, isReshaped, positionsIn } from './area.ts';
import { openBook, type BookSheet } from './book.ts';
import { moveCalculationChain, requestRecalculation } from './calculation.ts';
import { createDateSerial } from './dates.ts';
import { listFormulas, moveFormulas, resultsOf, type MovedFormula } from './formulas.ts';
import { refuseCoveredCells } from './merges.ts';
import { moveCells } from './move-cells.ts';
import { moveParts } from './move-parts.ts';
import { moveSheetRanges } from './move-ranges.ts';
import { createFormulaMover } from './references.ts';
import { setCells } from './set-cells.ts';
import { findStale } from './stale.ts';
import { planTables } from './tables.ts';
import { editCells, styledCell, worksheetBytes } from './worksheet.ts';
import { findElement, replaceElements, withAttribute, withContent } from './xml.ts';

// A spreadsheet library would regenerate the workbook, and lose the styles, notes and charts that it does not support.
// So the XML is changed where it has to be, and every other part is copied.

/** The empty `<v>` marks a cell of an array as waiting for a result. */
function withoutResult(cell: string, prefix: string): string {
  const bare = withAttribute(withAttribute(cell, 't', undefined), 'vm', undefined);
  return withContent(bare, findElement(cell, 'f') ?? `<${prefix}v></${prefix}v>`);
}

function writeFormula(formula: MovedFormula, isStale: boolean): void {
  const { sheet, row, column, element, from } = formula;
  const { content } = sheet;
  if (element !== from.element)
    editCells(content, row, (cells) => (cells[column] = replaceElements(cells[column]!, 'f', () => element)));
  if (!isStale) return;
  const { rows, columns } = resultsOf(formula);
  for (const at of positionsIn(rows)) {
    editCells(content, at, (cells) => {
      for (const each of positionsIn(columns))
        cells[each] = withoutResult(cells[each] ?? styledCell(content.prefix, undefined), content.prefix);
    });
  }
}

const setsFormula = ({ changes }: SheetPatch): boolean =>
  changes.some((change) => change.kind === 'set' && Object.hasOwn(Object(change.value), 'formula'));

export function patchWorkbook(bytes: Uint8Array, file: string, patches: readonly SheetPatch[]): Uint8Array {
  const book = openBook(bytes, file, patches);
  const tables = planTables(book);
  const moveFormula = createFormulaMover(book, tables);
  const dateSerial = createDateSerial(book);
  const formulas = book.sheets.flatMap((sheet) =>
    moveFormulas(book, sheet, listFormulas(sheet), moveFormula),
  );
  const stale = findStale(
    book,
    tables,
    formulas.map(({ from }) => from),
  );
  const changed = new Set<BookSheet>();

  for (const sheet of book.sheets) {
    const { plan, content } = sheet;
    const { tail } = content;
    if (isReshaped(plan)) moveCells(book, sheet);
    moveSheetRanges(sheet, moveFormula);
    refuseCoveredCells(book, sheet);
    setCells(book, sheet, tables, dateSerial);
    if (isReshaped(plan) || plan.cells.size > 0 || content.tail !== tail) changed.add(sheet);
  }
  for (const formula of formulas) {
    const isStale = stale.has(formula.from);
    writeFormula(formula, isStale);
    if (isStale || formula.element !== formula.from.element) changed.add(formula.sheet);
  }

  moveParts(book, tables, moveFormula);
  moveCalculationChain(
    book,
    () =>
      new Map(
        formulas.map(({ sheet, row, column, from }) => [
          `${sheet.id}!${addressOf(from.row, from.column)}`,
          addressOf(row, column),
        ]),
      ),
  );
  if (stale.size > 0 || patches.some(setsFormula)) requestRecalculation(book);
  for (const { part, content } of changed) book.parts.write(part, worksheetBytes(content));
  return book.parts.toBytes();
}
