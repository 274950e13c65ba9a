import { basename, dirname, extname } from 'node:path';
import { errorAt, show, warningAt, type Fault, type SourceLocation } from '../io/faults.ts';
import {
  isBlank,
  isBlankRow,
  isBroken,
  locationIn,
  shownText,
  textAt,
  type Cell,
  type Sheet,
} from '../sheets/sheet.ts';
import { checkCell, checkEscapes } from './check-cells.ts';
import { guardsFormula, isGuarded, unguard } from '../sheets/guard.ts';
import { describeSplit, findSplitNumber, isSplitSentence } from '../sheets/split-text.ts';
import type { Header } from './header.ts';
import type { LanguageFinder } from './language-names.ts';

export interface Translation {
  readonly text: string;
  readonly location: SourceLocation;
}

/** A row of a sheet, or a line of a `key=value` file. */
export interface TextRow {
  readonly key: string;
  readonly location: SourceLocation;
  /** By language. Empty cells are left out. */
  readonly texts: ReadonlyMap<string, Translation>;
}

function textOf(cell: Cell): string {
  if (typeof cell === 'boolean') return String(cell).toUpperCase();
  // A spreadsheet shows and exports 15 digits, so a formula's 0.30000000000000004 is 0.3.
  if (typeof cell === 'number' && !Number.isInteger(cell)) return String(Number(cell.toPrecision(15)));
  return shownText(cell).replace(/\r\n?/g, '\n');
}

