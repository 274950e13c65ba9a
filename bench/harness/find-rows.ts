import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';

const ROW_FILE = '.row.ts';

/** Each `NAME.row.ts` under `folder`, at any depth, by name. Rows that share contenders share a folder. */
export function findRows(folder: string): Map<string, string> {
  const rows = new Map<string, string>();
  for (const path of readdirSync(folder, { recursive: true, encoding: 'utf8' }).toSorted()) {
    if (!path.endsWith(ROW_FILE)) continue;
    const name = basename(path, ROW_FILE);
    const file = join(folder, path);
    if (rows.has(name)) throw new Error(`${rows.get(name)} and ${file} have one name. Rename one of them.`);
    rows.set(name, file);
  }
  return rows;
}
