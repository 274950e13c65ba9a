import Papa from 'papaparse';
import { decodeText } from '../decode.ts';
import { refuse } from '../faults.ts';
import type { Cell, Sheet } from './sheet.ts';

const DELIMITERS = [',', ';', '\t'];
/** Excel takes this first line as an instruction, and does not show it as a row. */
const DELIMITER_LINE = /^sep=(.)\n/i;
const LUBAN_MARKER = /^\s*"?##[\w#+ ]*"? *([,;\t])/;
const HEADER_ROWS = 6;
/** What a spreadsheet program exports for a formula that failed. */
const EXPORTED_ERROR = /^#(?:NULL!|DIV\/0!|VALUE!|REF!|NAME\?|NUM!|N\/A|SPILL!|CALC!)$/;

/**
 * The delimiter is the first to split two rows in succession. Only the header is asked: the library's own
 * guess goes by the data, where lists such as `1;2;3` outvote it.
 */
function findDelimiter(text: string): string {
  const widths = DELIMITERS.map((delimiter) =>
    Papa.parse<string[]>(text.trimStart().slice(0, 100_000), { delimiter, skipEmptyLines: true })
      .data.slice(0, HEADER_ROWS)
      .map((row) => row.length),
  );
  for (let row = 0; row < HEADER_ROWS; row++) {
    const scores = widths.map((width) => Math.min(width[row] ?? 0, width[row + 1] ?? Infinity));
    const best = Math.max(...scores);
    if (best > 1) return DELIMITERS[scores.indexOf(best)]!;
  }
  return ',';
}

export function readCsv(bytes: Uint8Array, file: string, encoding?: string): Sheet[] {
  const whole = decodeText(bytes, file, encoding).replace(/\r+\n|\r/g, '\n');
  const text = whole.replace(DELIMITER_LINE, '');
  const delimiter = (DELIMITER_LINE.exec(whole) ?? LUBAN_MARKER.exec(text))?.[1] ?? findDelimiter(text);
  const { data, errors } = Papa.parse<Cell[]>(text, { delimiter, newline: '\n' });

  if (errors[0]) {
    const row = errors[0].row ?? 0;
    const column = errors[0].code === 'MissingQuotes' ? data[row]?.length : undefined;
    const message = `A quoted cell in row ${row + 1} does not end where it should. Write a quote inside quotes twice.`;
    refuse({ file, row: row + 1, column }, 'unreadable', message);
  }
  for (const cells of data) {
    cells.forEach((cell, column) => {
      if (EXPORTED_ERROR.test(cell as string))
        cells[column] = { kind: 'broken', problem: `the error ${cell as string}` };
    });
  }
  return [{ file, rows: data, merges: [], delimiter }];
}
