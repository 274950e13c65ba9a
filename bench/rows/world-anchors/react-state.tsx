import { useEffect, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import type { BrowserWork } from '../../harness/row.ts';
import { follow, transformOf, units, type Unit } from './scene.ts';

const game = { onMoved: (_units: Unit[]): void => {} };

function Labels(): ReactNode {
  const [shown, setShown] = useState(units);
  useEffect(() => void (game.onMoved = setShown), []);
  return shown.map((unit) => (
    <div key={unit.name} className="label" style={{ transform: transformOf(unit) }}>
      {unit.name}
    </div>
  ));
}

export default function mount(container: HTMLElement): BrowserWork {
  createRoot(container).render(<Labels />);
  // Without flushSync the labels would be a frame behind the canvas.
  return follow(container, () => flushSync(() => game.onMoved([...units])));
}
