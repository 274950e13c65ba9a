import type { Row } from '../../harness/row.ts';

export default {
  kind: 'node',
  work: 'a whole build of one workbook, 100,000 rows by 20 columns, in under 1 GB',
  metric: 'cpu',
  unit: 's',
  isCold: true,
  samples: 5,
  goal: 1,
  visor: 'visor-build.ts',
  peers: { 'exceljs, only loading': 'exceljs.ts' },
  floor: 'sheetjs.ts',
} satisfies Row;
