import type { ReactElement } from 'react';
import { createHud, createLiveValue, LiveText, ProgressBar, UIStack } from 'visor-hud';
import type { BrowserWork } from '../../harness/row.ts';
import { healthAt, MAX, result, UNITS } from './scene.ts';
import { show, Units, type UnitProps } from './units.tsx';

const healths = UNITS.map(() => createLiveValue(0));

function Unit({ unit }: UnitProps): ReactElement {
  return (
    <>
      <ProgressBar value={healths[unit]!} max={MAX} />
      <LiveText value={healths[unit]!} />
    </>
  );
}

export default function mount(container: HTMLElement): BrowserWork {
  const hud = createHud();
  show(
    container,
    <UIStack hud={hud}>
      <Units view={Unit} />
    </UIStack>,
  );
  return {
    step(step) {
      healths.forEach((health, unit) => health.set(healthAt(step, unit)));
      hud.step();
    },
    result,
  };
}
