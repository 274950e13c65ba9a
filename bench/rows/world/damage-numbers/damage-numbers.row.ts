import type { Row } from '../../../harness/row.ts';

export default {
  kind: 'drawing',
  work: '300 numbers rise, shrink and fade, and five start in each frame',
  scene: { count: 300 },
  hasGpu: true,
  samples: 5,
  goal: 2,
  visor: 'visor.tsx',
  peers: { Pixi: 'pixi.ts', 'Web Animations': 'web-animations.ts' },
} satisfies Row;
