import { createFileCache } from '../../io/files.ts';
import { readSheets } from '../read-sheets.ts';
import type { Sheet } from '../sheet.ts';

/** The sheets in one version of `file`, which gives the format. No bytes stand for a file that did not exist. */
export function readVersion(bytes: Uint8Array, file: string, encoding: string | undefined): Sheet[] {
  return bytes.length === 0 ? [] : readSheets(createFileCache(encoding)(new Map([[file, bytes]])), file);
}

export const readBytes = (file: string): Buffer => createFileCache()().read(file, (bytes) => bytes as Buffer);
