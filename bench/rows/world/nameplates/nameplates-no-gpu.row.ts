import type { Row } from '../../../harness/row.ts';

export default {
  kind: 'drawing',
  work: "1,000 moving units with a name and a bar, with no GPU; all the browser's processes",
  scene: { count: 1000 },
  hasGpu: false,
  steps: 60,
  samples: 5,
  goal: 2.5,
  visor: 'markers-alone.ts',
  peers: { CSS2DRenderer: 'css2d.ts', WorldAnchor: 'anchors-alone.ts' },
} satisfies Row;
