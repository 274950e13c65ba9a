import { getBOMEncoding } from '@exodus/bytes/encoding.js';
import { decodeText } from '../io/decode.ts';
import { encodeText, encodingOf } from '../io/encode.ts';
import { refuse, show, type SourceLocation } from '../io/faults.ts';
import { dateText, isFormula, type CellValue } from './changes.ts';
import { scanCsv, splitRow, type CsvLine } from './edit-csv.ts';
import type { Plan } from './plan.ts';
import { quoteCell } from './quote-cell.ts';
import { checkSize } from './size.ts';

const LINES = /[^\r\n]+|[\r\n]+/g;

function textOf(value: CellValue, location: SourceLocation, encoding: string): string {
  if (value instanceof Date) return dateText(value);
  if (isFormula(value)) refuse(location, 'unsupported', 'A text file cannot hold a formula.');
  const text = String(value ?? '');
  if (encodeText(text, encoding) && !text.includes('\0')) return text;
  const message = `${show(text)} has a character that a ${encoding.toUpperCase()} file cannot hold. Save the file as UTF-8.`;
  return refuse({ file: location.file }, 'encoding', message);
}

function encodeLike(saved: Uint8Array, text: string, file: string, encoding: string): Buffer {
  if (encoding.startsWith('utf-'))
    return encodeText((getBOMEncoding(saved) ? '\uFEFF' : '') + text, encoding)!;
  // A legacy encoding may have two byte sequences for one character, so unchanged lines are copied.
  const savedLines = (Buffer.from(saved).toString('latin1').match(LINES) ?? []).map((line) =>
    Buffer.from(line, 'latin1'),
  );
  const known = new Map(savedLines.map((line) => [decodeText(line, file, encoding), line]));
  const unwritable = (line: string): never =>
    refuse({ file }, 'encoding', `${show(line)} cannot be written as ${encoding}. Save the file as UTF-8.`);
  return Buffer.concat(
    (text.match(LINES) ?? []).map(
      (line) => known.get(line) ?? encodeText(line, encoding) ?? unwritable(line),
    ),
  );
}

export function patchCsv(
  bytes: Uint8Array,
  file: string,
  delimiter: string,
  { rows, columns, cells }: Plan,
  defaultEncoding?: string,
): Uint8Array {
  const encoding = encodingOf(bytes, defaultEncoding);
  const csv = scanCsv(decodeText(bytes, file, encoding), delimiter);
  const saved = csv.lines();

  function moveCells(content: string): string[] {
    const before = splitRow(content, delimiter);
    const after: string[] = [];
    before.forEach((cell, column) => {
      const to = columns.move(column);
      if (to !== undefined) after[to] = cell;
    });
    // A column that is added at the end widens the rows that reach it.
    while (content !== '' && columns.inserted.has(after.length)) after.push('');
    return after;
  }

  const lines: (CsvLine | undefined)[] = [];
  saved.forEach((line, row) => {
    const to = rows.move(row);
    if (to === undefined) return;
    lines[to] = columns.isChanged ? { ...line, content: moveCells(line.content).join(delimiter) } : line;
  });
  const widthOf = (line: CsvLine | undefined): number => moveCells(line?.content ?? '').length;
  const usualWidth = saved.slice(0, 10).reduce((most, line) => Math.max(most, widthOf(line)), 1);
  const blankLine = (width: number): CsvLine => ({
    content: delimiter.repeat(Math.max(0, width - 1)),
    ending: '',
  });
  for (const [row, like] of rows.inserted)
    lines[row] = blankLine(like === undefined ? usualWidth : widthOf(saved[like]));

  for (const [row, changes] of cells) {
    const { content, ending } = lines[row] ?? blankLine(usualWidth);
    const written = splitRow(content, delimiter);
    for (const [column, { value }] of changes) {
      checkSize({ file }, row, column);
      const text = textOf(value, { file, row: row + 1, column: column + 1 }, encoding);
      if (text || column < written.length) written[column] = quoteCell(text, delimiter, written[column]);
    }
    lines[row] = { content: written.join(delimiter), ending };
  }
  checkSize({ file }, lines.length, 0);
  return encodeLike(bytes, csv.withLines(Array.from(lines)), file, encoding);
}
