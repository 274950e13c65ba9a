import { blit, plainLength } from './blit.ts';
import { ATLAS_SIZE, createContext2d, drawInSlot, isTaintError, ROW_STEP, type Painter } from './painter.ts';
import { FLOATS_PER_QUAD, type Quads } from './quads.ts';

/** A call of `drawImage` takes about as long as `putImageData` does for this many pixels, whatever it draws. */
const PIXELS_PER_CALL = 1800;

/** `onLoss` is called when the browser has dropped the pixels. */
export function create2dPainter(onLoss: () => void): Painter {
  const context = createContext2d(0, 0);
  const { canvas } = context;
  canvas.addEventListener('contextrestored', onLoss);
  // A canvas for each row of the atlas, because the browser copies all of a source canvas when it changes.
  const rows: (HTMLCanvasElement | undefined)[] = Array.from({ length: ATLAS_SIZE / ROW_STEP });
  /** Read back when they are needed. */
  const rowPixels: (Int32Array | undefined)[] = rows.map(() => undefined);
  let picture: { image: ImageData; pixels: Int32Array } | undefined;
  let isReadable = true;

  function pixelsOfRow(index: number): Int32Array {
    const row = rows[index]!;
    return (rowPixels[index] ??= new Int32Array(
      row.getContext('2d')!.getImageData(0, 0, row.width, row.height).data.buffer,
    ));
  }

  /** Replaces the canvas's pixels with the first quads, if that is faster than a call for each. Returns the floats done. */
  function blitFirst(quads: Quads): number {
    const { width, height } = canvas;
    const length = isReadable && width * height > 0 ? plainLength(quads) : 0;
    if ((length / FLOATS_PER_QUAD) * PIXELS_PER_CALL <= width * height) return 0;
    if (picture?.image.width !== width || picture.image.height !== height) {
      const image = new ImageData(width, height);
      picture = { image, pixels: new Int32Array(image.data.buffer) };
    }
    try {
      blit(quads.data, length, pixelsOfRow, picture.pixels, width);
    } catch (error) {
      if (!isTaintError(error)) throw error;
      isReadable = false;
      return 0;
    }
    context.putImageData(picture.image, 0, 0);
    return length;
  }

  return {
    kind: '2d',
    canvas,
    store(slot, draw) {
      const index = slot.y / ROW_STEP;
      if (rows[index]?.height !== slot.height) {
        rows[index] = createContext2d(ATLAS_SIZE, slot.height, { willReadFrequently: true }).canvas;
      }
      rowPixels[index] = undefined;
      drawInSlot(rows[index].getContext('2d')!, slot.x, slot, draw);
    },
    paint(quads) {
      const { data, length } = quads;
      const done = blitFirst(quads);
      if (done === 0) context.clearRect(0, 0, canvas.width, canvas.height);
      let opacity = (context.globalAlpha = 1);
      for (let at = done; at < length; at += FLOATS_PER_QUAD) {
        const x = data[at]!;
        const y = data[at + 1]!;
        const a = data[at + 2]!;
        const d = data[at + 5]!;
        const sourceX = data[at + 6]! | 0;
        const atlasY = data[at + 7]! | 0;
        const sourceY = atlasY % ROW_STEP;
        const width = data[at + 8]! | 0;
        const height = data[at + 9]! | 0;
        const row = rows[(atlasY - sourceY) / ROW_STEP]!;
        if (data[at + 10] !== opacity) context.globalAlpha = opacity = data[at + 10]!;

        if (a > 0 && d > 0 && data[at + 3] === 0 && data[at + 4] === 0) {
          // Whole pixels are copied with no blending at the edges, and leave no seam between the pieces of a bar.
          const left = Math.round(x) | 0;
          const top = Math.round(y) | 0;
          const across = (Math.round(x + a * width) | 0) - left;
          const down = (Math.round(y + d * height) | 0) - top;
          context.drawImage(row, sourceX, sourceY, width, height, left, top, across, down);
        } else {
          context.setTransform(a, data[at + 3]!, data[at + 4]!, d, x, y);
          context.drawImage(row, sourceX, sourceY, width, height, 0, 0, width, height);
          context.resetTransform();
        }
      }
    },
    dispose() {
      // Safari frees a canvas's memory late unless it is emptied.
      for (const used of [canvas, ...rows]) if (used) used.width = 0;
    },
  };
}
