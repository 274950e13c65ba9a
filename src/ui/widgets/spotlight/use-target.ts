import { useEffect, useLayoutEffect, useRef, useState } from 'react';
import { undoAll } from '../../../shared/listen.ts';
import { useLatest } from '../../../shared/react/use-latest.ts';
import { reportingOnce } from '../../../shared/report-once.ts';
import type { InputManager } from '../../../features/input/create-input.ts';
import { watchBox } from '../../../features/layout/watch-box.ts';
import { watchHud, type HudWatch } from '../overlay/watch-hud.ts';
import { checkTarget, findTarget, isAllCooling, type SpotlightTarget } from './find-target.ts';

interface TargetOptions {
  /** The value of this spotlight's `data-hud-spotlight`. */
  id: string;
  target: SpotlightTarget;
  patience: number;
  /** Whether the player must press the target, and so cannot go on while it cools down. */
  needsPress: boolean;
  isShown: boolean;
  /** The z-index of the spotlight's layer. Under a higher barrier it is hidden. */
  zIndex: number;
  /** Hears where the target is on screen, whenever that may have changed. */
  onBox: (box: DOMRect) => void;
  onLost: (() => void) | undefined;
}

/**
 * The target's element; `'waiting'` while it has been missing for a short time, and `'lost'` after that. It is
 * `'cooling'` for as long as its cooldown lasts, which may need the game to run.
 */
export type TargetState = HTMLElement | 'waiting' | 'lost' | 'cooling';

export function useTarget(input: InputManager, options: TargetOptions): TargetState {
  const { id, target, patience, isShown, zIndex } = options;
  const latest = useLatest(options);
  const watch = useRef<HudWatch & { look(): void }>(undefined);
  const [targetState, setTargetState] = useState<TargetState>('waiting');
  // An inline function is new in each render, which does not make it a new target.
  const identity = typeof target === 'function' ? undefined : target;

  useLayoutEffect(() => {
    checkTarget(latest.current.target);
    const { routing } = input;
    const { timers, report } = routing.runtime;
    let current: TargetState | undefined;
    let stopWaiting: (() => void) | undefined;

    function see(next: TargetState): void {
      if (next === current) return;
      stopWaiting?.();
      if (next === 'waiting') stopWaiting = timers.after(patience, () => see('lost'));
      setTargetState((current = next));
      if (next === 'lost') latest.current.onLost?.();
    }

    function look(): DOMRect | void {
      const { barrier } = routing.stack.getState();
      // Two at once would each block the other's target, so the later one waits its turn.
      const first = routing.root?.querySelector<HTMLElement>('[data-hud-spotlight]');
      if (barrier > zIndex || (first && first.dataset.hudSpotlight !== id)) return see('lost');
      let found;
      let next: TargetState = current === 'lost' ? 'lost' : 'waiting';
      try {
        found = routing.root && findTarget(latest.current.target, routing.root, barrier);
        if (found)
          next = latest.current.needsPress && isAllCooling(found.element) ? 'cooling' : found.element;
      } finally {
        // Also when the game's own function throws: input must not stay blocked.
        see(next);
      }
      if (found) latest.current.onBox(found.box);
      return found?.box;
    }

    if (!isShown) return undefined;
    see('waiting');
    const tryLook = reportingOnce(look, report);
    watch.current = { ...watchHud(input, tryLook), look: tryLook };
    return undoAll(watch.current.stop, () => stopWaiting?.());
  }, [input, id, identity, patience, isShown, zIndex, latest]);

  // The first look waits for no frame. At mount, the root is bound only after its children's layout effects.
  useEffect(() => {
    if (isShown) watch.current?.look();
  }, [identity, isShown]);
  // A new function may name another element.
  useLayoutEffect(() => watch.current?.ask());
  useLayoutEffect(
    () => (typeof targetState === 'string' ? undefined : watchBox(targetState, () => watch.current?.ask())),
    [targetState],
  );

  return isShown ? targetState : 'lost';
}
