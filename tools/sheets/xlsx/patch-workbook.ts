import { isFormula, type SheetPatch } from '../changes.ts';
import { isReshaped } from './area.ts';
import { openBook, type BookSheet } from './book.ts';
import { moveCalculationChain } from './calculation.ts';
import { createDateSerial } from './dates.ts';
import type { Target } from './evaluate.ts';
import { listFormulas, moveFormulas } from './formulas.ts';
import { refuseCoveredCells } from './merges.ts';
import { moveCells } from './move-cells.ts';
import { moveParts } from './move-parts.ts';
import { moveSheetRanges } from './move-ranges.ts';
import { createFormulaMover } from './references.ts';
import { replaceResults } from './results.ts';
import { setCells } from './set-cells.ts';
import { findStale } from './stale.ts';
import { planTables } from './tables.ts';
import { editCell, worksheetBytes } from './worksheet.ts';
import { replaceElements } from './xml.ts';

// A spreadsheet library would regenerate the workbook, and lose the styles, notes and charts that it does not support.
// So the XML is changed where it has to be, and every other part is copied.

function listNewFormulas(sheet: BookSheet): Target[] {
  return [...sheet.plan.cells].flatMap(([row, changes]) =>
    [...changes].flatMap(([column, { value }]) =>
      isFormula(value) ? { sheet, row, column, text: value.formula } : [],
    ),
  );
}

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
  for (const { sheet, row, column, element, from } of formulas) {
    if (element !== from.element)
      editCell(sheet.content, row, column, (cell) => replaceElements(cell, 'f', () => element));
    if (element !== from.element || stale.has(from)) changed.add(sheet);
  }
  replaceResults(book, [
    ...formulas.filter(({ from }) => stale.has(from)),
    ...book.sheets.flatMap(listNewFormulas),
  ]);

  moveParts(book, tables, moveFormula);
  moveCalculationChain(book, formulas);
  for (const { part, content } of changed) book.parts.write(part, worksheetBytes(content));
  return book.parts.toBytes();
}
