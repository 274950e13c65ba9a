import type { ComponentType, ReactElement } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import type { BrowserWork } from '../../../harness/row.ts';
import { DEADLINES, work } from './scene.ts';

export interface TimerProps {
  until: number;
}

export function Offers({ timer: Timer }: { timer: ComponentType<TimerProps> }): ReactElement {
  return (
    <div className="offers">
      {DEADLINES.map((until) => (
        <Timer key={until} until={until} />
      ))}
    </div>
  );
}

export function start(container: HTMLElement, ui: ReactElement): BrowserWork {
  flushSync(() => createRoot(container).render(ui));
  return work;
}
