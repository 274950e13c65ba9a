import type { Row } from '../../harness/row.ts';

export default {
  kind: 'node',
  work: 'one cell changes among 100,000 rows by 20 columns, until its faults are known',
  metric: 'time',
  unit: 'ms',
  samples: 7,
  warmUps: 2,
  goal: 10,
  visor: 'visor-edit.ts',
  peers: { 'a check of the whole table': 'whole-check.ts' },
} satisfies Row;
