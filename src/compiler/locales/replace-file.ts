import { randomUUID } from 'node:crypto';
import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { refuse } from '../faults.ts';

/**
 * Replaces one of the team's own files in a single step, keeping its permissions and any link to it.
 * `expected` is what it held when it was read: if someone has saved it since, their work stays.
 */
export function replaceFile(file: string, content: Uint8Array | string, expected?: Uint8Array): void {
  const exists = fs.existsSync(file);
  const target = exists ? fs.realpathSync(file) : file;
  const draft = join(dirname(target), `.${randomUUID()}.tmp`);
  try {
    if (exists) fs.accessSync(target, fs.constants.W_OK);
    fs.mkdirSync(dirname(target), { recursive: true });
    fs.writeFileSync(draft, content, { flush: true });
    if (exists) fs.chmodSync(draft, fs.statSync(target).mode);
    if (expected && !fs.readFileSync(target).equals(expected))
      refuse({ file }, 'unwritable', 'This file was saved while it was being read. Try again.');
    fs.renameSync(draft, target);
  } catch (error) {
    if (!(error instanceof Error && 'syscall' in error)) throw error;
    refuse(
      { file },
      'unwritable',
      `This file cannot be written: ${error.message}. Is it open in another program?`,
    );
  } finally {
    if (fs.existsSync(draft)) fs.rmSync(draft);
  }
}
