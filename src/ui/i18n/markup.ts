// A translation's tags become markers before any value is filled in, and only markers are read afterwards.
// So no value can add a tag, nor complete one, as a guild called "b" would in `[{{guild}}]`.

/** A tag of a translation, such as `[color=#f00]...[/color]`. */
export interface RichTag {
  /** In lower case. */
  readonly name: string;
  /** What follows the `=`, or the empty string. */
  readonly argument: string;
  readonly children: RichPart[];
}

export type RichPart = string | RichTag;

/** The tag that stands for a value which is a React element. Its argument is the value's name. */
export const ELEMENT_VALUE = '#value';

const START = '\uFDE0';
const END = '\uFDE1';
const CLOSE = '\uFDE2';
const ANY_MARKER = /[\uFDE0-\uFDE2]/g;
const MARKED = /\uFDE0([^=\uFDE1]*)=([^\uFDE1]*)\uFDE1|\uFDE2|[^\uFDE0-\uFDE2]+/g;
const TAG = /[[<](\/?)(\w[\w-]*)(?:=([^[\]<>]*?))?( ?\/)?[\]>]/g;

/** Tags nested deeper than this show only their content, so that drawing them cannot overflow the stack. */
const MAX_DEPTH = 32;

const opening = (name: string, argument: string): string => `${START}${name}=${argument}${END}`;

export const markElement = (name: string): string => opening(ELEMENT_VALUE, name) + CLOSE;

export const withoutMarkers = (value: string): string => value.replace(ANY_MARKER, '\uFFFD');

/** A tag counts if `isTag` takes its name, and it is closed or needs no closing. The rest, such as `Press [E]`, is text. */
export function markTags(template: string, isTag: (name: string) => boolean = () => true): string {
  const pieces: string[] = [];
  const open: { name: string; index: number; marker: string }[] = [];
  /** How many of each name are in `open`, so that a stray closing tag costs no search. */
  const openCounts = new Map<string, number>();
  const count = (name: string, change: number): void =>
    void openCounts.set(name, (openCounts.get(name) ?? 0) + change);
  let position = 0;

  for (const {
    0: whole,
    1: isClosing,
    2: written,
    3: quoted = '',
    4: isSelfClosing,
    index,
  } of template.matchAll(TAG)) {
    const name = written!.toLowerCase();
    if (!isTag(name)) continue;
    const marker = opening(name, quoted.replace(/^(["'])(.*)\1$/, '$2'));
    let piece = whole;
    pieces.push(template.slice(position, index));
    position = index + whole.length;

    if (isClosing) {
      const ended = openCounts.get(name) ? open.splice(open.findLastIndex((tag) => tag.name === name)) : [];
      for (const tag of ended) count(tag.name, -1);
      const [partner] = ended;
      if (partner) [pieces[partner.index], piece] = [partner.marker, CLOSE];
    } else if (isSelfClosing || name === 'br' || (name === 'icon' && quoted)) {
      piece = marker + CLOSE;
    } else {
      open.push({ name, index: pieces.length, marker });
      count(name, 1);
    }
    pieces.push(piece);
  }
  return pieces.join('') + template.slice(position);
}

export function parseMarked(text: string): RichPart[] {
  const root: RichPart[] = [];
  const nesting = [root];
  for (const [whole, name, argument = ''] of text.matchAll(MARKED)) {
    const siblings = nesting.at(-1) ?? root;
    if (whole === CLOSE) nesting.pop();
    else if (name === undefined) siblings.push(whole);
    else if (nesting.length > MAX_DEPTH) nesting.push(siblings);
    else {
      const tag = { name: name.toLowerCase(), argument, children: [] };
      siblings.push(tag);
      nesting.push(tag.children);
    }
  }
  return root;
}

export function toPlainText(part: RichPart | readonly RichPart[]): string {
  if (typeof part === 'string') return part;
  if (!('name' in part)) return part.map(toPlainText).join('');
  return part.name === 'br' ? '\n' : toPlainText(part.children);
}
