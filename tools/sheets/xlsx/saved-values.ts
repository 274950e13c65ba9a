import { partsOfType, type Book, type BookSheet } from './book.ts';
import { giveUp, type Value } from './operations.ts';
import { cellAt } from './worksheet.ts';
import {
  attribute,
  decodeCharacters,
  findElement,
  findElements,
  isTrue,
  replaceElements,
  textOf,
} from './xml.ts';

/** Joins the runs of a rich text, without its phonetic guide. */
const richText = (element: string): string =>
  decodeCharacters(
    findElements(
      replaceElements(element, 'rPh', () => ''),
      't',
    )
      .map(textOf)
      .join(''),
  );

/** Returns a function that reads a cell's saved value. It gives up on an error, and on a formula with no result. */
export function createValueReader({
  parts,
  links,
}: Book): (sheet: BookSheet, row: number, column: number) => Value {
  let strings: string[] | undefined;

  return (sheet, row, column) => {
    const cell = cellAt(sheet.content, row, column);
    if (!cell) return undefined;
    const type = attribute(cell, 't') ?? 'n';
    if (type === 'inlineStr') return richText(cell);
    const element = findElement(cell, 'v');
    if (!element) return findElement(cell, 'f') ? giveUp() : undefined;
    const text = textOf(element);
    if (type === 'str') return decodeCharacters(text);
    if (type === 'b') return isTrue(text);
    if (type !== 's') return type === 'n' && text ? Number(text) : giveUp();
    strings ??= findElements(parts.read(partsOfType(links, 'sharedStrings')[0]), 'si');
    return richText(strings[Number(text)] ?? giveUp());
  };
}
