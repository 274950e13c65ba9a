import { dropFocus } from '../../shared/focus.ts';
import type { InputScope } from '../../shared/ports.ts';
import { isTextField } from '../../shared/text-field.ts';
import { focusedElement } from '../../shared/tree.ts';
import type { KeyRouter } from './key-router.ts';
import type { Routing } from './routing.ts';
import type { Scopes } from './scopes.ts';

/**
 * The one Back behind Escape, the pad's button, the browser's history, the bridge and `hud.windows.back()`. It goes
 * to the focused control, and then to the top scope that has a use for it.
 */
export interface Back {
  /** For callers other than a key or a pad. Returns whether the HUD had a use for it. */
  run(): boolean;
  /** For Escape or the pad's button, after `focused` has had the key event. */
  runForPress(focused: EventTarget | null): boolean;
  /** What `run` would return. Only a control's own use of Escape cannot be foreseen. */
  isWanted(): boolean;
}

export function createBack(routing: Routing, scopes: Scopes, { sendToHud, cancelDrag }: KeyRouter): Back {
  let isAskingControl = false;

  const takers = (): InputScope[] => scopes.list().filter((scope) => scope.takesBack?.() ?? true);
  const focusedInHud = (): Element | null =>
    routing.root && routing.isInHud(focusedElement()) ? focusedElement() : null;
  const isField = (target: EventTarget | null): target is Element => target !== null && isTextField(target);

  function controlTakes(control: Element | null): boolean {
    // The control's own Escape handler may call `hud.windows.back()`.
    if (!control || isAskingControl) return false;
    isAskingControl = true;
    const isTaken = sendToHud(control, 'keydown', 'Escape');
    isAskingControl = false;
    return isTaken;
  }

  function deliver(focused: EventTarget | null): boolean {
    const [scope] = takers();
    // A text field of the main HUD comes before windows that block nothing.
    const isFieldFirst = isField(focused) && focused.closest('[data-hud-main]') && scope?.height?.() === 0;
    if (scope && !isFieldFirst) scope.back();
    else if (!isField(focused)) return false;
    else if (!routing.isBlocked()) dropFocus();
    return true;
  }

  return {
    run() {
      const focused = focusedInHud();
      return cancelDrag() || controlTakes(focused) || deliver(focused);
    },
    runForPress(focused) {
      const isAimedAtGame = !routing.isInHud(focused) && takers().every(({ sharesKeys }) => sharesKeys);
      return cancelDrag() || (!isAimedAtGame && deliver(focused));
    },
    isWanted: () => takers().length > 0 || isField(focusedInHud()),
  };
}
