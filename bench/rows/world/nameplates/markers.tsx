import { createRoot } from 'react-dom/client';
import { createHud, UIStack, type Hud } from 'visor-hud';
import { WorldMarkers } from 'visor-hud/world';
import 'visor-hud/styles.css';
import { BAR, NAME, type Unit } from './scene.ts';
import './markers.css';

export function showMarkers(container: HTMLElement, units: Unit[]): Hud {
  const hud = createHud();
  createRoot(container).render(
    <UIStack hud={hud}>
      <WorldMarkers
        items={units}
        position={(unit) => unit.position}
        parts={[
          { text: (unit) => unit.name, y: NAME.y },
          { bar: (unit) => unit.health, width: BAR.width, height: BAR.height, color: BAR.color },
        ]}
      />
    </UIStack>,
  );
  return hud;
}
