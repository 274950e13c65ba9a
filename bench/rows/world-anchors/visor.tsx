import { createRoot } from 'react-dom/client';
import { createHud, UIStack, WorldAnchor } from 'visor-hud';
import 'visor-hud/styles.css';
import type { BrowserWork } from '../../harness/row.ts';
import { follow, units } from './scene.ts';

export default function mount(container: HTMLElement): BrowserWork {
  const hud = createHud();
  createRoot(container).render(
    <UIStack hud={hud}>
      {units.map((unit) => (
        <WorldAnchor key={unit.name} className="label" point={() => unit}>
          {unit.name}
        </WorldAnchor>
      ))}
    </UIStack>,
  );
  return follow(container, hud.step);
}
