// Node 20's own decoder reads windows-1252 as Latin-1, which loses € and curly quotes.
import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding.js';
import { refuse } from './faults.ts';

/** A byte-order mark decides, else `encoding`. Nothing is guessed: detectors misread short files. */
export function decodeText(bytes: Uint8Array, file: string, encoding = 'utf-8'): string {
  const decoder = new TextDecoder(getBOMEncoding(bytes) ?? encoding, { fatal: true });
  let problem = `This is not ${decoder.encoding.toUpperCase()} text.`;
  try {
    const text = decoder.decode(bytes);
    if (!text.includes('\0')) return text;
    problem = 'This holds NUL characters, as UTF-16 does when it has no byte-order mark.';
  } catch {
    // Reported below.
  }
  return refuse(
    { file },
    'encoding',
    `${problem} Save it as UTF-8. For CSV and key=value files you can also name the encoding, such as --encoding gbk.`,
  );
}
