import type { ReactNode } from 'react';
import { createRoot } from 'react-dom/client';
import { createHud, UIStack, WorldAnchor } from 'visor-hud';
import { WorldMarkers } from 'visor-hud/world';
import 'visor-hud/styles.css';
import type { DrawingContender } from '../../../harness/row.ts';
import type { Host } from '../hosts.ts';
import { createDomPlates } from './dom-plates.ts';
import { BAR, createHorde, NAME, type Listener, type Unit } from './scene.ts';
import './markers.css';

type Plates = (units: Unit[]) => { view: ReactNode; listener?: Listener };

export const markers: Plates = (units) => ({
  view: (
    <WorldMarkers
      items={units}
      position={(unit) => unit.position}
      parts={[
        { text: (unit) => unit.name, y: NAME.y },
        { bar: (unit) => unit.health, width: BAR.width, height: BAR.height, color: BAR.color },
      ]}
    />
  ),
});

export const anchors: Plates = (units) => {
  const plates = createDomPlates(units);
  return {
    listener: plates,
    view: units.map((unit, index) => (
      <WorldAnchor key={index} space="world" point={() => unit.position}>
        <div ref={plates.mount(index)} />
      </WorldAnchor>
    )),
  };
};

export function inHud(plates: Plates, host: Host): DrawingContender {
  return async (container, scene) => {
    const { units, update } = createHorde(scene);
    const { view, listener } = plates(units);
    const hud = createHud();
    const draw = await host(container, hud);
    createRoot(container).render(<UIStack hud={hud}>{view}</UIStack>);
    return {
      step(frame) {
        update(frame, listener);
        draw();
      },
    };
  };
}
