import type { AtlasRect, Quads } from './quads.ts';

/** The width of the atlas, and its greatest height. Every device with WebGL 2 in use takes a texture of this size. */
export const ATLAS_SIZE = 4096;
/** Rows of the atlas start at a multiple of this. */
export const ROW_STEP = 4;
/** Transparent pixels around each picture, so that scaling does not sample its neighbours. */
export const GUTTER = 1;

/** Draws a picture with its top left corner at the origin. */
export type Draw = (context: CanvasRenderingContext2D) => void;

/** Holds the pixels of the atlas, and puts quads on the screen. */
export interface Painter {
  readonly kind: 'webgl' | '2d';
  readonly canvas: HTMLCanvasElement;
  /** Replaces the pixels of a slot, which is as high as its row. */
  store(slot: AtlasRect, draw: Draw): void;
  paint(quads: Quads): void;
  dispose(): void;
}

/** Clears a box, and draws inside its gutter. */
export function drawInSlot(
  context: CanvasRenderingContext2D,
  left: number,
  { width, height }: AtlasRect,
  draw: Draw,
): void {
  context.clearRect(left, 0, width, height);
  context.save();
  try {
    context.translate(left + GUTTER, GUTTER);
    context.beginPath();
    context.rect(0, 0, width - 2 * GUTTER, height - 2 * GUTTER);
    context.clip();
    context.beginPath();
    draw(context);
  } finally {
    context.restore();
  }
}

export function createContext2d(
  width: number,
  height: number,
  settings?: CanvasRenderingContext2DSettings,
): CanvasRenderingContext2D {
  return Object.assign(document.createElement('canvas'), { width, height }).getContext('2d', settings)!;
}

/** Whether reading pixels failed because a picture from another origin, which sent no CORS header, is among them. */
export function isTaintError(error: unknown): boolean {
  return error instanceof DOMException && error.name === 'SecurityError';
}
