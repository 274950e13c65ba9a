import { findMainPart } from './xlsx/book.ts';
import { openParts } from './xlsx/parts.ts';
import { attribute, decodeCharacters, findElements, replaceElements, withAttribute } from './xlsx/xml.ts';

/** Returns the workbook with the named sheets in this order. Any other sheet keeps its position. */
export function orderSheets(bytes: Uint8Array, file: string, names: readonly string[]): Uint8Array {
  const parts = openParts(bytes, file);
  const main = findMainPart(parts);
  const sheets = findElements(parts.read(main), 'sheet');
  const saved = sheets.map((sheet) => decodeCharacters(attribute(sheet, 'name') ?? ''));
  const waiting = names.map((name) => saved.indexOf(name));
  const order = saved.map((name, at) => (names.includes(name) ? waiting.shift()! : at));
  if (order.every((from, at) => from === at)) return bytes;

  // Named ranges and the selected tab refer to a sheet by its position.
  const renumber = (element: string, name: string, fallback?: string): string => {
    const position = attribute(element, name) ?? fallback;
    return position ? withAttribute(element, name, order.indexOf(Number(position))) : element;
  };
  parts.edit(main, (xml) => {
    let at = 0;
    const ordered = replaceElements(xml, 'sheet', () => sheets[order[at++]!]!);
    const named = replaceElements(ordered, 'definedName', (name) => renumber(name, 'localSheetId'));
    return replaceElements(named, 'workbookView', (view) => renumber(view, 'activeTab', '0'));
  });
  return parts.toBytes();
}
