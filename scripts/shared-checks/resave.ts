import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { convertFiles } from '../libreoffice.ts';

/** Each workbook as LibreOffice saves it after opening it. It calculates the formulas that have no result. */
export function resave(workbooks: readonly Uint8Array[]): Buffer[] {
  const folder = mkdtempSync(join(tmpdir(), 'visor-resave-'));
  try {
    const files = workbooks.map((_, index) => join(folder, `${index}.xlsx`));
    files.forEach((file, index) => writeFileSync(file, workbooks[index]!));
    convertFiles(files, 'xlsx', join(folder, 'saved'), join(folder, 'profile'));
    return files.map((file) => readFileSync(join(folder, 'saved', basename(file))));
  } finally {
    rmSync(folder, { recursive: true });
  }
}
