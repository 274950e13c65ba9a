import { ATLAS_SIZE, ROW_STEP } from './painter.ts';
import { FLOATS_PER_QUAD, type Quads } from './quads.ts';

// Pixels are those of `ImageData` on a little-endian machine: alpha is the top byte, and is not premultiplied.

/** How many floats, from the start, are quads that are neither scaled nor turned. */
export function plainLength({ data, length }: Quads): number {
  let at = 0;
  while (
    at < length &&
    data[at + 2] === 1 &&
    data[at + 3] === 0 &&
    data[at + 4] === 0 &&
    data[at + 5] === 1
  ) {
    at += FLOATS_PER_QUAD;
  }
  return at;
}

/** Copies plain quads into the pixels of a picture that is `width` wide. `rowAt` gives those of a row of the atlas. */
export function blit(
  data: Float32Array,
  length: number,
  rowAt: (index: number) => Int32Array,
  target: Int32Array,
  width: number,
): void {
  const height = (target.length / width) | 0;
  target.fill(0);
  for (let at = 0; at < length; at += FLOATS_PER_QUAD) {
    const x = data[at]! | 0;
    const y = data[at + 1]! | 0;
    const atlasY = data[at + 7]! | 0;
    const source = rowAt((atlasY / ROW_STEP) | 0);
    const opacity = (data[at + 10]! * 256) | 0;
    const left = Math.max(x, 0);
    const across = Math.min(x + (data[at + 8]! | 0), width) - left;
    const bottom = Math.min(y + (data[at + 9]! | 0), height);
    const sourceLeft = (data[at + 6]! | 0) + left - x;

    for (let line = Math.max(y, 0); line < bottom; line++) {
      let from = ((atlasY % ROW_STEP) + line - y) * ATLAS_SIZE + sourceLeft;
      let to = line * width + left;
      for (const end = to + across; to < end; to++, from++) {
        const pixel = source[from]!;
        const alpha = ((pixel >>> 24) * opacity) >> 8;
        if (alpha === 255) target[to] = pixel;
        else if (alpha !== 0) blend(target, to, pixel & 0xffffff, alpha);
      }
    }
  }
}

/** It neither takes nor returns a whole pixel, because V8 allocates a 32-bit number that crosses a call. */
function blend(target: Int32Array, at: number, top: number, alpha: number): void {
  const below = target[at]!;
  if (below === 0) return void (target[at] = top | (alpha << 24));
  const total = 255 - (((255 - alpha) * (256 - (below >>> 24))) >> 8);
  const weight = ((alpha << 8) / total) | 0;
  // Red and blue are mixed in one multiplication, since a spare byte lies between them.
  const redBlue = (Math.imul(top & 0xff00ff, weight) + Math.imul(below & 0xff00ff, 256 - weight)) >> 8;
  const green = (Math.imul(top & 0xff00, weight) + Math.imul(below & 0xff00, 256 - weight)) >> 8;
  target[at] = (total << 24) | (redBlue & 0xff00ff) | (green & 0xff00);
}
