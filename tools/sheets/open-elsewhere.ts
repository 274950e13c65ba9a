import { existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { refuse } from '../io/faults.ts';

/** The lock file by which Excel, WPS or LibreOffice marks `file` as open, if there is one. */
export function findLockFile(file: string): string | undefined {
  const name = basename(file);
  return [`~$${name}`, `.~${name}`, `.~lock.${name}#`]
    .map((lock) => join(dirname(file), lock))
    .find((lock) => existsSync(lock));
}

/** A spreadsheet program that has the file open would overwrite a change at its next save. */
export function refuseIfOpen(file: string): void {
  const lock = findLockFile(file);
  if (!lock) return;
  const message = `This file is open in a spreadsheet program. Close it there and save again. If no program has it open, delete ${basename(lock)} beside it.`;
  refuse({ file }, 'unwritable', message);
}
