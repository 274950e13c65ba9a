import { useEffect, useState, type ReactElement } from 'react';
import type { BrowserWork } from '../../harness/row.ts';
import { healthAt, result } from './scene.ts';
import { renderHealth, show, Units, type UnitProps } from './units.tsx';

const setters = new Map<number, (health: number) => void>();

function Unit({ unit }: UnitProps): ReactElement {
  const [health, setHealth] = useState(0);
  useEffect(() => void setters.set(unit, setHealth), [unit]);
  return renderHealth(health);
}

export default function mount(container: HTMLElement): BrowserWork {
  show(container, <Units view={Unit} />);
  return { step: (step) => setters.forEach((set, unit) => set(healthAt(step, unit))), result };
}
