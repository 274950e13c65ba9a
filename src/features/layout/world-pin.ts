import { createProjection, type Camera, type WorldPoint } from '../../shared/camera.ts';
import type { Size } from './fit-stage.ts';
import { project, type Space } from './projection.ts';
import { ScreenBounds, type Margin, type Offscreen, type Placement } from './screen-bounds.ts';

export interface PinOptions {
  /** Where the point is now, or nothing to hide it. Called once a frame; may reuse one object. */
  point: () => WorldPoint | null | undefined;
  /**
   * What the point is measured in: `'world'` for the game's own coordinates, seen through the connected engine's camera,
   * an object with the size of the whole view, or `'ndc'` for a point that is already projected.
   * @default the canvas's own pixels
   */
  space?: Space;
  /** What happens when the point leaves the screen. `'clamp'` keeps it at the edge. @default 'hide' */
  offscreen?: Offscreen;
  /** In HUD pixels, for all sides or for each: how far out it goes before it hides, or how far in it is clamped. @default 0 */
  margin?: Margin;
}

// Working values that all pins share, since each is done with them before the next starts.
const projection = /* @__PURE__ */ createProjection();
const bounds = /* @__PURE__ */ new ScreenBounds();

/** Returns the function that moves `element` to its point. It writes to the DOM only what has changed. */
export function createPin(
  element: HTMLElement,
  camera: Camera,
): (options: PinOptions, stage: Size, canvasSize: Size) => void {
  const { style } = element;
  // The style sheet sets the pivot with `translate`, which Chromium has only from version 104.
  const ending = 'translate' in style ? ')' : ') translate(var(--hud-pivot))';
  let state: Placement | undefined;
  let lastX = NaN;
  let lastY = NaN;

  function setState(next: Placement): void {
    if (next !== state) element.setAttribute('data-state', (state = next));
  }

  return ({ point: getPoint, space, offscreen, margin = 0 }, stage, canvasSize) => {
    const point = getPoint();
    const area = point && project(point, space, camera, canvasSize, projection);
    if (!area) return setState('hidden');

    bounds.set(area, stage, offscreen, margin);
    setState(bounds.place(projection));
    if (state === 'hidden') return;

    const left = Math.round(bounds.x * 4);
    const top = Math.round(bounds.y * 4);
    if (left === lastX && top === lastY) return;
    lastX = left;
    lastY = top;
    style.transform = `translate(${fromQuarters(left)},${fromQuarters(top)}${ending}`;
    if (state === 'clamped') style.setProperty('--hud-angle', `${bounds.angle.toFixed(3)}rad`);
  };
}

const QUARTERS = ['px', '.25px', '.5px', '.75px'];

/** Quarter pixels are as fine as text is drawn, and whole numbers turn into text faster than fractions. */
function fromQuarters(quarters: number): string {
  return quarters < 0 ? `-${fromQuarters(-quarters)}` : (quarters >> 2) + QUARTERS[quarters & 3]!;
}
