import { hasWindow, listen, undoAll } from '../../shared/listen.ts';
import type { InputManager } from './create-input.ts';

/** Polls the pads in each frame while one is connected, and then calls `onPoll`. Returns the function that stops it. */
export function watchGamepads({ pads, routing }: InputManager, onPoll?: () => void): () => void {
  if (!hasWindow()) return () => {};
  let stopPolling: (() => void) | undefined;

  function poll(): boolean {
    const isConnected = pads.poll().some(Boolean);
    onPoll?.();
    return isConnected;
  }

  function follow(event?: Event): void {
    stopPolling?.();
    const isConnected = poll() || event?.type === 'gamepadconnected';
    stopPolling = isConnected ? routing.runtime.frames.every(poll) : undefined;
  }

  follow();
  return undoAll(listen(window, ['gamepadconnected', 'gamepaddisconnected'], follow), () => stopPolling?.());
}
