import { constants, inflateRawSync } from 'node:zlib';
import { Unzip } from 'fflate';

const STEP = 65_536;

/** Whether a zip archive holds more than `limit` bytes. It counts what really comes out, since declared sizes can be wrong. */
export function unpacksPast(limit: number, archive: Uint8Array): boolean {
  let declared = 0;
  let unpacked = 0;

  /** Node inflates several times faster than the library does, and can stop at a size. */
  class Counter {
    static readonly compression = 8;
    readonly #chunks: Uint8Array[] = [];
    ondata = (): void => {};

    push(chunk: Uint8Array, isLast: boolean): void {
      this.#chunks.push(chunk);
      if (!isLast || unpacked > limit) return;
      const options = { maxOutputLength: limit - unpacked + 1, finishFlush: constants.Z_SYNC_FLUSH };
      try {
        unpacked += inflateRawSync(Buffer.concat(this.#chunks), options).length;
      } catch (error) {
        // Damage is for the workbook's reader to report.
        if (error instanceof RangeError) unpacked = Infinity;
      }
    }
  }

  const unzip = new Unzip((entry) => {
    declared += entry.originalSize ?? 0;
    entry.ondata = (_error, stored) => void (unpacked += stored?.length ?? 0);
    entry.start();
  });
  unzip.register(Counter);
  for (let at = 0; at < archive.length; at += STEP) {
    unzip.push(archive.subarray(at, at + STEP));
    if (Math.max(declared, unpacked) > limit) return true;
  }
  return false;
}
