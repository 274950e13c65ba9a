import { useEffect, type RefObject } from 'react';
import { undoAll } from '../../../shared/listen.ts';
import { useIsShown } from '../../../shared/react/shown-context.ts';
import { useLatest } from '../../../shared/react/use-latest.ts';
import { isReachable } from '../../../shared/surfaces.ts';
import type { InputManager } from '../../../features/input/create-input.ts';

export function isUsable({ routing }: InputManager, element: HTMLElement | null): boolean {
  return element !== null && isReachable(element, routing.stack.getState().barrier);
}

/**
 * Calls back whenever a press on the element must end without its release: the player leaves the window, a modal
 * covers the element, or it is disabled, hidden or unmounted.
 * @param isAllowed Asked whenever a scope, such as a spotlight, comes or goes.
 */
export function useInterruption(
  input: InputManager,
  element: RefObject<HTMLElement | null>,
  onInterrupt: () => void,
  isDisabled = false,
  isAllowed = (): boolean => true,
): void {
  const isActive = useIsShown() && !isDisabled;
  const latest = useLatest({ onInterrupt, isAllowed });

  useEffect(() => {
    if (!isActive) return undefined;
    const interrupt = (): void => latest.current.onInterrupt();
    return undoAll(
      input.keys.onWindowLeave(interrupt),
      input.routing.stack.subscribe(() => isUsable(input, element.current) || interrupt()),
      input.scopes.subscribe(() => latest.current.isAllowed() || interrupt()),
      interrupt,
    );
  }, [input, element, latest, isActive]);
}
