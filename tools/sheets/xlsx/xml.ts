// Edits XML as text, so that all that is not changed keeps its bytes. Names match with any namespace prefix. An
// element that is looked for must not contain another of the same name.

const ATTRIBUTES = String.raw`(?:\s(?:[^>"'/]|"[^"]*"|'[^']*')*)?`;
const START_TAG = new RegExp(String.raw`^<([\w:.-]+)${ATTRIBUTES}(?=/?>)`);
const ENTITIES: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" };

function memoize(source: (name: string) => RegExp): (name: string) => RegExp {
  const patterns = new Map<string, RegExp>();
  return (name) => patterns.get(name) ?? patterns.set(name, source(name)).get(name)!;
}

const elementPattern = memoize(
  (name) => new RegExp(String.raw`<((?:\w+:)?(?:${name}))${ATTRIBUTES}(?:/>|>.*?</\1\s*>)`, 'gs'),
);
const attributePattern = memoize(
  (name) =>
    new RegExp(
      String.raw`^(<[^\s>]+(?:\s+[\w:.-]+\s*=\s*(?:"[^"]*"|'[^']*'))*?)\s+${name}\s*=\s*("[^"]*"|'[^']*')`,
    ),
);

export const escapeXml = (text: string): string =>
  text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');

const unescapeXml = (xml: string): string =>
  !xml.includes('&') && !xml.includes('<')
    ? xml
    : xml.replace(
        /<!\[CDATA\[(.*?)\]\]>|&#(x?[\da-f]+);|&(\w+);/gis,
        (written, literal?: string, code?: string, name?: string) =>
          literal ?? (code ? String.fromCodePoint(Number(`0${code}`)) : (ENTITIES[name!] ?? written)),
      );

export const isTrue = (value: string | undefined): boolean => value === '1' || value === 'true';

/** `name` may list several names, as in `from|to`. */
export const findElements = (xml: string, name: string): string[] => xml.match(elementPattern(name)) ?? [];

export function findElement(xml: string, name: string): string | undefined {
  const pattern = elementPattern(name);
  pattern.lastIndex = 0;
  return pattern.exec(xml)?.[0];
}

export const replaceElements = (xml: string, name: string, change: (element: string) => string): string =>
  xml.replace(elementPattern(name), (element) => change(element));

/** Such as `x:`, or empty. */
export const prefixOf = (element: string): string => /^<(\w+:)?/.exec(element)![1] ?? '';

export function attribute(element: string, name: string): string | undefined {
  const quoted = attributePattern(name).exec(element)?.[2];
  return quoted && unescapeXml(quoted.slice(1, -1));
}

/** An undefined value removes the attribute. */
export function withAttribute(element: string, name: string, value: string | number | undefined): string {
  if (attribute(element, name) === value?.toString()) return element;
  const written =
    value === undefined ? '' : ` ${name}="${escapeXml(String(value)).replaceAll('"', '&quot;')}"`;
  const [whole, before = whole] = attributePattern(name).exec(element) ?? [START_TAG.exec(element)![0]];
  return before + written + element.slice(whole.length);
}

export function contentOf(element: string): string {
  const end = START_TAG.exec(element)![0].length;
  return element[end] === '/' ? '' : element.slice(end + 1, element.lastIndexOf('</'));
}

export function withContent(element: string, content: string): string {
  const [start, name] = START_TAG.exec(element)!;
  return content ? `${start}>${content}</${name}>` : `${start}/>`;
}

export const textOf = (element: string): string => unescapeXml(contentOf(element));

export const withText = (element: string, text: string): string =>
  text === textOf(element) ? element : withContent(element, escapeXml(text));

export const replaceTexts = (xml: string, name: string, change: (text: string) => string | number): string =>
  replaceElements(xml, name, (element) => withText(element, String(change(textOf(element)))));

/** Corrects the `count` of each list whose items were removed, and removes one that is empty, which Excel rejects. */
export const tidyList = (xml: string, name: string, item: string): string =>
  replaceElements(xml, name, (list) => {
    const { length } = findElements(list, item);
    if (length === 0) return '';
    return attribute(list, 'count') ? withAttribute(list, 'count', length) : list;
  });

/** A workbook writes a character that XML cannot hold as `_x000D_`. */
export const encodeCharacters = (text: string): string =>
  text.replace(
    /_(?=[xX][\da-fA-F]{4})|[^\t\n\x20-\uD7FF\uE000-\uFFFD\u{10000}-\u{10FFFF}]/gu,
    (character) => `_x${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`,
  );

export const decodeCharacters = (text: string): string =>
  text.replace(/_x([\da-fA-F]{4})_/g, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)));
