import { readFileSync } from 'node:fs';
import { read, type CellObject } from '@e965/xlsx';
import type { NodeWork } from '../../harness/row.ts';
import { digest, writeLargeWorkbook } from './work.ts';

export default function setUp(folder: string): NodeWork {
  const file = writeLargeWorkbook(folder);
  let rows: CellObject[][] = [];
  return {
    run() {
      rows = read(readFileSync(file), { dense: true, cellText: false, cellHTML: false }).Sheets.Item![
        '!data'
      ]!;
    },
    result: () => digest(rows.slice(2).map((cells) => cells.slice(1).map(({ v }) => v))),
  };
}
