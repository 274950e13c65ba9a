import type { Row } from '../../../harness/row.ts';

export default {
  kind: 'browser',
  work: '1,000 mounted texts with one value each change language',
  metric: 'script',
  steps: 20,
  goal: 2.5,
  visor: 'visor.tsx',
  peers: { 'react-i18next, a hook each': 'hook-each.tsx', 'react-i18next, one hook': 'one-hook.tsx' },
  floor: 'floor.ts',
} satisfies Row;
