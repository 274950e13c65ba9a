import type { InputManager } from './create-input.ts';

/** Runs the game's callback. Its error goes to the HUD's `onError`, so that the press is still released. */
export function attempt({ routing }: InputManager, callback: () => void): void {
  try {
    callback();
  } catch (error) {
    routing.runtime.report(error);
  }
}
