import type { Timers } from '../../shared/timers.ts';
import { isTweening, positionOf, restingAt } from './tween.ts';
import { read, type LiveSource } from './source.ts';

/** One step is about one pixel of a bar as wide as a 4K screen. */
const STEPS = 4000;
/** While a value changes in every frame, its ARIA value is updated once in this many frames. */
const FRAMES_PER_ANNOUNCEMENT = 30;

/** From 0 to `STEPS`. It is 0 for `NaN`, and when `max` is 0. */
function shareOf(value: number, max: number): number {
  return value > 0 && max > 0 ? Math.round((value < max ? value / max : 1) * STEPS) : 0;
}

export type BarShape = 'line' | 'ring';

const scales = /* @__PURE__ */ Array.from<string | undefined>({ length: STEPS + 1 });

/** Returns the function that draws a fill or a trail at a share. */
function createDrawer({ style }: HTMLElement, shape: BarShape): (share: number) => void {
  if (shape === 'ring') return (share) => style.setProperty('--hud-bar-share', `${share / STEPS}`);
  // `scale` parses faster than `transform`, but Chromium has it only from version 104.
  if (!('scale' in (style as object))) return (share) => void (style.transform = `scaleX(${share / STEPS})`);
  // Cached, since the browser does not copy a string that it has seen before.
  return (share) => void (style.scale = scales[share] ??= `${share / STEPS} 1`);
}

export interface TrailOptions {
  /** Milliseconds that the trail waits after the last loss. @default 400 */
  delay?: number;
  /** Milliseconds that it then takes to catch up. @default 500 */
  duration?: number;
}

export interface BarOptions {
  value: LiveSource<number>;
  max: LiveSource<number>;
  trail: TrailOptions | undefined;
  shape: BarShape;
}

/** For a bar whose first child is its fill, and whose second is its trail while it has one. Each shape has children of its own. */
export function createBarPainter(bar: HTMLElement, timers: Timers): (options: BarOptions) => boolean {
  const announce = createAnnouncer(bar);
  let shownShape: BarShape | undefined;
  let drawFill: (share: number) => void;
  let paintTrail: ReturnType<typeof createTrailPainter> | undefined;
  let shownShare: number | undefined;

  return (options) => {
    if (options.shape !== shownShape) {
      shownShape = options.shape;
      drawFill = createDrawer(bar.children[0] as HTMLElement, shownShape);
      paintTrail = shownShare = undefined;
    }
    const value = read(options.value);
    const max = read(options.max);
    const share = shareOf(value, max);
    if (share !== shownShare) drawFill(share);
    shownShare = share;

    const isUnannounced = announce(value, max);
    if (!options.trail) {
      paintTrail = undefined;
      return isUnannounced;
    }
    paintTrail ??= createTrailPainter(createDrawer(bar.children[1] as HTMLElement, shownShape), share);
    return paintTrail(share, options.trail, timers.now()) || isUnannounced;
  };
}

function createTrailPainter(
  drawTrail: (share: number) => void,
  firstShare: number,
): (share: number, options: TrailOptions, now: number) => boolean {
  let tween = restingAt(firstShare);
  let shownEnd: number | undefined;

  return (share, { delay = 400, duration = 500 }, now) => {
    const from = positionOf(tween, now);
    if (share < tween.to) tween = { from, to: share, startsAt: now + delay, duration };
    // An increase does not restart the delay, or steady regeneration would keep the trail from ever moving.
    else if (share > tween.to) tween = share < from ? { ...tween, to: share } : restingAt(share);

    const end = shareOf(positionOf(tween, now), STEPS);
    if (end !== shownEnd) drawTrail(end);
    shownEnd = end;
    return isTweening(tween, now);
  };
}

/**
 * Updates the ARIA values. Writing them costs as much as drawing the bar, so a run of changes is announced at its
 * start, at intervals, and at its end. The result is true while it needs another frame to see that end.
 */
function createAnnouncer(bar: HTMLElement): (value: number, max: number) => boolean {
  let lastValue: number | undefined;
  let lastMax: number | undefined;
  let changesInRun = 0;
  let announcedValue: number | undefined;
  let announcedMax: number | undefined;

  return (value, max) => {
    const hasChanged = !Object.is(value, lastValue) || !Object.is(max, lastMax);
    if (hasChanged ? changesInRun % FRAMES_PER_ANNOUNCEMENT === 0 : changesInRun > 1) {
      const limit = max > 0 ? max : 0;
      const now = value > 0 ? Math.min(value, limit) : 0;
      if (limit !== announcedMax) bar.setAttribute('aria-valuemax', String((announcedMax = limit)));
      if (now !== announcedValue) bar.setAttribute('aria-valuenow', String((announcedValue = now)));
    }
    changesInRun = hasChanged ? changesInRun + 1 : 0;
    lastValue = value;
    lastMax = max;
    return hasChanged;
  };
}

export interface SweepOptions {
  remaining: LiveSource<number>;
  duration: LiveSource<number>;
}

export function createSweepPainter(element: HTMLElement): (options: SweepOptions) => false {
  let shownShare: number | undefined;
  let shownState = element.dataset.state;

  return (options) => {
    const remaining = read(options.remaining);
    const share = shareOf(remaining, read(options.duration));
    const state = remaining > 0 ? 'cooling' : 'ready';
    if (share !== shownShare) element.style.setProperty('--hud-sweep', String(share / STEPS));
    if (state !== shownState) element.dataset.state = shownState = state;
    shownShare = share;
    return false;
  };
}
