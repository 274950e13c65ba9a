import { createListeners } from '../../shared/listeners.ts';
import type { InputScope } from '../../shared/ports.ts';
import { isAside, isReachable } from '../../shared/surfaces.ts';
import { containsInTree } from '../../shared/tree.ts';
import { popupOf } from './popups.ts';
import type { PressHandler, Routing } from './routing.ts';

/** A scope that also has a use for keys and the gamepad. Only the top scope gets them. */
export interface ActiveScope extends InputScope {
  /** Hears a key in the HUD before the focused control does. */
  onKeyDown?(event: KeyboardEvent): void;
  /** Is offered what the focused control and Back had no use for, ahead of hotkeys and navigation. */
  onPress?: PressHandler;
  /** The hotkey actions whose handlers still run, ahead of the focused control, Back and the scope itself. */
  allowedActions?(): readonly string[];
  /** Whether a control, or with none a hotkey, may be held under the scope. @default it may */
  allowsHolding?(control: Element | null, action: string | undefined): boolean;
  /** Whether it leaves this element to the player. A popup of such an element lies above the scope. */
  pointsAt?(element: Element): boolean;
  /** Sets `paused` in the input state for as long as the scope exists. */
  readonly pausesGame?: boolean;
  /** Called after the handler of one of `allowedActions` has run. */
  onAllowedAction?(action: string): void;
}

/** The one stack of whatever confines input. The focus trap and Back both follow it. */
export interface Scopes {
  /** Returns the function that removes the scope. */
  add(scope: ActiveScope): () => void;
  /** Top first. */
  list(): ActiveScope[];
  /** The elements in which focus is trapped, in Tab order, or undefined while it is free. */
  zones(): HTMLElement[] | undefined;
  /** Whether an element of the HUD may have focus. */
  allows(element: Element): boolean;
  /** Calls back when a scope comes or goes. Returns the function that stops it. */
  subscribe(listener: () => void): () => void;
}

const heightOf = (scope: InputScope): number => scope.height?.() ?? Number.MAX_VALUE;

/** False under a spotlight that neither points at the control nor allows its action. */
export function mayBeHeld(scopes: Scopes, control: Element | null, action: string | undefined): boolean {
  return scopes.list().every((scope) => scope.allowsHolding?.(control, action) ?? true);
}

export function createScopes(routing: Routing): Scopes {
  const scopes = new Set<ActiveScope>();
  const changes = createListeners(routing.runtime.report);
  const list = (): ActiveScope[] =>
    Array.from(scopes)
      .sort((a, b) => heightOf(a) - heightOf(b))
      .reverse();
  const isAboveBarrier = (element: Element): boolean =>
    isReachable(element, routing.stack.getState().barrier);

  function zones(): HTMLElement[] | undefined {
    for (const scope of list()) {
      const own = routing.root && scope.zones?.(routing.root);
      // A modal can open over one zone of a higher scope.
      if (own) return own.filter(isAboveBarrier);
    }
    return undefined;
  }

  return {
    add(scope) {
      scopes.add(scope);
      changes.emit();
      return () => {
        if (scopes.delete(scope)) changes.emit();
      };
    },
    list,
    zones,
    allows(element) {
      const isInZone = zones()?.some((zone) => containsInTree(zone, element));
      return (
        isInZone === undefined ||
        (isAboveBarrier(element) && (isInZone || isAside(element) || popupOf(element) !== null))
      );
    },
    subscribe: changes.add,
  };
}
