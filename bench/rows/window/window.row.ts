import type { Row } from '../../harness/row.ts';

export default {
  kind: 'browser',
  work: 'open and close a 50-element modal over a 2,000-element HUD, above idle',
  metric: 'total',
  subtractIdle: true,
  steps: 10,
  stepsPerOperation: 2,
  // The peers take up to three frames to move focus and to unmount.
  framesPerStep: 4,
  samples: 11,
  warmUps: 5,
  goal: 2,
  visor: 'visor.tsx',
  peers: {
    'Base UI': 'base-ui.tsx',
    'react-aria': 'react-aria.tsx',
    'Radix with overlay-kit': 'radix.tsx',
  },
  floor: 'floor.ts',
} satisfies Row;
