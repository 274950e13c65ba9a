// Runs in the page, beside one contender of a drawing row.
import type { DrawingContender, DrawingScene } from './row.ts';

const FRAME_MS = 1000 / 60;

export interface DrawingDriver {
  /** Lets the page's frames run, and takes one step in each. */
  run(steps: number): Promise<void>;
  start(): void;
  stop(): void;
}

export async function createDriver(contender: DrawingContender): Promise<DrawingDriver> {
  const scene: DrawingScene = JSON.parse(new URLSearchParams(location.search).get('scene')!);
  const requestFrame = requestAnimationFrame;
  const held: FrameRequestCallback[] = [];
  let isResting = false;
  let frame = 0;

  // A software GPU makes frames slow. With 60 steps to the second, every contender has the same texts alive.
  performance.now = () => frame * FRAME_MS;
  // A contender's own loop would draw while another is measured.
  window.requestAnimationFrame = (callback) =>
    requestFrame((time) => (isResting ? held.push(callback) : callback(time)));

  document.body.style.background = 'black';
  const work = await contender(document.getElementById('root')!, scene);

  return {
    start: () => work.start?.(),
    stop: () => work.stop?.(frame),
    run: (steps) =>
      new Promise((resolve) => {
        const last = frame + steps;
        function rest(): void {
          isResting = true;
          resolve();
        }
        requestFrame(function onFrame() {
          if (frame + 1 < last) requestFrame(onFrame);
          // A timer runs after this frame's style, layout and paint.
          else setTimeout(rest);
          work.step(++frame);
        });
        isResting = false;
        for (const callback of held.splice(0)) requestAnimationFrame(callback);
      }),
  };
}
