import type { ComponentType, ReactElement } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { BADGES } from './scene.ts';

export interface BadgeProps {
  path: string;
}

export function Menu({ badge: Badge }: { badge: ComponentType<BadgeProps> }): ReactElement {
  return (
    <div className="menu">
      {BADGES.map((path) => (
        <div key={path}>
          <Badge path={path} />
        </div>
      ))}
    </div>
  );
}

export function show(container: HTMLElement, ui: ReactElement): void {
  flushSync(() => createRoot(container).render(ui));
}

export function renderCount(count: number): ReactElement {
  return (
    <span className="badge" hidden={count === 0}>
      {count}
    </span>
  );
}
