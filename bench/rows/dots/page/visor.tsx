import type { ReactElement } from 'react';
import { createHud, RedDot, UIStack, type RedDotPath, type RedDots } from 'visor-hud';
import 'visor-hud/styles.css';
import type { BrowserWork } from '../../../harness/row.ts';
import { Menu, show, type BadgeProps } from './menu.tsx';
import { LEVELS, writeEachFrame } from './scene.ts';

// No cap, or the badges near the root would stay at "99+" and cost nothing.
function Badge({ path }: BadgeProps): ReactElement {
  return <RedDot path={path as RedDotPath} variant="count" max={Infinity} />;
}

export default function mount(container: HTMLElement): BrowserWork {
  const hud = createHud();
  const dots: RedDots<string> = hud.redDots;
  for (const path of LEVELS.at(-1)!) dots.set(path, 0);
  show(
    container,
    <UIStack hud={hud}>
      <Menu badge={Badge} />
    </UIStack>,
  );
  return writeEachFrame(dots.set, (writes) => {
    writes();
    hud.step();
  });
}
