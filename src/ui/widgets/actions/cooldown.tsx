import type { ReactElement } from 'react';
import type { Painter } from '../../../features/live/follow.ts';
import { createSweepPainter } from '../../../features/live/paint-gauge.ts';
import { usePainter } from '../../../features/live/react/use-painter.ts';
import { read, type LiveSource } from '../../../features/live/source.ts';

interface CooldownProps {
  remaining: LiveSource<number>;
  duration: LiveSource<number> | undefined;
}

function createCooldownPainter(element: HTMLElement): Painter<CooldownProps> {
  const paintSweep = createSweepPainter(element);
  let longest = 0;
  let shownSeconds: number | undefined;

  return ({ remaining, duration }) => {
    const left = read(remaining);
    const seconds = left > 0 ? Math.ceil(left / 1000) : 0;
    longest = seconds ? Math.max(longest, left) : 0;
    if (seconds !== shownSeconds) {
      shownSeconds = seconds;
      element.textContent = seconds && Number.isFinite(seconds) ? String(seconds) : '';
      if (seconds) element.parentElement!.setAttribute('aria-disabled', 'true');
      else element.parentElement!.removeAttribute('aria-disabled');
    }
    return paintSweep({ remaining: left, duration: duration ?? (longest || 1) });
  };
}

/** The sweep and the seconds over an action button. It marks the button `aria-disabled` while it shows. */
export function Cooldown(options: CooldownProps): ReactElement {
  const sources = [options.remaining, options.duration ?? 0];
  const ref = usePainter(null, { user: '<ActionButton>', create: createCooldownPainter, options, sources });
  return <span ref={ref} data-hud-sweep="" aria-hidden />;
}
