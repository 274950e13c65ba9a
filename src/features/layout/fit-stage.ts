import { HudError, quote } from '../../shared/hud-error.ts';
import { scaleOf } from '../../shared/hud-pixels.ts';

export interface Size {
  readonly width: number;
  readonly height: number;
}

const SIDES = ['top', 'right', 'bottom', 'left'] as const;
type Side = (typeof SIDES)[number];

export interface ScalingOptions {
  /** The resolution that the HUD was laid out for. Without it, a HUD pixel is a CSS pixel. */
  design?: Size;
  /** What the design is scaled to: the whole of it to `'fit'`, or its `'width'` or `'height'`. @default 'fit' */
  match?: 'fit' | 'width' | 'height';
  /** The least scale that `design` may give, in CSS pixels to a HUD pixel. It keeps text legible on a phone. @default 0 */
  minScale?: number;
  /** The player's own factor, on top of that. @default 1 */
  uiScale?: number;
  /** The screen's unusable edges in CSS pixels, where a host knows better. @default the browser's */
  safeArea?: Partial<Record<Side, number>>;
}

/** The HUD's box, in its own pixels. It always covers the whole canvas. */
export interface StageMetrics extends Size {
  /** CSS pixels to a HUD pixel. */
  readonly scale: number;
}

/** No screen's notch reaches further in, so a canvas that scrolls beyond this changes no style. */
const FAR_FROM_EDGE = 200;

export function checkScaling({ design, match = 'fit', minScale = 0, uiScale = 1 }: ScalingOptions): void {
  if (!(minScale >= 0 && minScale < Infinity))
    throw new HudError('invalid-option', `<UIStack> needs a minScale of 0 or more, not ${quote(minScale)}.`);
  const sizes = design ? [design.width, design.height, uiScale] : [uiScale];
  if (sizes.every((size) => size > 0 && size < Infinity) && ['fit', 'width', 'height'].includes(match))
    return;
  throw new HudError(
    'invalid-option',
    `<UIStack> needs a design and uiScale above 0 and a match of "fit", "width" or "height", not ${sizes.map(quote).join(', ')} and ${quote(match)}.`,
  );
}

function scaleFor(
  { width, height }: Size,
  { design, match = 'fit', minScale = 0, uiScale = 1 }: ScalingOptions,
): number {
  if (!design) return uiScale;
  const ratios = { width: width / design.width, height: height / design.height };
  const matched = match === 'fit' ? Math.min(ratios.width, ratios.height) : ratios[match];
  // A canvas that is not laid out yet has no size.
  return Math.max(matched, minScale) * uiScale || uiScale;
}

/** Where the picture is: `object-fit: contain` letterboxes it inside the element. */
function pictureBox(canvas: HTMLElement): DOMRect {
  const box = canvas.getBoundingClientRect();
  if (!(canvas instanceof HTMLCanvasElement) || getComputedStyle(canvas).objectFit !== 'contain') return box;
  const zoom = Math.min(box.width / canvas.width, box.height / canvas.height);
  const [width, height] = [canvas.width * zoom, canvas.height * zoom];
  return new DOMRect(box.x + (box.width - width) / 2, box.y + (box.height - height) / 2, width, height);
}

/** How far `box` reaches beyond that side of `view`. */
function overhang(box: DOMRect, view: DOMRect, side: Side): number {
  return (box[side] - view[side]) * (side === 'top' || side === 'left' ? -1 : 1);
}

/** How much of the canvas no scrolling can show, as when it is scaled to cover the screen. */
function croppedEdges(canvas: HTMLElement, box: DOMRect): Record<Side, number> {
  const crops = { top: 0, right: 0, bottom: 0, left: 0 };
  for (let frame = canvas.parentElement; frame; frame = frame.parentElement) {
    const { overflow } = getComputedStyle(frame);
    if (/auto|scroll/.test(overflow) && !frame.matches('html,body')) break;
    if (!/^(hidden|clip)$/.test(overflow)) continue;
    const view = frame.matches('html,body')
      ? new DOMRect(0, 0, innerWidth, innerHeight)
      : frame.getBoundingClientRect();
    for (const side of SIDES) crops[side] = Math.max(crops[side], overhang(box, view, side));
  }
  return crops;
}

