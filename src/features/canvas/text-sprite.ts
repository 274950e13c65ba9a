import { MAX_SPRITE_SIZE, type Sprite } from './atlas.ts';
import { createContext2d } from './painter.ts';

/** How a text looks. Lengths are HUD pixels. */
export interface TextLook {
  readonly language: string | undefined;
  /** The part of the `font` shorthand before the size. */
  readonly variant: string;
  readonly size: number;
  readonly family: string;
  readonly spacing: number;
  readonly transform: string;
  readonly color: string;
  readonly outlineColor: string;
  readonly outlineWidth: number;
  readonly shadows: readonly { color: string; x: number; y: number; blur: number }[];
  readonly filter: string;
}

/** A number is drawn in two passes, so that no digit's outline covers the digit before it. */
export type TextPass = 'whole' | 'outline' | 'fill';

export const LINE_HEIGHT = 1.2;
/** How far the baseline lies below the middle of capitals and digits, in ems. */
const BASELINE = 0.35;
/** Further than any sprite is wide. */
const OUT_OF_SIGHT = 4096;
const SHADOW = /([a-z]+\([^)]*\)) (\S+)px (\S+)px (\S+)px/g;
const FIRST_STRONG = /[\p{L}\u200e\u200f\u061c]/u;
const RIGHT_TO_LEFT = /[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufeff]/;

export function readTextLook(css: CSSStyleDeclaration, language: string | undefined): TextLook {
  const shadows = Array.from(
    css.getPropertyValue('text-shadow').matchAll(SHADOW),
    ([, color, x, y, blur]) => ({
      color: color!,
      x: Number(x),
      y: Number(y),
      blur: Number(blur),
    }),
  );
  return {
    language,
    variant: `${css.fontStyle} ${css.fontVariantCaps === 'small-caps' ? 'small-caps' : ''} ${css.fontWeight}`,
    // jsdom computes no lengths.
    size: css.fontSize.endsWith('px') ? parseFloat(css.fontSize) : 16,
    family: css.fontFamily,
    spacing: parseFloat(css.letterSpacing) || 0,
    transform: css.textTransform,
    color: css.color,
    outlineColor: css.webkitTextStrokeColor,
    outlineWidth: parseFloat(css.webkitTextStrokeWidth) || 0,
    // CSS lists the top one first.
    shadows: shadows.reverse(),
    filter: css.filter || 'none',
  };
}

type Font = Record<'lang' | 'font' | 'letterSpacing' | 'textAlign' | 'direction', string>;

let ruler: CanvasRenderingContext2D | undefined;
let rulerFont = '';

/** Setting a font takes about as long as measuring a name, so it is set only when it changes. */
function rulerFor(font: Font): CanvasRenderingContext2D {
  ruler ??= createContext2d(1, 1);
  const key = Object.values(font).join();
  if (key !== rulerFont) Object.assign(ruler, font);
  rulerFont = key;
  return ruler;
}

/** A text as the browser shapes it, placed by the left end of its middle line. `ratio` is device pixels to a HUD pixel. */
export function createTextSprite(given: string, look: TextLook, ratio: number, pass: TextPass): Sprite {
  const text = withCase(given, look);
  const size = look.size * ratio;
  const direction = RIGHT_TO_LEFT.test(FIRST_STRONG.exec(text)?.[0] ?? '') ? 'rtl' : 'ltr';
  const font: Font = {
    // Before the font, which it selects glyphs from: Chinese and Japanese write some characters differently.
    lang: look.language ?? 'inherit',
    font: `${look.variant} ${size}px ${look.family}`,
    letterSpacing: `${look.spacing * ratio}px`,
    textAlign: 'left',
    direction,
  };
  const measuring = rulerFor(font);
  // Half a pixel more, for smoothing.
  const padding = Math.ceil(paddingOf(look) * ratio + 0.5);
  const maxWidth = Math.max(1, MAX_SPRITE_SIZE - 2 * padding - size);

  const lines = text.split('\n').map((line, index, { length }) => {
    const metrics = measuring.measureText(line);
    const baseline = Math.round(size * (BASELINE + LINE_HEIGHT * (index - (length - 1) / 2)));
    return { line, metrics, baseline, width: Math.min(metrics.width, maxWidth) };
  });
  const advance = lines.reduce((widest, { width }) => Math.max(widest, width), 0);
  const box = { left: 0, top: 0, right: advance, bottom: 0 };
  for (const { metrics, baseline } of lines) {
    box.left = Math.min(box.left, -metrics.actualBoundingBoxLeft);
    box.right = Math.max(box.right, advance + metrics.actualBoundingBoxRight - metrics.width);
    box.top = Math.min(box.top, baseline - metrics.actualBoundingBoxAscent);
    box.bottom = Math.max(box.bottom, baseline + metrics.actualBoundingBoxDescent);
  }
  const left = Math.floor(box.left) - padding;
  const top = Math.floor(box.top) - padding;

  function write(context: CanvasRenderingContext2D, method: 'fillText' | 'strokeText', shift = 0): void {
    for (const { line, baseline, width } of lines) {
      context[method](line, (advance - width) / 2 - left + shift, baseline - top, maxWidth);
    }
  }

  function drawOutline(context: CanvasRenderingContext2D): void {
    for (const { color, x, y, blur } of look.shadows) {
      context.shadowColor = color;
      context.shadowOffsetX = x * ratio + OUT_OF_SIGHT;
      context.shadowOffsetY = y * ratio;
      context.shadowBlur = blur * ratio;
      write(context, 'fillText', -OUT_OF_SIGHT);
      context.shadowColor = 'transparent';
    }
    if (look.outlineWidth === 0) return;
    context.strokeStyle = look.outlineColor;
    context.lineWidth = look.outlineWidth * ratio;
    context.lineJoin = 'round';
    write(context, 'strokeText');
  }

  return {
    left,
    top,
    width: Math.ceil(box.right) + padding - left,
    height: Math.ceil(box.bottom) + padding - top,
    advance,
    draw(context) {
      Object.assign(context, font, look.filter !== 'none' && { filter: look.filter });
      if (pass !== 'fill') drawOutline(context);
      context.fillStyle = look.color;
      if (pass !== 'outline') write(context, 'fillText');
    },
  };
}

function withCase(text: string, { transform, language }: TextLook): string {
  if (transform === 'uppercase') return text.toLocaleUpperCase(language);
  return transform === 'lowercase' ? text.toLocaleLowerCase(language) : text;
}

/** How far the outline, the shadows and a filter reach beyond the letters. */
function paddingOf({ outlineWidth, shadows, filter, size }: TextLook): number {
  const reaches = shadows.map(({ x, y, blur }) => Math.max(Math.abs(x), Math.abs(y)) + blur * 1.5);
  return Math.max(outlineWidth / 2, ...reaches) + (filter === 'none' ? 0 : size / 2);
}
