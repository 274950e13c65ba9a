import type { Row } from '../../../harness/row.ts';

export default {
  kind: 'drawing',
  work: '1,000 moving units with a name and a bar, in 2D; a tenth of the bars change each frame',
  scene: { count: 1000 },
  hasGpu: true,
  samples: 5,
  goal: 3,
  visor: 'markers-over-pixi.ts',
  peers: { Pixi: 'pixi.ts', Phaser: 'phaser.ts' },
} satisfies Row;
