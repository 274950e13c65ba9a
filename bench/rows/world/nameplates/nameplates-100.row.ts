import type { Row } from '../../../harness/row.ts';
import engine from './nameplates-engine.row.ts';

export default {
  ...engine,
  work: '100 moving units with a name and a bar',
  scene: { count: 100 },
  steps: 60,
  goal: 2,
} satisfies Row;
