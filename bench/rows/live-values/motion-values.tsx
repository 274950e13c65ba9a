import { motion, motionValue } from 'framer-motion';
import type { ReactElement } from 'react';
import type { BrowserWork } from '../../harness/row.ts';
import { healthAt, MAX, result, UNITS } from './scene.ts';
import { show, Units, type UnitProps } from './units.tsx';

const values = UNITS.map(() => ({ health: motionValue(0), share: motionValue(0) }));

function Unit({ unit }: UnitProps): ReactElement {
  const { health, share } = values[unit]!;
  return (
    <>
      <span data-hud-bar="">
        <motion.span data-hud-bar-fill="" className="transformed" style={{ scaleX: share }} />
      </span>
      <motion.span data-hud-live-text="">{health}</motion.span>
    </>
  );
}

export default function mount(container: HTMLElement): BrowserWork {
  show(container, <Units view={Unit} />);
  return {
    step: (step) =>
      values.forEach(({ health, share }, unit) => {
        health.set(healthAt(step, unit));
        share.set(health.get() / MAX);
      }),
    result,
  };
}
