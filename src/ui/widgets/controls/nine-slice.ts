import { HudError, quote } from '../../../shared/hud-error.ts';

/** A nine-slice picture: its corners keep their size, and its edges and middle fill the rest. */
export interface NineSlice {
  /** The picture's address. */
  src: string;
  /** How far in the cuts are, in the picture's pixels: one for all, or top, right, bottom and left. */
  slice: number | readonly [top: number, right: number, bottom: number, left: number];
  /** HUD pixels to a pixel of the picture: 0.5 for art at double size, 3 for pixel art. @default 1 */
  scale?: number;
  /** How the edges and the middle fill their space. @default 'stretch' */
  repeat?: 'stretch' | 'repeat' | 'round';
}

/** The CSS values that draw a nine-slice picture. */
export function nineSliceCss({ src, slice, scale = 1, repeat = 'stretch' }: NineSlice): {
  url: string;
  borderImage: string;
  borderWidth: string;
} {
  const cuts = [slice].flat();
  if (![...cuts, scale].every((size) => Number.isFinite(size) && size >= 0)) {
    throw new HudError(
      'invalid-option',
      `The skin ${quote(src)} has slice ${quote(slice)} and scale ${quote(scale)}. Pass numbers of 0 or more.`,
    );
  }
  const url = `url(${JSON.stringify(src)})`;
  const borderWidth = cuts.map((cut) => `${cut * scale}px`).join(' ');
  return { url, borderImage: `${url} ${cuts.join(' ')} fill / ${borderWidth} ${repeat}`, borderWidth };
}
