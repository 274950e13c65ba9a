import { listen, undoAll } from '../../shared/listen.ts';
import { CAPTURE } from './routing.ts';

/**
 * Calls back when the player leaves the window or the tab. It runs before held keys are released for that reason, so
 * the caller can tell such a release from the player's own. Returns the function that stops it.
 */
export function onWindowLeave(listener: () => void): () => void {
  return undoAll(
    listen(window, 'blur', ({ target }) => target instanceof Node || listener(), CAPTURE),
    listen(window, 'visibilitychange', () => document.hidden && listener(), CAPTURE),
  );
}
