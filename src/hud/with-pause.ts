import type { StackStatus } from '../shared/ports.ts';

type Status = ReturnType<StackStatus['getState']>;

/** The window stack, with the game also paused while `isPaused` is true, as under a spotlight. */
export function withPause(stack: StackStatus, isPaused: () => boolean): StackStatus {
  // Input compares states by identity, so each has one paused copy.
  let original: Status | undefined;
  let paused: Status;
  return {
    subscribe: stack.subscribe,
    getState() {
      const state = stack.getState();
      if (state !== original) [original, paused] = [state, { ...state, isGamePaused: true }];
      return isPaused() ? paused : state;
    },
  };
}
