import type { Row } from '../../harness/row.ts';
import { CONTENDERS, NODES } from './headless/work.ts';

export default {
  kind: 'node',
  work: 'a node in a tree of 100,000 leaves with 500 listeners, with its index entry and without its path',
  metric: 'heap',
  unit: 'bytes',
  operations: NODES,
  samples: 5,
  goal: 2,
  ...CONTENDERS,
} satisfies Row;
