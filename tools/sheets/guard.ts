// A leading apostrophe, called a guard, keeps a spreadsheet program from converting a text to a formula, a number or a
// date.

const MONTH =
  '(jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sept?(ember)?|oct(ober)?|(nov|dec)(ember)?)';

const RUN_OR_CONVERTED = [
  /^[=+\-@＝＋－＠#]|^(true|false)$/i,
  /^[\d\p{Sc}(.,](?:[\d\p{Sc}\s().,:/%+年月日e-]|[ap]m)*$/iu,
  new RegExp(String.raw`^(?=.*\d)[\d\s./-]*${MONTH}[\d\s,./-]*$`, 'i'),
];

/** Texts that Visor's reader would trim, or treat as a comment or a row of types. */
const MISREAD = /^(\s|##|\/\/|string$)|\s$/i;

function needsGuard(text: string): boolean {
  const bare = text.replace(/^'+/, '');
  return MISREAD.test(bare) || RUN_OR_CONVERTED.some((pattern) => pattern.test(bare));
}

/** Other apostrophes, as in `'Tis`, belong to the text. */
export const isGuarded = (cell: string): boolean => cell.startsWith("'") && needsGuard(cell);

/** Whether its apostrophe can only be a guard, as in `'+5 gold`. In `'+' zooms in` and `'-50%'` it opens a quotation. */
export const guardsFormula = (cell: string): boolean =>
  /^'+[=+\-@＝＋－＠](?!')/.test(cell) && !cell.endsWith("'");

export const guard = (text: string): string => (needsGuard(text) ? `'${text}` : text);

export const unguard = (cell: string): string => (isGuarded(cell) ? cell.slice(1) : cell);

/** A workbook cell has a text type, so it needs a guard only where Visor's reader would misread the text. */
export const guardInWorkbook = (text: string): string =>
  MISREAD.test(text) || isGuarded(text) ? guard(text) : text;
