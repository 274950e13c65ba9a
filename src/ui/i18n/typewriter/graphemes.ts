// The grapheme clusters of Unicode's UAX #29 as one pattern, because Firefox 115 has no `Intl.Segmenter`.

const EXTEND = '[\\p{Grapheme_Extend}\\p{Emoji_Modifier}]';
const JOINER = '\\u200D';
/** Thai and Lao AM are letters that act as spacing marks. */
const TRAILING = `(?:${EXTEND}|[${JOINER}\\p{Mc}\\u0E33\\u0EB3])*`;
const FLAG = '\\p{Regional_Indicator}{2}';
const EMOJI = `\\p{Extended_Pictographic}(?:${EXTEND}*${JOINER}\\p{Extended_Pictographic})*`;

const LEAD = '[\\u1100-\\u115F\\uA960-\\uA97C]';
const VOWEL = '[\\u1160-\\u11A7\\uD7B0-\\uD7C6]';
const TAIL = '[\\u11A8-\\u11FF\\uD7CB-\\uD7FB]';
const HANGUL = `${LEAD}*(?:${VOWEL}|[\\uAC00-\\uD7A3])${VOWEL}*${TAIL}*|${LEAD}+`;

/** The viramas that join consonants in Devanagari, Bengali, Gujarati, Oriya, Telugu, Malayalam, Myanmar and Khmer. */
const VIRAMA = '[\\u094D\\u09CD\\u0ACD\\u0B4D\\u0C4D\\u0D4D\\u1039\\u17D2]';
const LETTER = '(?=\\p{Lo})[\\u0900-\\u0D7F\\u1000-\\u109F\\u1780-\\u17FF]';
const CONJUNCT = `${LETTER}(?:\\p{Mn}{0,2}${VIRAMA}${JOINER}?${LETTER})+`;

const GRAPHEME = `\\r\\n|\\p{Cc}|(?:${FLAG}|${EMOJI}|${HANGUL}|${CONJUNCT}|[^])${TRAILING}`;

/** Splits a text into what a reader sees as single characters. */
export function splitGraphemes(text: string): string[] {
  return text.match(new RegExp(GRAPHEME, 'gu')) ?? [];
}
