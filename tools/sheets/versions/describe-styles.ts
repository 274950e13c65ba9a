import { SSF } from '@e965/xlsx';
import { attribute, findElement, findElements } from '../xlsx/xml.ts';

// Describes styles by how they look, since each program writes the same style in its own way.

/** The values that one program writes out and another leaves out. */
const DEFAULTS = /^(0|false|none|general|bottom|baseline)$/;
const SWITCHES = ['b', 'i', 'strike', 'outline', 'shadow', 'u', 'vertAlign'];
const EDGES = ['left', 'right', 'top', 'bottom', 'diagonal'];
const ALIGNMENTS = [
  'horizontal',
  'vertical',
  'textRotation',
  'wrapText',
  'indent',
  'shrinkToFit',
  'readingOrder',
];

const child = (xml: string | undefined, name: string): string => findElement(xml ?? '', name) ?? '';

function settingOf(element: string, name: string, fallback = ''): string {
  const value = attribute(element, name) ?? fallback;
  return DEFAULTS.test(value) ? '' : value.replace(/^(true|single)$/, '1');
}

/** Black is empty, as is the automatic colour. */
function describeColour(element: string): string {
  const theme = attribute(element, 'theme');
  const colour = theme
    ? `theme ${theme} ${Number(attribute(element, 'tint') ?? 0).toFixed(2)}`
    : (attribute(element, 'rgb')?.slice(-6).toUpperCase() ?? attribute(element, 'indexed') ?? '');
  return /^(000000|theme 1 0\.00|64)$/.test(colour) ? '' : colour;
}

const describeEmphasis = (font: string | undefined): string[] => [
  ...SWITCHES.map((name) => child(font, name) && settingOf(child(font, name), 'val', '1')),
  describeColour(child(font, 'color')),
];

const describeFont = (font: string | undefined): string[] => [
  ...describeEmphasis(font),
  ...['sz', 'name'].map((name) => settingOf(child(font, name), 'val')),
];

function describeFill(fill: string | undefined): string[] {
  const pattern = settingOf(child(fill, 'patternFill'), 'patternType');
  const colours = pattern === 'solid' ? ['fgColor'] : pattern ? ['fgColor', 'bgColor'] : [];
  return [pattern, child(fill, 'gradientFill'), ...colours.map((name) => describeColour(child(fill, name)))];
}

const describeBorder = (border = ''): string[] => [
  ...['diagonalUp', 'diagonalDown'].map((name) => settingOf(border, name)),
  ...EDGES.map((name) => {
    const edge = child(border, name);
    const line = settingOf(edge, 'style');
    return line && `${line} ${describeColour(child(edge, 'color'))}`;
  }),
];

/** The description of each style that a conditional format applies, by its number. */
export const describeRuleStyles = (xml: string): string[] =>
  findElements(child(xml, 'dxfs'), 'dxf').map((style) =>
    [
      attribute(child(style, 'numFmt'), 'formatCode'),
      describeEmphasis(child(style, 'font')),
      describeColour(child(style, 'bgColor')),
      describeBorder(child(style, 'border')),
    ].join(),
  );

/** The description of each cell style by its number. The default style has an empty one. */
export function describeStyles(xml: string): string[] {
  const listOf = (list: string, item: string): string[] => findElements(child(xml, list), item);
  const [fonts, fills, borders] = ['font', 'fill', 'border'].map((item) => listOf(`${item}s`, item));
  const builtIn: Record<number, string> = SSF.get_table();
  const formats = new Map(
    listOf('numFmts', 'numFmt').map((format) => [
      Number(attribute(format, 'numFmtId')),
      attribute(format, 'formatCode'),
    ]),
  );
  const styles = listOf('cellXfs', 'xf').map((style) => {
    const numberOf = (name: string): number => Number(attribute(style, `${name}Id`) ?? 0);
    const format = numberOf('numFmt');
    return [
      (formats.get(format) ?? builtIn[format])?.replace(/\\([- ()])/g, '$1') ?? format,
      describeFont(fonts![numberOf('font')]),
      describeFill(fills![numberOf('fill')]),
      describeBorder(borders![numberOf('border')]),
      ALIGNMENTS.map((name) => settingOf(child(style, 'alignment'), name)),
      settingOf(child(style, 'protection'), 'locked', '1'),
      settingOf(child(style, 'protection'), 'hidden'),
    ].join();
  });
  return styles.map((style) => (style === styles[0] ? '' : style));
}
