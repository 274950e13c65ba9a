import type { Row } from '../../../harness/row.ts';

export default {
  kind: 'drawing',
  work: '1,000 moving units with a name and a bar, seen by a 3D camera; a tenth of the bars change each frame',
  scene: { count: 1000 },
  hasGpu: true,
  steps: 20,
  samples: 5,
  goal: 20,
  visor: 'markers-over-three.ts',
  peers: { CSS2DRenderer: 'css2d.ts', "drei's Html": 'drei.tsx', WorldAnchor: 'anchors-over-three.ts' },
} satisfies Row;
