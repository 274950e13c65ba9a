// Runs in the page, beside one contender.
import type { BrowserContender } from './row.ts';

/** Frames after the last step, in which work that was put off gets done and is counted. */
const SETTLING_FRAMES = 3;

export interface Run {
  steps: number;
  framesPerStep: number;
  /** Lets the same frames pass, with no steps. */
  isIdle?: boolean;
}

export interface Driver {
  prepare(): Promise<void>;
  run(run: Run): Promise<void>;
  result(): Promise<unknown>;
}

declare global {
  interface Window {
    driver: Promise<Driver>;
  }
}

export async function createDriver(contender: BrowserContender): Promise<Driver> {
  const work = await contender(document.getElementById('root')!);
  let nextStep = 0;

  // Plain callbacks, because Chromium would not count a step that follows an `await` as script.
  const run: Driver['run'] = ({ steps, framesPerStep, isIdle }) =>
    new Promise((resolve) => {
      const workingFrames = steps * framesPerStep;
      let frame = 0;
      requestAnimationFrame(function onFrame() {
        try {
          if (!isIdle && frame < workingFrames && frame % framesPerStep === 0) work.step(nextStep++);
        } finally {
          // Asked for after the step, so that a frame which the step asked for runs before the next step.
          if (++frame < workingFrames + SETTLING_FRAMES) requestAnimationFrame(onFrame);
          else resolve();
        }
      });
    });

  return {
    run,
    async prepare() {
      await work.prepare?.();
      await run({ steps: 0, framesPerStep: 1 });
    },
    result: async () => work.result(),
  };
}
