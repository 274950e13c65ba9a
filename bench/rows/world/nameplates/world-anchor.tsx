import { createRoot } from 'react-dom/client';
import { createHud, UIStack, WorldAnchor } from 'visor-hud';
import 'visor-hud/styles.css';
import type { DrawingScene, DrawingWork } from '../../../harness/row.ts';
import { createDomPlates } from './dom-plates.ts';
import { createHorde } from './scene.ts';

export default function mount(container: HTMLElement, scene: DrawingScene): DrawingWork {
  const { units, update } = createHorde(scene);
  const plates = createDomPlates(units);
  const hud = createHud();
  createRoot(container).render(
    <UIStack hud={hud}>
      {units.map((unit, index) => (
        <WorldAnchor key={index} point={() => unit.position}>
          <div ref={plates.mount(index)} />
        </WorldAnchor>
      ))}
    </UIStack>,
  );
  return {
    step(frame) {
      update(frame, plates);
      hud.step();
    },
  };
}
