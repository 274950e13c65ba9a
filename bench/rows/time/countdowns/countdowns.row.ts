import type { Row } from '../../../harness/row.ts';

export default {
  kind: 'browser',
  work: 'a second passes for 200 countdowns, and each shows new digits',
  metric: 'script',
  steps: 60,
  goal: 2.5,
  visor: 'visor.tsx',
  peers: {
    'date-fns, one timer': 'shared-timer.tsx',
    'date-fns, a timer each': 'timer-each.tsx',
  },
  floor: 'floor.ts',
} satisfies Row;
