import type { Size } from './fit-stage.ts';

export interface WorldPoint {
  readonly x: number;
  readonly y: number;
  /** In `'ndc'` space only: beyond ±1, the point is behind the camera or out of its range. */
  readonly z?: number;
}

export interface PinOptions {
  /** Where the point is on the canvas now, or nothing to hide it. Called once a frame; may reuse one object. */
  point: () => WorldPoint | null | undefined;
  /**
   * What the point is measured in: an object with the size of the whole view, such as Pixi's `app.screen`,
   * or `'ndc'` for what `project(camera)` gives in three.js. @default the canvas's own pixels
   */
  space?: Size | 'ndc';
  /** What happens when the point leaves the screen. `'clamp'` keeps it at the edge. @default 'hide' */
  offscreen?: 'hide' | 'clamp';
  /** In HUD pixels: how far out it goes before it hides, or how far in it is clamped. @default 0 */
  margin?: number;
}

/** Returns the function that moves `element` to its point. It writes to the DOM only what has changed. */
export function createPin(
  element: HTMLElement,
): (options: PinOptions, stage: Size, canvasSize: Size) => void {
  const { style } = element;
  let state: string | undefined;
  let lastX = NaN;
  let lastY = NaN;

  function setState(next: 'onscreen' | 'clamped' | 'hidden'): void {
    if (next !== state) element.setAttribute('data-state', (state = next));
  }

  return ({ point: getPoint, space, offscreen, margin = 0 }, { width, height }, canvasSize) => {
    const point = getPoint();
    if (!point) return setState('hidden');

    // From the centre of the screen, which is also where a clamped marker points from.
    const size = space === 'ndc' ? undefined : (space ?? canvasSize);
    let x = (size ? point.x / size.width - 0.5 : point.x / 2) * width;
    let y = (size ? point.y / size.height - 0.5 : -point.y / 2) * height;
    const isBehind = !size && Math.abs(point.z ?? 0) > 1;
    const inset = offscreen === 'clamp' ? margin : -margin;
    const reach = Math.max(Math.abs(x) / (width / 2 - inset), Math.abs(y) / (height / 2 - inset));

    if (reach <= 1 && !isBehind) setState('onscreen');
    else if (offscreen !== 'clamp' || !Number.isFinite(reach)) return setState('hidden');
    else {
      // Projection mirrors what is behind the camera, and what is straight behind has no side.
      const pull = (isBehind ? -1 : 1) / (reach || 1);
      x *= pull;
      y = reach ? y * pull : height / 2 - inset;
      setState('clamped');
    }

    const left = Math.round((x + width / 2) * 4);
    const top = Math.round((y + height / 2) * 4);
    if (left === lastX && top === lastY) return;
    lastX = left;
    lastY = top;
    style.transform = `translate(${fromQuarters(left)},${fromQuarters(top)})`;
    if (state === 'clamped') style.setProperty('--hud-angle', `${Math.atan2(y, x).toFixed(3)}rad`);
  };
}

const QUARTERS = ['px', '.25px', '.5px', '.75px'];

/** Quarter pixels are as fine as text is drawn, and whole numbers turn into text faster than fractions. */
function fromQuarters(quarters: number): string {
  return quarters < 0 ? `-${fromQuarters(-quarters)}` : (quarters >> 2) + QUARTERS[quarters & 3]!;
}
