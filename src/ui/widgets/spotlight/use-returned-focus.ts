import { useLayoutEffect, useRef } from 'react';
import { focusInto, isFocusInHostPage, NO_SCROLL, tryFocus } from '../../../shared/focus.ts';
import { isReachable, reachableSurfaces, surfaceOf } from '../../../shared/surfaces.ts';
import type { InputManager } from '../../../features/input/create-input.ts';
import { rememberPlace } from '../overlay/remember-place.ts';

/**
 * If focus goes with the hint, puts it back where the player had steered it. Otherwise it goes into the open modal: to
 * the latest target there, or to the control in that target's place.
 */
export function useReturnedFocus({ focus, routing }: InputManager, target: HTMLElement | undefined): void {
  /** The latest first. */
  const targets = useRef<{ element: HTMLElement; surface: HTMLElement; focusInPlace(): boolean }[]>([]);
  const before = useRef(focus.steered());
  useLayoutEffect(() => {
    const surface = target && surfaceOf(target);
    if (surface)
      targets.current.unshift({ element: target, surface, focusInPlace: rememberPlace(target, surface) });
  }, [target]);

  useLayoutEffect(() => {
    function giveBack(): void {
      if (!routing.root || document.activeElement !== document.body || isFocusInHostPage()) return;
      const { barrier } = routing.stack.getState();
      const takesFocus = (element: HTMLElement | undefined): boolean =>
        element !== undefined && isReachable(element, barrier) && tryFocus(element, NO_SCROLL);
      if (takesFocus(before.current) || barrier === 0) return;
      for (const { element, surface, focusInPlace } of targets.current) {
        if (element.isConnected ? takesFocus(element) : isReachable(surface, barrier) && focusInPlace())
          return;
      }
      reachableSurfaces(routing.root, barrier).reverse().some(focusInto);
    }
    // The hint is still there while its effects are cleaned up.
    return () => queueMicrotask(giveBack);
  }, [routing]);
}
