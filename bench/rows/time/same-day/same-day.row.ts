import type { Row } from '../../../harness/row.ts';
import { PAIRS } from './work.ts';

// After the warm-up Visor remembers these days' offsets, as it does those of the few days that a game asks about.
export default {
  kind: 'node',
  work: 'whether two instants, up to a day apart and anywhere in five years, are on one day in New York',
  metric: 'time',
  unit: 'µs',
  operations: PAIRS,
  goal: 10,
  visor: 'visor.ts',
  peers: { 'date-fns with tz': 'date-fns.ts' },
} satisfies Row;
