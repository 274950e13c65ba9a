import type { Runtime } from './runtime.ts';

/** Runs `task` in every frame with the milliseconds since its last run, or since now. Returns the function that stops it. */
export function everyFrame({ frames, timers }: Runtime, task: (elapsed: number) => void): () => void {
  let lastAt = timers.now();
  return frames.every(() => {
    const before = lastAt;
    lastAt = timers.now();
    task(lastAt - before);
  });
}