/** The key that a cell holds. It is undefined for a comment. */
function keyIn(cell: string): string | undefined {
  if (isGuarded(cell)) return unguard(cell);
  return /^\s*(##|\/\/)/.test(cell) ? undefined : cell.trim();
}

/** A `key=value` file is named for its language, as `en.txt` and `menu.en.txt` are, or its folder is. */
export function languageOfFile(file: string, findLanguage: LanguageFinder): string | undefined {
  const name = basename(file, extname(file));
  const endings = Array.from(name.matchAll(/^|[._-]/g), (match) => name.slice(match.index + match[0].length));
  return [...endings, basename(dirname(file))].map(findLanguage).find(Boolean);
}

/** False for a blank line or a comment of a `key=value` file. */
export const isEntry = (cells: readonly Cell[] | undefined): boolean =>
  cells !== undefined && !textOf(cells[0]).trimStart().startsWith('#');

export function readLines(sheet: Sheet, language: string, faults: Fault[]): TextRow[] {
  return sheet.rows.flatMap((cells, row) => {
    if (!isEntry(cells)) return [];
    const [key, value] = cells as [string, Cell];
    const location = locationIn(sheet, row, 0);
    if (isBroken(value) || key === '') {
      const found = isBroken(value) ? value.problem : 'nothing before the "="';
      faults.push(errorAt(location, 'bad-value', `Expected key=text, found ${found}.`));
      return [];
    }
    const text = textOf(value).replace(/\\([n\\])/g, (_, letter) => (letter === 'n' ? '\n' : letter));
    return { key, location, texts: new Map(text ? [[language, { text, location }]] : []) };
  });
}

/** A workbook stores a merged text only in its first cell. The returned function maps any position to that cell. */
function createMergeFinder(sheet: Sheet, header: Header): (row: number, column: number) => [number, number] {
  const columns = [...header.languages.values()];
  const origins = new Map<string, [number, number]>();
  for (const { row, column, lastRow, lastColumn } of sheet.merges) {
    // A merged heading or note that spans the language columns is not a translation.
    if (row <= header.row || !columns.includes(column)) continue;
    for (const covered of columns.filter((each) => each >= column && each <= lastColumn))
      for (let at = row; at <= Math.min(lastRow, sheet.rows.length); at++)
        origins.set(`${at},${covered}`, [row, column]);
  }
  return (row, column) => origins.get(`${row},${column}`) ?? [row, column];
}

export function readRows(sheet: Sheet, header: Header, faults: Fault[]): TextRow[] {
  const { keyColumn, languages } = header;
  const columns = [keyColumn, ...languages.values()];
  const unnamed = new Set<number>();
  const findOrigin = createMergeFinder(sheet, header);
  const names = sheet.rows[header.row]!;
  const markerColumn = Math.max(
    0,
    names.findIndex((name) => textOf(name).trim().startsWith('##')),
  );
  // If the header is typed as `key, en`, the spaces around each delimiter are not part of the texts.
  const isPadded =
    sheet.delimiter && columns.every((column) => column === 0 || textOf(names[column]).startsWith(' '));

  const isComment = (row: number): boolean =>
    !columns.includes(markerColumn) && textAt(sheet, row, markerColumn).startsWith('##');

  function cellText(row: number, column: number): string {
    const text = textOf(sheet.rows[row]![column]);
    if (!isPadded || isGuarded(text)) return text;
    if (/^ +"/.test(text))
      faults.push(
        errorAt(locationIn(sheet, row, column), 'bad-value', 'Remove the space before the opening quote.'),
      );
    return text.trim();
  }

  /** Whether the row is a row of types, or repeats the header, as when two sheets were pasted together. */
  const isHeading = (row: number): boolean =>
    columns.every((column) => textAt(sheet, row, column) === textAt(sheet, header.row, column)) ||
    (row === header.row + 1 &&
      columns.every((column) =>
        (column === keyColumn ? /^(string|int)$/i : /^string$/i).test(textAt(sheet, row, column)),
      ));

  const splitNumberAt = (cells: readonly Cell[], column: number): ReturnType<typeof findSplitNumber> =>
    sheet.delimiter === ',' ? findSplitNumber(textOf(cells[column]), textOf(cells[column + 1])) : undefined;

  // A column of notes may hold numbers, such as the longest text that fits.
  const holdsNumbers = (column: number): boolean =>
    /max|len|limit|width|^#?id$/i.test(textOf(names[column])) ||
    sheet.rows.filter((cells) => /^\d+$/.test(textOf(cells?.[column]))).length > 1;
  const numberColumns = new Set(
    columns.map((column) => column + 1).filter((column) => !columns.includes(column) && holdsNumbers(column)),
  );

  function checkStrayCells(cells: readonly Cell[], row: number): void {
    // In `Quit, now,` and `1,500 gold,` the unquoted comma shifts the cells right. The row then has an extra empty
    // cell, and a text that begins with a space or with the rest of a number.
    const isShifted =
      sheet.delimiter &&
      cells.length > names.length &&
      ((!isPadded && cells.some((cell) => /^ \S/.test(textOf(cell)))) ||
        [...languages.values()].some((column) => splitNumberAt(cells, column)));
    cells.forEach((cell, column) => {
      const isStray = !isBlank(cell) || (isShifted && column === names.length);
      if (!isStray || column === keyColumn || unnamed.has(column) || textAt(sheet, header.row, column) !== '')
        return;
      const location = locationIn(sheet, row, column);
      if (sheet.delimiter && column >= names.length) {
        const message = `This row has more cells than the header. Put quotes around a text that holds ${show(sheet.delimiter)}.`;
        faults.push(errorAt(location, 'bad-value', message));
      } else {
        unnamed.add(column);
        faults.push(warningAt(location, 'ignored', 'This column has no name, so it is left out.'));
      }
    });
  }

  /**
   * Finds an unquoted delimiter in a row that is not longer than the header, where the rest of `Hello, friend` lands
   * in the next column.
   */
  function checkSplitTexts(cells: readonly Cell[], row: number): void {
    if (!sheet.delimiter || sheet.delimiter === '\t' || cells.length > names.length) return;
    for (const column of languages.values()) {
      const [text, next] = [textOf(cells[column]), textOf(cells[column + 1])];
      const location = locationIn(sheet, row, column + 1);
      const warning = describeSplit(text, next, sheet.delimiter);
      const split = splitNumberAt(cells, column);
      const mayBeNote = /^\d+$/.test(next) && numberColumns.has(column + 1);
      if (split === 'certain') faults.push(errorAt(location, 'bad-value', `${warning}.`));
      else if (split && !mayBeNote) faults.push(warningAt(location, 'bad-value', `${warning}.`));
      else if (!isPadded && isSplitSentence(text, next))
        faults.push(warningAt(location, 'bad-value', `${warning}, or remove the space.`));
    }
  }

  return sheet.rows.flatMap((cells, row) => {
    if (!cells || row <= header.row || isBlankRow(cells) || isComment(row) || isHeading(row)) return [];
    const keyCell = cellText(row, keyColumn);
    const key = keyIn(keyCell);
    if (key === undefined) return [];
    checkStrayCells(cells, row);
    checkSplitTexts(cells, row);
    for (const column of columns) {
      const location = locationIn(sheet, row, column);
      const fault = checkCell(cells[column], location) ?? checkEscapes(textOf(cells[column]), key, location);
      if (fault) faults.push(fault);
    }

    const texts = new Map<string, Translation>();
    for (const [language, column] of languages) {
      // A row with no key is the lower part of a merged row, so it does not get the merged text again.
      const [fromRow, fromColumn] = key === '' ? [row, column] : findOrigin(row, column);
      const cell = sheet.rows[fromRow]?.[fromColumn];
      if (isBlank(cell) || isBroken(cell)) continue;
      const written = cellText(fromRow, fromColumn);
      // Any other leading apostrophe is part of the text, as in `'90s music`.
      const text = isGuarded(keyCell) || guardsFormula(written) ? unguard(written) : written;
      texts.set(language, { text, location: locationIn(sheet, row, column) });
    }
    const location = locationIn(sheet, row, keyColumn);
    if (key === '' && texts.size > 0)
      faults.push(
        errorAt(
          location,
          'bad-value',
          'This row has a text but no key. Add one, or ## to make it a comment.',
        ),
      );
    return key === '' || isBroken(cells[keyColumn]) ? [] : { key, location, texts };
  });
}
