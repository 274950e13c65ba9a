import type { ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { createRoot, type Root } from 'react-dom/client';
import * as visor from 'visor-hud';
import type { Case } from './case.ts';

interface Setting {
  size: number;
  hud: visor.Hud;
  /** Fills the HUD and runs a frame. */
  draw(ui: ReactNode): void;
  atFullest(): void;
}

let last: { hud: visor.Hud; root: Root } | undefined;

/** Each case gets a new mounted HUD. */
function mountHud(size: number): Omit<Setting, 'atFullest'> {
  last?.root.unmount();
  last?.hud.dispose();
  const { hud, root } = (last = {
    hud: visor.createHud({ redDots: { ruleBudget: Infinity } }),
    root: createRoot(document.getElementById('root')!.appendChild(document.createElement('div'))),
  });
  const draw = (ui: ReactNode): void => {
    flushSync(() => root.render(<visor.UIStack hud={hud}>{ui}</visor.UIStack>));
    hud.step();
  };
  draw(null);
  return { size, hud, draw };
}

export function inHud(usualSize: number, work: (setting: Setting) => unknown): Case {
  return {
    size: usualSize,
    prepare(size) {
      const setting = mountHud(size);
      return (atFullest) => work({ ...setting, atFullest });
    },
  };
}

/** How often a stepping case repeats its step, at either size. */
export const STEPS = 20;

/** Mounts a view of `size` things, unmeasured. `mount` returns one step, which is timed with the layout that it causes. */
export function stepping(
  usualSize: number,
  mount: (setting: Omit<Setting, 'atFullest'>) => (step: number) => void,
): Case {
  return {
    size: usualSize,
    prepare(size) {
      const takeStep = mount(mountHud(size));
      return (atFullest) => {
        for (let step = 0; step < STEPS; step++) {
          takeStep(step);
          document.body.getBoundingClientRect();
        }
        atFullest();
      };
    },
  };
}
