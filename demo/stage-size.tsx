import { useLayoutEffect } from 'react';
import { useStage } from 'visor-hud';

const BREAKPOINTS = { width: [460, 560, 700, 900], height: [620] };

/**
 * Tells the style sheets how large the HUD is in its own pixels, as `--stage-width`, `--stage-height` and words such
 * as `width<700` in `data-stage`. A media query cannot know that, and the oldest browsers have no container queries.
 */
export function StageSize() {
  const stage = useStage();

  useLayoutEffect(() => {
    const { style, dataset } = document.documentElement;
    const words = stage.height >= stage.width ? ['portrait'] : [];
    for (const side of ['width', 'height'] as const) {
      style.setProperty(`--stage-${side}`, `${stage[side]}px`);
      for (const limit of BREAKPOINTS[side]) if (stage[side] < limit) words.push(`${side}<${limit}`);
    }
    dataset.stage = words.join(' ');
  }, [stage]);

  return null;
}
