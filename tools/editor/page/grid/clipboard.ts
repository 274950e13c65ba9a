export type Block = readonly (readonly string[])[];

const QUOTED_CELL = /"([^"]*(?:""[^"]*)*)"(?=[\t\r\n]|$)/y;
const PLAIN_CELL = /[^\t\n]*/y;
const NUMBER = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;
/** Leading apostrophes count too, so that removing one on paste always gives back the copied text. */
const FORMULA = /^'*\s*[=+\-@]/;

function writeCell(text: string): string {
  const safe = FORMULA.test(text) && !NUMBER.test(text) ? `'${text}` : text;
  return /^"|[\t\r\n]/.test(safe) ? `"${safe.replaceAll('"', '""')}"` : safe;
}

/** Tab-separated text. An apostrophe goes before text that a spreadsheet program would run as a formula. */
export const writeBlock = (block: Block): string =>
  block.map((row) => `${row.map(writeCell).join('\t')}\n`).join('');

/**
 * Reads what a spreadsheet program copies. That is not CSV: quotes are syntax only around a cell with a tab, a line
 * break or doubled quotes, so `"Run!"` and `"Run!" he said` keep theirs.
 */
export function readBlock(clipboard: string): Block {
  const text = clipboard.replaceAll(/\r\n?/g, '\n').replace(/\n$/, '');
  const block: string[][] = [[]];
  for (let at = 0; at <= text.length; at++) {
    QUOTED_CELL.lastIndex = PLAIN_CELL.lastIndex = at;
    const quoted = QUOTED_CELL.exec(text);
    const isQuoted = quoted && /["\t\n]/.test(quoted[1]!);
    const [source] = isQuoted ? quoted : PLAIN_CELL.exec(text)!;
    const cell = isQuoted ? quoted[1]!.replaceAll('""', '"') : source;
    block.at(-1)!.push(cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell);
    at += source.length;
    if (text[at] === '\n') block.push([]);
  }
  return block;
}
