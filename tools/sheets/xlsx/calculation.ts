import { addressOf } from './area.ts';
import type { Book } from './book.ts';
import type { MovedFormula } from './formulas.ts';
import { attribute, findElement, isTrue, prefixOf, replaceElements, withAttribute } from './xml.ts';

/**
 * The version of the calculation engine that a patched workbook names. It tells the reader that a result of 0 is a
 * real one, although the workbook asks to be recalculated.
 */
const PATCHED_CALC_ID = '1';

/** The schema puts `calcPr` right after the last of these. */
const BEFORE_SETTINGS =
  /^.*<(?:\/(\w+:)?(?:sheets|functionGroups|externalReferences|definedNames)\s*|(?:\w+:)?definedNames\s*\/)>/s;

/** Scripts such as XlsxWriter store 0 for each formula, and ask the program that opens the file to calculate them. */
export const hasPlaceholders = (fullCalcOnLoad: string | undefined, calcId: string | undefined): boolean =>
  isTrue(fullCalcOnLoad) && calcId !== PATCHED_CALC_ID;

/** Whether the saved results are real, and formulas work on stored values instead of the digits that are shown. */
export function hasExactValues({ parts, main }: Book): boolean {
  const settings = findElement(parts.read(main), 'calcPr') ?? '';
  return (
    isTrue(attribute(settings, 'fullPrecision') ?? '1') &&
    !hasPlaceholders(attribute(settings, 'fullCalcOnLoad'), attribute(settings, 'calcId'))
  );
}

/** Makes a spreadsheet program calculate all formulas when it opens the file. */
export function requestRecalculation({ parts, main }: Book): void {
  parts.edit(main, (xml) => {
    const prefix = prefixOf(findElement(xml, 'sheets')!);
    const complete = findElement(xml, 'calcPr') ? xml : xml.replace(BEFORE_SETTINGS, `$&<${prefix}calcPr/>`);
    return replaceElements(complete, 'calcPr', (settings) =>
      isTrue(attribute(settings, 'fullCalcOnLoad'))
        ? settings
        : withAttribute(withAttribute(settings, 'calcId', PATCHED_CALC_ID), 'fullCalcOnLoad', 1),
    );
  });
}

/** Excel calls a file damaged if its calculation chain lists a cell with no formula. */
export function moveCalculationChain({ parts, main, links }: Book, formulas: readonly MovedFormula[]): void {
  const link = links.find(({ type }) => type === 'calcChain');
  if (!link) return;
  const addresses = new Map(
    formulas.map(({ sheet, row, column, from }) => [
      `${sheet.id}!${addressOf(from.row, from.column)}`,
      addressOf(row, column),
    ]),
  );
  // An entry with no sheet id has that of the entry before it.
  let [sheetId, writtenId] = ['', ''];
  parts.edit(link.part, (xml) =>
    replaceElements(xml, 'c', (entry) => {
      sheetId = attribute(entry, 'i') ?? sheetId;
      const address = addresses.get(`${sheetId}!${attribute(entry, 'r')}`);
      if (!address) return '';
      const named = sheetId === writtenId ? entry : withAttribute(entry, 'i', sheetId);
      writtenId = sheetId;
      return withAttribute(named, 'r', address);
    }),
  );
  if (!writtenId) parts.remove(main, link);
}
