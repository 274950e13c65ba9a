import type { ReactElement } from 'react';
import { flushSync } from 'react-dom';
import { create } from 'zustand';
import type { BrowserWork } from '../../harness/row.ts';
import { healthAt, result, UNITS } from './scene.ts';
import { renderHealth, show, Units, type UnitProps } from './units.tsx';

const useGame = create(() => ({ healths: UNITS.map(() => 0) }));

function Unit({ unit }: UnitProps): ReactElement {
  return renderHealth(useGame(({ healths }) => healths[unit]!));
}

export default function mount(container: HTMLElement): BrowserWork {
  show(container, <Units view={Unit} />);
  return {
    // React would do the same render in a microtask, which Chromium leaves out of its script time.
    step: (step) => flushSync(() => useGame.setState({ healths: UNITS.map((unit) => healthAt(step, unit)) })),
    result,
  };
}
