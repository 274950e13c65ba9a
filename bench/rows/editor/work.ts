import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { cellAt, COLUMNS, typeAt } from '../tables/workbook.ts';

const ROWS = 100_000;
/** It has a range, which each edit leaves. */
const EDITED_COLUMN = 4;

export interface Edit {
  readonly key: string;
  readonly field: string;
  readonly text: string;
}

/** Writes the table of the other rows as CSV. `nextEdit` also makes the edit in `text`. */
export function writeTable(folder: string): { file: string; nextEdit(): Edit; text(): string } {
  const line = (fill: (column: number) => unknown): string[] =>
    Array.from({ length: COLUMNS }, (_, at) => String(fill(at)));
  const names = line((column) => (column === 0 ? 'id' : `field${column}`));
  const rows = Array.from({ length: ROWS }, (_, row) => line((column) => cellAt(row, column, 0)));
  const text = (): string =>
    [
      ['##var', ...names],
      ['##type', ...line((column) => `"${typeAt(column)}"`)],
      ...rows.map((cells) => ['', ...cells]),
    ].join('\n');
  const file = join(folder, 'item.csv');
  writeFileSync(file, text());
  let edits = 0;
  return {
    file,
    text,
    nextEdit() {
      const cells = rows[(++edits * 7919) % ROWS]!;
      cells[EDITED_COLUMN] = String(20_000 + edits);
      return { key: cells[0]!, field: names[EDITED_COLUMN]!, text: cells[EDITED_COLUMN] };
    },
  };
}
