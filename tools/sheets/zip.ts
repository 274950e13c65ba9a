import { constants, crc32, deflateRawSync, inflateRawSync } from 'node:zlib';
import { refuse } from '../io/faults.ts';
import { MAX_BYTES, TOO_LARGE } from '../io/limits.ts';

// A minimal zip reader and writer. fflate cannot limit the unpacked size or copy a packed entry, and is several times
// slower than Node's zlib.

export interface PackedEntry {
  readonly name: string;
  /** The unpacked size that the archive declares. `unpack` throws if the content is larger. */
  readonly size: number;
  readonly method: number;
  /** The time and date of the last change, in the format of MS-DOS. */
  readonly modified: number;
  readonly checksum: number;
  readonly packed: Buffer;
}

export interface ZipEntry extends PackedEntry {
  unpack(): Buffer;
}

const END_OF_DIRECTORY = Buffer.from('504b0506', 'hex');
const END_OF_DIRECTORY_64 = Buffer.from('504b0606', 'hex');
const DIRECTORY_ENTRY = 0x02014b50;
/** Marks a number whose real, 64-bit value is in a Zip64 field. */
const OVERFLOW = 0xffffffff;
const LOCAL_HEADER = 0x04034b50;
const STORED = 0;
const DEFLATED = 8;
const VERSION = 20;
const UTF8_NAMES = 0x800;
/** Above this size, the fastest compression saves seconds. */
const LARGE_BYTES = 10_000_000;

function findDirectory(zip: Buffer): number {
  const end = zip.lastIndexOf(END_OF_DIRECTORY);
  if (end < 0) throw new Error('it is cut off');
  const start = zip.readUInt32LE(end + 16);
  return start === OVERFLOW ? Number(zip.readBigUInt64LE(zip.lastIndexOf(END_OF_DIRECTORY_64) + 48)) : start;
}

/** Replaces the numbers that overflowed with those in an entry's Zip64 field. */
function applyZip64(numbers: number[], extra: Buffer): number[] {
  if (!numbers.includes(OVERFLOW)) return numbers;
  let at = 0;
  while (extra.readUInt16LE(at) !== 1) at += 4 + extra.readUInt16LE(at + 2);
  at -= 4;
  return numbers.map((number) => (number === OVERFLOW ? Number(extra.readBigUInt64LE((at += 8))) : number));
}

export function listZip(zip: Buffer, file: string): ZipEntry[] {
  const entries: ZipEntry[] = [];
  for (let at = findDirectory(zip); zip.readUInt32LE(at) === DIRECTORY_ENTRY;) {
    const method = zip.readUInt16LE(at + 10);
    const nameEnd = at + 46 + zip.readUInt16LE(at + 28);
    const extraEnd = nameEnd + zip.readUInt16LE(at + 30);
    const [size = 0, packedSize = 0, header = 0] = applyZip64(
      [24, 20, 42].map((offset) => zip.readUInt32LE(at + offset)),
      zip.subarray(nameEnd, extraEnd),
    );
    const start = header + 30 + zip.readUInt16LE(header + 26) + zip.readUInt16LE(header + 28);
    const packed = zip.subarray(start, start + packedSize);
    entries.push({
      name: zip.toString('utf8', at + 46, nameEnd).replaceAll('\\', '/'),
      size,
      method,
      modified: zip.readUInt32LE(at + 12),
      checksum: zip.readUInt32LE(at + 16),
      packed,
      unpack() {
        if (method === STORED) return Buffer.from(packed.subarray(0, size));
        // A single output chunk avoids concatenating many, which would take twice the memory.
        const chunkSize = Math.max(size + 1, constants.Z_MIN_CHUNK);
        try {
          return inflateRawSync(packed, { chunkSize, maxOutputLength: size + 1 });
        } catch (cause) {
          throw new Error('it is damaged', { cause });
        }
      },
    });
    at = extraEnd + zip.readUInt16LE(at + 32);
  }
  if (entries.reduce((sum, { size }) => sum + size, 0) > MAX_BYTES) refuse({ file }, 'over-limit', TOO_LARGE);
  return entries;
}

export function withContent({ name, modified }: PackedEntry, content: Buffer): PackedEntry {
  const level = content.length > LARGE_BYTES ? constants.Z_BEST_SPEED : constants.Z_DEFAULT_COMPRESSION;
  const packed = deflateRawSync(content, { level });
  return { name, modified, size: content.length, method: DEFLATED, checksum: crc32(content), packed };
}

function littleEndian(width: 2 | 4, ...numbers: number[]): Buffer {
  const bytes = Buffer.alloc(width * numbers.length);
  numbers.forEach((number, index) => bytes.writeUIntLE(number, index * width, width));
  return bytes;
}

export function writeZip(entries: readonly PackedEntry[]): Buffer {
  const files: Buffer[] = [];
  const records: Buffer[] = [];
  let offset = 0;
  for (const { name, size, method, modified, checksum, packed } of entries) {
    const path = Buffer.from(name);
    const fields = Buffer.concat([
      littleEndian(2, VERSION, UTF8_NAMES, method),
      littleEndian(4, modified, checksum, packed.length, size),
      littleEndian(2, path.length, 0),
    ]);
    files.push(littleEndian(4, LOCAL_HEADER), fields, path, packed);
    // The zeros are the comment's length, the disk number and the file's attributes.
    const position = [littleEndian(2, 0, 0, 0), littleEndian(4, 0, offset)];
    records.push(littleEndian(4, DIRECTORY_ENTRY), littleEndian(2, VERSION), fields, ...position, path);
    offset += 4 + fields.length + path.length + packed.length;
  }
  const directory = Buffer.concat(records);
  const counts = littleEndian(2, 0, 0, entries.length, entries.length);
  const end = [END_OF_DIRECTORY, counts, littleEndian(4, directory.length, offset), littleEndian(2, 0)];
  return Buffer.concat([...files, directory, ...end]);
}
