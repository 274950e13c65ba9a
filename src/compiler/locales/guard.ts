// An apostrophe before a text keeps a spreadsheet from taking it for a formula, a number or a date.

/** What a spreadsheet program would run or convert, and what we would trim or take for a comment. */
const HAZARDS = [
  /^[=+\-@＝＋－＠#\s]|^\/\/|\s$/,
  /^(true|false)$/i,
  /^[\d\p{Sc}(.,](?:[\d\p{Sc}\s().,:/%+年月日e-]|[ap]m)*$/iu,
  /^(\d+[\s/-]*)?(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*(?:[\s,./-]*\d[\d\s,./-]*|(?<=^\d.*))$/i,
];

const isHazard = (text: string): boolean => {
  const bare = text.replace(/^'+/, '');
  return HAZARDS.some((hazard) => hazard.test(bare));
};

/** Other apostrophes, as in `'Tis`, belong to the text. */
export const isGuarded = (cell: string): boolean => cell.startsWith("'") && isHazard(cell);

export const guard = (text: string): string => (isHazard(text) ? `'${text}` : text);

export const unguard = (cell: string): string => (isGuarded(cell) ? cell.slice(1) : cell);
