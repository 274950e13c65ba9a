import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buildLocales, buildTables } from 'visor-hud/compiler';
import { timeCases, times, type Case, type Timings } from './case.ts';

const table = (rows: number): string =>
  ['id,name,price', 'int,string,float', ...times(rows, (row) => `${row + 1},Item ${row},${row / 4}`)].join(
    '\n',
  );

/** Writes the files, and returns the work of building them. */
function building(
  folder: string,
  files: string[],
  build: (options: { source: string; out: string }) => { isOk: boolean },
): () => void {
  const source = join(folder, 'sheets');
  mkdirSync(source);
  files.forEach((text, index) => writeFileSync(join(source, `sheet${index}.csv`), text));
  return () => {
    if (!build({ source, out: join(folder, 'out') }).isOk)
      throw new Error(`The sheets in ${source} have faults.`);
  };
}

const CASES: Record<string, Case> = {
  'build small tables': {
    size: 50,
    prepare: (size, folder) =>
      building(
        folder,
        times(size, () => table(20)),
        buildTables,
      ),
  },
  'build the rows of one table': {
    size: 20_000,
    prepare: (size, folder) => building(folder, [table(size)], buildTables),
  },
  'build texts in two languages': {
    size: 5000,
    prepare: (size, folder) =>
      building(
        folder,
        [
          ['key,en,de', ...times(size, (key) => `text.${key},Hi {{name}} ${key},Hallo {{name}} ${key}`)].join(
            '\n',
          ),
        ],
        buildLocales,
      ),
  },
};

export default async function measure(): Promise<Timings> {
  const root = mkdtempSync(join(tmpdir(), 'visor-growth-'));
  try {
    return await timeCases(CASES, () => mkdtempSync(join(root, 'case-')));
  } finally {
    rmSync(root, { recursive: true });
  }
}
