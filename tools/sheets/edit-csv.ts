import { looksCutOff } from './csv.ts';
import { quoteCell } from './quote-cell.ts';
import { cellPattern, closeOpenQuotes } from './tab-quotes.ts';
import { withPlainLineEnds } from './text.ts';
import { splice } from '../io/splice.ts';
import { unicodeEscape } from '../io/unicode-escape.ts';

// Edits CSV text in place. The parser reports neither a cell's offset nor its quoting, so this module scans the text
// itself.

/** A row as it is written. A quoted cell may hold line ends of its own. */
export interface CsvLine {
  readonly content: string;
  readonly ending: string;
}

export interface CsvText {
  lines(): CsvLine[];
  /** The text with other rows. A missing row is empty, and a missing line end is the file's own. */
  withLines(lines: readonly (CsvLine | undefined)[]): string;
  /** The raw cells of a row, including their quotes. */
  cells(row: number): string[];
  replace(row: number, cells: readonly string[]): string;
  insertAfter(row: number, rows: readonly (readonly string[])[]): string;
  /** The rows are in ascending order. */
  remove(rows: readonly number[]): string;
}

export function withCell(
  cells: readonly string[],
  column: number,
  text: string,
  delimiter: string,
): string[] {
  return Array.from({ length: Math.max(cells.length, column + 1) }, (_, at) =>
    at === column ? quoteCell(text, delimiter, cells[at]) : (cells[at] ?? ''),
  );
}

/** The raw cells of a row, including their quotes. */
export function splitRow(content: string, delimiter: string): string[] {
  if (!content.includes('"')) return content.split(delimiter);
  const cells = new RegExp(`(${cellPattern(delimiter)})${unicodeEscape(delimiter)}`, 'gy');
  return Array.from((content + delimiter).matchAll(cells), ([, written]) => written!);
}

export function scanCsv(saved: string, delimiter: string): CsvText {
  const text = delimiter === '\t' ? closeOpenQuotes(saved) : saved;
  const separator = unicodeEscape(delimiter);
  const cell = cellPattern(delimiter);
  const rowPattern = new RegExp(String.raw`(${cell}(?:${separator}${cell})*)(\r*\n|\r|$)`, 'y');
  const starts = [/^sep=.(?:\r*\n|\r)/i.exec(text)?.[0].length ?? 0];

  function find(row: number): { start: number; content: string; ending: string } {
    for (let at = Math.min(row, starts.length - 1); ; at++) {
      rowPattern.lastIndex = starts[at]!;
      const [, content = '', ending = ''] = rowPattern.exec(text)!;
      if (at === row) return { start: starts[at]!, content, ending };
      starts[at + 1] = rowPattern.lastIndex;
    }
  }

  /**
   * An edit can leave the last row shorter than those above it. Add a line end then, or the parser reports the file as
   * cut off.
   */
  const complete = (edited: string): string =>
    !/[\r\n]/.test(edited.slice(-1)) && looksCutOff(withPlainLineEnds(edited), delimiter)
      ? edited + (find(0).ending || '\n')
      : edited;

  return {
    lines() {
      const lines: CsvLine[] = [];
      for (let line = find(0); line.start < text.length; line = find(lines.length)) lines.push(line);
      return lines;
    },
    withLines(lines) {
      const lineEnd = find(0).ending || '\n';
      const hasFinalLineEnd = /[\r\n]/.test(text.slice(-1));
      const written = lines.map(({ content, ending } = { content: '', ending: '' }, row) =>
        row === lines.length - 1 && !hasFinalLineEnd && !ending ? content : content + (ending || lineEnd),
      );
      return complete(text.slice(0, starts[0]) + written.join(''));
    },
    cells: (row) => splitRow(find(row).content, delimiter),
    replace(row, cells) {
      const { start, content } = find(row);
      return complete(splice(text, start, start + content.length, cells.join(delimiter)));
    },
    insertAfter(row, rows) {
      const { start, content, ending } = find(row);
      const lineEnd = ending || find(0).ending || '\n';
      const end = start + content.length;
      return complete(splice(text, end, end, rows.map((cells) => lineEnd + cells.join(delimiter)).join('')));
    },
    remove: (rows) =>
      complete(
        rows
          .map(find)
          .reduceRight(
            (rest, { start, content, ending }) =>
              splice(rest, start, start + content.length + ending.length, ''),
            text,
          ),
      ),
  };
}
