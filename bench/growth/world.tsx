import type { ReactNode } from 'react';
import { CombatTextLayer, createCombatText, Minimap, WorldMarkers } from 'visor-hud/world';
import { times, type Case } from './case.ts';
import { inHud, stepping, STEPS } from './in-hud.tsx';

interface Unit {
  name: string;
  x: number;
  y: number;
}

const BOUNDS = { x: 0, y: 0, width: 1280, height: 720 };
const unitOf = (id: number): Unit => ({ name: `Orc ${id}`, x: (id * 37) % 1200, y: (id * 53) % 700 });

const markersOf = (units: Set<Unit>): ReactNode => (
  <WorldMarkers
    items={units}
    position={(unit) => unit}
    parts={[{ text: (unit) => unit.name, y: -12 }, { bar: (unit) => unit.x / BOUNDS.width }]}
  />
);

/** In each frame every unit moves, and ten die and are replaced. */
function fighting(show: (units: Set<Unit>) => ReactNode): Case {
  return stepping(1000, ({ size, hud, draw }) => {
    const units = new Set(times(size, unitOf));
    let nextId = size;
    draw(show(units));
    return () => {
      for (const unit of units) unit.x += 1;
      times(10, () => {
        units.delete(units.values().next().value!);
        units.add(unitOf(nextId++));
      });
      hud.step();
    };
  });
}

export const WORLD: Record<string, Case> = {
  '<WorldMarkers>: the first frame, each name different': inHud(1000, ({ size, draw, atFullest }) => {
    draw(markersOf(new Set(times(size, unitOf))));
    atFullest();
  }),
  [`<WorldMarkers>: ${STEPS} frames`]: fighting(markersOf),
  [`<Minimap>: ${STEPS} frames`]: fighting((units) => (
    <Minimap aria-label="Map" bounds={BOUNDS} items={units} position={(unit) => unit} />
  )),
  'show combat texts': inHud(100, ({ size, hud, draw, atFullest }) => {
    const combatText = createCombatText({ max: size });
    draw(<CombatTextLayer combatText={combatText} />);
    times(size, (index) => combatText.show(index, { world: unitOf(index) }));
    hud.step();
    atFullest();
  }),
};
