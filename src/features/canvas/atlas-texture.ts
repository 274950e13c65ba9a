import { ATLAS_SIZE, createContext2d, drawInSlot, type Painter } from './painter.ts';
import type { AtlasRect } from './quads.ts';

const FIRST_HEIGHT = 256;
const BATCH_WIDTH = 2048;

export interface AtlasTexture extends Pick<Painter, 'store'> {
  /** Uploads what has been stored since the last call. */
  flush(): void;
}

/** The atlas on the GPU. `onResize` is called with each new height. */
export function createAtlasTexture(
  gl: WebGL2RenderingContext,
  onResize: (height: number) => void,
): AtlasTexture {
  // New pictures go side by side on a canvas in main memory, since reading them back together takes half the time.
  const batch = createContext2d(BATCH_WIDTH, 1, { willReadFrequently: true });
  const slots: AtlasRect[] = [];
  let usedWidth = 0;
  let usedHeight = 0;
  let batchHeight = 1;
  let texture: WebGLTexture | undefined;
  let height = 0;

  gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, true);

  function double(): void {
    const larger = gl.createTexture();
    const largerHeight = height * 2 || FIRST_HEIGHT;
    gl.bindTexture(gl.TEXTURE_2D, larger);
    gl.texStorage2D(gl.TEXTURE_2D, 1, gl.RGBA8, ATLAS_SIZE, largerHeight);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
    if (texture) {
      const source = gl.createFramebuffer();
      gl.bindFramebuffer(gl.FRAMEBUFFER, source);
      gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, texture, 0);
      gl.copyTexSubImage2D(gl.TEXTURE_2D, 0, 0, 0, 0, 0, ATLAS_SIZE, height);
      gl.bindFramebuffer(gl.FRAMEBUFFER, null);
      gl.deleteFramebuffer(source);
      gl.deleteTexture(texture);
    }
    texture = larger;
    onResize((height = largerHeight));
  }

  function flush(): void {
    if (slots.length === 0) return;
    const pixels = batch.getImageData(0, 0, usedWidth, usedHeight);
    let left = 0;
    for (const slot of slots) {
      while (slot.y + slot.height > height) double();
      gl.pixelStorei(gl.UNPACK_SKIP_PIXELS, left);
      gl.texSubImage2D(
        gl.TEXTURE_2D,
        0,
        slot.x,
        slot.y,
        slot.width,
        slot.height,
        gl.RGBA,
        gl.UNSIGNED_BYTE,
        pixels,
      );
      left += slot.width;
    }
    slots.length = usedWidth = usedHeight = 0;
  }

  return {
    flush,
    store(slot, draw) {
      // Resizing a canvas clears it.
      if (usedWidth + slot.width > BATCH_WIDTH || slot.height > batchHeight) flush();
      if (slot.height > batchHeight) batch.canvas.height = batchHeight = slot.height;
      drawInSlot(batch, usedWidth, slot, draw);
      slots.push(slot);
      usedWidth += slot.width;
      usedHeight = Math.max(usedHeight, slot.height);
    },
  };
}
