import type { Row } from '../../../harness/row.ts';
import engine from './nameplates-engine.row.ts';

export default {
  ...engine,
  work: '1,000 moving units with a name and a bar; ten get a name never seen before in each frame',
  scene: { count: 1000, renames: 10 },
  goal: 2,
} satisfies Row;
