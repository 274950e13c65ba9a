// i18next looks for `$t(...)` after it has filled the values in. So that a player's name never counts as
// syntax, its punctuation is swapped for Unicode noncharacters until the text is done.
const SYNTAX = '${}"\'\\(),\n';
const FIRST_MASK = 0xfdd0;
const ANY_SYNTAX = /[${}"'\\(),\n]/g;
const ANY_MASK = /[\uFDD0-\uFDD9]/g;

const mask = (character: string): string => String.fromCharCode(FIRST_MASK + SYNTAX.indexOf(character));

export function maskSyntax(value: string): string {
  return value.replace(ANY_SYNTAX, mask);
}

/** The least that will do, for calls whose options may keep the result from being unmasked. */
export function maskNesting(value: string): string {
  return value.replace(/\$(?=t\()/g, mask);
}

export function unmask(text: string): string {
  return text.replace(ANY_MASK, (masked) => SYNTAX[masked.charCodeAt(0) - FIRST_MASK]!);
}
