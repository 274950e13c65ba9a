import type { Book } from './book.ts';
import { attribute, findElement, isTrue, prefixOf, replaceElements, withAttribute } from './xml.ts';

/**
 * The version of the calculation engine that a patched workbook names. It tells the reader that a result of 0 is a
 * real one, although the workbook asks to be recalculated.
 */
export const PATCHED_CALC_ID = '1';

/** The schema puts `calcPr` right after the last of these. */
const BEFORE_SETTINGS =
  /^.*<(?:\/(\w+:)?(?:sheets|functionGroups|externalReferences|definedNames)\s*|(?:\w+:)?definedNames\s*\/)>/s;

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

/**
 * Excel calls a file damaged if its calculation chain lists a cell with no formula. `moved` has the new address of
 * each formula, by its sheet's id and its old address, as in `1!B2`.
 */
export function moveCalculationChain(
  { parts, main, links }: Book,
  moved: () => ReadonlyMap<string, string>,
): void {
  const link = links.find(({ type }) => type === 'calcChain');
  if (!link) return;
  const addresses = moved();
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
