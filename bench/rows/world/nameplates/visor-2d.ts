import type { DrawingScene, DrawingWork } from '../../../harness/row.ts';
import { showMarkers } from './markers.tsx';
import { createHorde } from './scene.ts';

export default function mount(container: HTMLElement, scene: DrawingScene): DrawingWork {
  const { units, update } = createHorde(scene);
  const hud = showMarkers(container, units);
  return {
    step(frame) {
      update(frame);
      hud.step();
    },
  };
}
