import type { Row } from '../../../harness/row.ts';
import engine from './nameplates-engine.row.ts';

export default {
  ...engine,
  work: '10,000 moving units with a name and a bar',
  scene: { count: 10_000 },
  steps: 10,
  goal: 2,
} satisfies Row;