function reachesOutside(canvas: HTMLElement, frame: HTMLElement): boolean {
  const [box, view] = [canvas.getBoundingClientRect(), frame.getBoundingClientRect()];
  return SIDES.some((side) => overhang(box, view, side) >= 1);
}

/**
 * Whether the canvas adds less than its own box to the page's scrollable area, because it is fixed or cropped.
 * An absolute root would add all of that box: the page would scroll, and a phone would zoom out to show it.
 */
function needsFixedRoot(root: HTMLElement, canvas: HTMLElement): boolean {
  for (
    let frame: HTMLElement | null = canvas;
    frame && frame !== document.body;
    frame = frame.parentElement
  ) {
    const { position, overflow } = getComputedStyle(frame);
    // From the root's containing block up, whatever fixes or crops the canvas does the same to the root.
    if (position !== 'static' && frame.contains(root)) return false;
    const isCropping = /hidden|clip/.test(overflow) && reachesOutside(canvas, frame);
    if (position === 'fixed' || isCropping) return true;
  }
  return false;
}

/** How much the transforms of the root's ancestors scale it, as when a page scales the game's wrapper. */
function outerScaleOf(root: HTMLElement): number {
  const ownScale = parseFloat(root.style.transform.replace('scale(', '')) || 1;
  const ratio = root.offsetWidth > 0 ? scaleOf(root) / ownScale : 1;
  // Layout rounds widths, so a ratio this near to 1 is no transform.
  return Math.abs(ratio - 1) > 0.001 ? ratio : 1;
}

/** Lays the root over the canvas, or over its own container if there is none, and scales it. */
export function fitStage(
  root: HTMLElement,
  canvas: HTMLElement | undefined,
  options: ScalingOptions,
): StageMetrics {
  const { style } = root;
  // First, since on a phone the page's width decides the size of a fixed canvas.
  if (canvas) style.position = needsFixedRoot(root, canvas) ? 'fixed' : '';
  const box = canvas ? pictureBox(canvas) : root.getBoundingClientRect();
  const scale = scaleFor(box, options);
  const outerScale = canvas ? outerScaleOf(root) : 1;
  const [width, height] = [box.width / scale, box.height / scale];
  const set = (name: string, value: string | number): void => style.setProperty(`--hud-${name}`, `${value}`);

  // In a right-to-left page, `right` would win over the `left` that places the root.
  if (canvas || scale !== 1) style.right = 'auto';
  if (canvas) {
    // The root's containing block can be anywhere, so move it by how far off it is.
    const now = root.getBoundingClientRect();
    style.left = `${(parseFloat(style.left) || 0) + (box.left - now.left) / outerScale}px`;
    style.top = `${(parseFloat(style.top) || 0) + (box.top - now.top) / outerScale}px`;
    style.width = `${width}px`;
    style.height = `${height}px`;
  } else if (scale !== 1 || style.transform) {
    style.width = style.height = `${100 / scale}%`;
  }
  style.transform = scale === outerScale ? '' : `scale(${scale / outerScale})`;

  set('scale', scale);
  const gaps = {
    top: box.top,
    left: box.left,
    right: innerWidth - box.right,
    bottom: innerHeight - box.bottom,
  };
  const crops = canvas && croppedEdges(canvas, box);
  for (const side of SIDES) {
    const given = options.safeArea?.[side];
    const notch = given === undefined ? `env(safe-area-inset-${side}, 0px)` : `${given}px`;
    const crop = crops?.[side] ?? 0;
    const gap = Math.max(0, Math.min(gaps[side] + crop, FAR_FROM_EDGE));
    set(`safe-${side}`, `calc((${crop}px + max(0px, ${notch} - ${gap}px)) / ${scale})`);
  }
  return { width, height, scale };
}
