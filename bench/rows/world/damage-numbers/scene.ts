import type { DrawingScene } from '../../../harness/row.ts';
import { HEIGHT, scatter, WIDTH } from '../stage.ts';

export const FONT_SIZE = 20;
/** A text lives for one second. */
export const LIFE_IN_FRAMES = 60;
/** Over its life a text rises by this many pixels, shrinks to 1 from this scale, and fades out, all at a steady rate. */
export const [RISE, FIRST_SCALE] = [56, 1.5];

/** Calls `show` for each of the frame's hits. `slot` is the place in a pool of the text that has just ended. */
export function dealHits(
  { count }: DrawingScene,
  frame: number,
  show: (amount: number, x: number, y: number, slot: number) => void,
): void {
  const hits = count / LIFE_IN_FRAMES;
  for (let serial = frame * hits; serial < (frame + 1) * hits; serial++) {
    const x = 40 + scatter(serial + 0.1) * (WIDTH - 80);
    const y = 80 + scatter(serial + 0.2) * (HEIGHT - 120);
    show(10 + Math.floor(scatter(serial) * 990), x, y, serial % count);
  }
}
