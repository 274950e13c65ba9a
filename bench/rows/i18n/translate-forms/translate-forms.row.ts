import type { Row } from '../../../harness/row.ts';
import { CALLS } from './work.ts';

export default {
  kind: 'node',
  work: 'a plural, an ordinal, a context or a number format, with counts up to 5,000',
  metric: 'time',
  unit: 'ns',
  operations: CALLS,
  goal: 2,
  visor: 'visor.ts',
  peers: { 'i18next.t': 'i18next.ts' },
} satisfies Row;
