import { listen, undoAll } from '../core/listen.ts';
import type { InputHost } from './input-host.ts';

const MARK = 'visorBack';

/** A tutorial, or an item in hand, has a use for Back before any window closes. Returns whether the HUD took it. */
export function platformBack({ windows, internal }: InputHost): boolean {
  const { routing, keys } = internal.input;
  const focused =
    routing.root && (routing.isInHud(document.activeElement) ? document.activeElement : routing.root);
  return (focused && keys.sendToHud(focused, 'keydown', 'Escape')) || windows.back();
}

/**
 * Makes the browser's Back button, and Android's, close the top window instead of leaving the game. While
 * a window is open there is one extra history entry, at the same address. Returns the function that undoes it.
 */
export function connectHistory(hud: InputHost): () => void {
  const { windows, internal } = hud;
  let isConnected = true;
  let hasEntry = false;
  /** The history is on its way back because the last window closed, not because the player went back. */
  let isUnwinding = false;

  const isOnEntry = (): boolean => (history.state as Record<string, unknown> | null)?.[MARK] === true;

  function follow(): void {
    const needsEntry = isConnected && windows.takesBack();
    if (isUnwinding || needsEntry === hasEntry) return;
    hasEntry = needsEntry;
    // After a reload the entry is still there; after the game's own navigation it is not ours to pop.
    if (needsEntry && !isOnEntry()) history.pushState({ ...history.state, [MARK]: true }, '');
    isUnwinding = !needsEntry && isOnEntry();
    if (isUnwinding) history.back();
  }

  function onPopState(): void {
    if (hasEntry && !isOnEntry()) {
      hasEntry = false;
      platformBack(hud);
    }
    isUnwinding = false;
    follow();
  }

  follow();
  return internal.input.untilDisposed(
    undoAll(
      listen(window, 'popstate', onPopState),
      windows.subscribe(() => queueMicrotask(follow)),
      () => {
        isConnected = false;
        follow();
      },
    ),
  );
}
