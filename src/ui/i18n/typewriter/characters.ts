import { splitGraphemes } from './graphemes.ts';

/** What appears in one step: a grapheme of a text node, or a picture. */
export interface Character {
  readonly node: Node;
  /** Where it starts in its text node. */
  readonly offset: number;
  /** Empty for a picture. */
  readonly text: string;
}

const PICTURE = 'img,svg,canvas,video,[data-hud-image],[data-hud-icon]';

/** In reading order. */
export function listCharacters(node: Node, found: Character[] = []): Character[] {
  if (node.nodeType === Node.TEXT_NODE) {
    let offset = 0;
    for (const text of splitGraphemes(node.nodeValue!)) {
      found.push({ node, offset, text });
      offset += text.length;
    }
  } else if (node instanceof Element && node.matches(PICTURE)) found.push({ node, offset: 0, text: '' });
  else node.childNodes.forEach((child) => listCharacters(child, found));
  return found;
}

/** Its box on screen. Undefined for collapsed white space, a line break and hidden text. */
export function screenBoxOf({ node, offset, text }: Character, range: Range): DOMRect | undefined {
  if (text) {
    range.setStart(node, offset);
    range.setEnd(node, offset + text.length);
  }
  // The first character of a line may also have a box at the end of the line before.
  return Array.from((text ? range : (node as Element)).getClientRects()).findLast(({ width }) => width > 0);
}
