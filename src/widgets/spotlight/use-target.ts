import { useLayoutEffect, useState } from 'react';
import { undoAll } from '../../core/listen.ts';
import { useLatest } from '../../core/react/use-latest.ts';
import type { Routing } from '../../input/routing.ts';
import { checkTarget, findTarget, type SpotlightTarget } from './find-target.ts';

interface TargetOptions {
  /** The value of this spotlight's `data-hud-spotlight`. */
  id: string;
  target: SpotlightTarget;
  patience: number;
  isShown: boolean;
  /** The z-index of the spotlight's layer. Under a higher barrier it has no say. */
  zIndex: number;
  /** Hears where the target is on screen, in every frame. */
  onBox: (box: DOMRect) => void;
  onLost: (() => void) | undefined;
}

/** The target's element; `'waiting'` while it has been missing for a short time, and `'lost'` after that. */
export type Sighting = HTMLElement | 'waiting' | 'lost';

export function useTarget(routing: Routing, options: TargetOptions): Sighting {
  const { id, target, patience, isShown, zIndex } = options;
  const latest = useLatest(options);
  const [sighting, setSighting] = useState<Sighting>('waiting');
  // A function is usually written in place, and is no new target for that.
  const identity = typeof target === 'function' ? undefined : target;

  useLayoutEffect(() => {
    checkTarget(latest.current.target);
    const { frames, timers } = routing.runtime;
    let current: Sighting | undefined;
    let stopWaiting: (() => void) | undefined;

    function see(next: Sighting): void {
      if (next === current) return;
      stopWaiting?.();
      if (next === 'waiting') stopWaiting = timers.after(patience, () => see('lost'));
      setSighting((current = next));
      if (next === 'lost') latest.current.onLost?.();
    }

    function look(): void {
      const { barrier } = routing.stack.getState();
      // Two at once would each block the other's target, so the later one waits its turn.
      const first = routing.root?.querySelector<HTMLElement>('[data-hud-spotlight]');
      if (barrier > zIndex || (first && first.dataset.hudSpotlight !== id)) return see('lost');
      let found;
      try {
        found = routing.root && findTarget(latest.current.target, routing.root, barrier);
      } finally {
        // Also when the game's own function throws: the player must not be held for that.
        see(found?.element ?? (current === 'lost' ? 'lost' : 'waiting'));
      }
      if (found) latest.current.onBox(found.box);
    }

    if (!isShown) return undefined;
    see('waiting');
    return undoAll(frames.every(look), () => stopWaiting?.());
  }, [routing, id, identity, patience, isShown, zIndex, latest]);

  return isShown ? sighting : 'lost';
}
