import type { ComponentType, ReactElement } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { MAX, UNITS } from './scene.ts';

export interface UnitProps {
  unit: number;
}

export function Units({ view: View }: { view: ComponentType<UnitProps> }): ReactElement {
  return (
    <div className="units">
      {UNITS.map((unit) => (
        <View key={unit} unit={unit} />
      ))}
    </div>
  );
}

export function renderHealth(health: number): ReactElement {
  return (
    <>
      <span data-hud-bar="">
        <span data-hud-bar-fill="" style={{ scale: `${health / MAX} 1` }} />
      </span>
      <span data-hud-live-text="">{health}</span>
    </>
  );
}

export function show(container: HTMLElement, ui: ReactElement): void {
  flushSync(() => createRoot(container).render(ui));
}
