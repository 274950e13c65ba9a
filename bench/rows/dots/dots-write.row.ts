import type { Row } from '../../harness/row.ts';
import { CONTENDERS, WRITES } from './headless/work.ts';

export default {
  kind: 'node',
  work: 'a random write among 100,000 leaves with 500 listeners, and a flush every 100',
  metric: 'time',
  unit: 'ns',
  operations: WRITES,
  goal: 4,
  ...CONTENDERS,
} satisfies Row;
