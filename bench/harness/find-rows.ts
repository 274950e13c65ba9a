import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';

const ROW_FILE = '.row.ts';

/** Each `NAME.row.ts` under `folder`, at any depth, by name. Rows that share contenders share a folder. */
export function findRows(folder: string): Map<string, string> {
  const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((path) =>
    path.endsWith(ROW_FILE),
  );
  return new Map(paths.toSorted().map((path) => [basename(path, ROW_FILE), join(folder, path)]));
}
