/** The bits that each pass sorts by. The lowest seven of a float are too fine to see. */
const SHIFTS = [7, 15, 23];
const DIGITS = 256;

/** A stable radix sort, which takes linear time and allocates only when the list is longer than ever. */
export class RadixSorter {
  private keys = new Float32Array(0);
  private bits = new Uint32Array(0);
  private order = new Uint32Array(0);
  private spare = new Uint32Array(0);
  private readonly starts = new Uint32Array(DIGITS + 1);

  /** The array to write the keys to. None may be negative. */
  reserve(count: number): Float32Array {
    if (this.keys.length >= count) return this.keys;
    this.keys = new Float32Array(count * 2);
    // The bits of positive floats are in the same order as their values.
    this.bits = new Uint32Array(this.keys.buffer);
    this.order = new Uint32Array(count * 2);
    this.spare = new Uint32Array(count * 2);
    return this.keys;
  }

  /** The indices of the first `count` keys, from the lowest key to the highest. */
  sort(count: number): Uint32Array {
    const { bits, starts } = this;
    for (let index = 0; index < count; index++) this.order[index] = index;
    for (let pass = 0; pass < SHIFTS.length; pass++) {
      const shift = SHIFTS[pass]!;
      const { order: from, spare: to } = this;
      starts.fill(0);
      for (let index = 0; index < count; index++) starts[((bits[index]! >>> shift) % DIGITS) + 1]!++;
      for (let digit = 1; digit < DIGITS; digit++) starts[digit]! += starts[digit - 1]!;
      for (let index = 0; index < count; index++) {
        to[starts[(bits[from[index]!]! >>> shift) % DIGITS]!++] = from[index]!;
      }
      this.order = to;
      this.spare = from;
    }
    return this.order;
  }
}
