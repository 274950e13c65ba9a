import { positionsIn } from './area.ts';
import type { Book } from './book.ts';
import { hasExactValues, requestRecalculation } from './calculation.ts';
import { createEvaluator, type Target } from './evaluate.ts';
import { resultsOf, type Formula } from './formulas.ts';
import type { Value } from './operations.ts';
import { editCell } from './worksheet.ts';
import { encodeCharacters, escapeXml, findElement, prefixOf, withAttribute, withContent } from './xml.ts';

const TYPES: Record<string, string> = { string: 'str', boolean: 'b' };

/** With no result, `<v>` is empty, as other programs that write formulas leave it. */
function withResult(cell: string, result: Value): string {
  const prefix = prefixOf(cell);
  const text =
    typeof result === 'string'
      ? escapeXml(encodeCharacters(result))
      : String(result === undefined ? '' : Number(result));
  const space = /^\s|\s$/.test(text) ? ' xml:space="preserve"' : '';
  const typed = withAttribute(withAttribute(cell, 't', TYPES[typeof result]), 'vm', undefined);
  return withContent(typed, `${findElement(cell, 'f') ?? ''}<${prefix}v${space}>${text}</${prefix}v>`);
}

function writeResult(formula: Target & Pick<Formula, 'array'>, result: Value): void {
  const { content } = formula.sheet;
  const { rows, columns } = resultsOf(formula);
  for (const row of positionsIn(rows)) {
    for (const column of positionsIn(columns))
      editCell(content, row, column, (cell) => withResult(cell, result));
  }
}

/** Gives each formula its new result, or none, so that a build reports the cell and never uses the old one. */
export function replaceResults(book: Book, formulas: readonly (Target & Pick<Formula, 'array'>)[]): void {
  if (formulas.length === 0) return;
  const isExact = hasExactValues(book);
  const targets = formulas.filter(({ array }) => isExact && !array);
  for (const formula of formulas) if (!isExact || formula.array) writeResult(formula, undefined);
  const resultOf = createEvaluator(book, targets);
  for (const target of targets) writeResult(target, resultOf(target));
  requestRecalculation(book);
}
