/** A rectangle of the atlas, in its pixels. */
export interface AtlasRect {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** A quad is its corner (2 floats), its matrix (4), its rectangle of the atlas (4) and its opacity (1). */
export const FLOATS_PER_QUAD = 11;

/**
 * What one frame draws, back to front, in device pixels. Set the transform and the opacity, then add rectangles.
 * They are fields and not arguments, because a fraction that is passed to a function is allocated.
 */
export class Quads {
  data = new Float32Array(FLOATS_PER_QUAD * 256);
  /** How many floats of `data` are in use. */
  length = 0;
  x = 0;
  y = 0;
  a = 1;
  b = 0;
  c = 0;
  d = 1;
  opacity = 1;
  private lastData = new Float32Array(FLOATS_PER_QUAD * 256);
  private lastLength = 0;

  startFrame(): void {
    const { data } = this;
    this.data = this.lastData;
    this.lastData = data;
    this.lastLength = this.length;
    this.length = 0;
  }

  /** Adds the columns `from` to `to` of a rectangle whose top left corner is at `left`, `top`. */
  add(rect: AtlasRect, left: number, top: number, from = 0, to = rect.width): void {
    const at = this.length;
    if (at === this.data.length) this.grow();
    const { data, a, b, c, d } = this;
    data[at] = this.x + a * (left + from) + c * top;
    data[at + 1] = this.y + b * (left + from) + d * top;
    data[at + 2] = a;
    data[at + 3] = b;
    data[at + 4] = c;
    data[at + 5] = d;
    data[at + 6] = rect.x + from;
    data[at + 7] = rect.y;
    data[at + 8] = to - from;
    data[at + 9] = rect.height;
    data[at + 10] = this.opacity;
    this.length = at + FLOATS_PER_QUAD;
  }

  /** Moves the quads that were added since `length` was `first`. */
  move(first: number, across: number, down: number): void {
    for (let at = first; at < this.length; at += FLOATS_PER_QUAD) {
      this.data[at]! += across;
      this.data[at + 1]! += down;
    }
  }

  differsFromLastFrame(): boolean {
    const { data, lastData, length } = this;
    if (length !== this.lastLength) return true;
    for (let index = 0; index < length; index++) if (data[index] !== lastData[index]) return true;
    return false;
  }

  private grow(): void {
    const larger = new Float32Array(this.data.length * 2);
    larger.set(this.data);
    this.data = larger;
  }
}
