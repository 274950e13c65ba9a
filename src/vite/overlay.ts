import type { ErrorPayload, ViteDevServer } from 'vite';
import { formatFault, isError, type Fault } from '../compiler/faults.ts';

const MAX_SHOWN = 50;

export function describeErrors(faults: readonly Fault[]): string {
  const errors = faults.filter(isError);
  const more =
    errors.length > MAX_SHOWN
      ? [`… and ${errors.length - MAX_SHOWN} more. The visor command lists them all.`]
      : [];
  return [...errors.slice(0, MAX_SHOWN).map(formatFault), ...more].join('\n');
}

/** Gives the function that shows a build's errors in the page, or takes them away with `undefined`. */
export function createOverlay({ ws }: ViteDevServer): (message: string | undefined) => void {
  let shown: ErrorPayload | undefined;
  let hasSucceeded = false;

  // Any update clears the overlay. If it is the page's first, Vite reloads instead, which would lose the game.
  const sendUpdate = (): void => ws.send({ type: 'update', updates: [] });

  ws.on('connection', () => shown && ws.send(shown));
  return (message) => {
    if (message === undefined) {
      // Until a build has succeeded, the page may have had nothing to import.
      if (shown && !hasSucceeded) ws.send({ type: 'full-reload' });
      else if (shown) sendUpdate();
      hasSucceeded = true;
      shown = undefined;
      return;
    }
    if (!shown) sendUpdate();
    shown = { type: 'error', err: { message, stack: '', plugin: 'visor' } };
    ws.send(shown);
  };
}
