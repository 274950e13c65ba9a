import type { Row } from '../../harness/row.ts';

export default {
  kind: 'browser',
  work: 'mount 100 elements that move, scale and fade, up to their fourth frame',
  metric: 'script',
  // One start a sample: `prepare` takes the last hundred away.
  steps: 1,
  samples: 31,
  warmUps: 5,
  goal: 2,
  visor: 'visor.tsx',
  peers: { 'motion.div': 'motion-div.tsx', 'react-spring': 'react-spring.tsx' },
  floor: 'floor.ts',
} satisfies Row;
