import { scaleOf } from '../../../shared/hud-pixels.ts';
import { undoAll } from '../../../shared/listen.ts';
import { isMotionReduced, watchReducedMotion } from '../../../shared/reduced-motion.ts';
import { watchBox } from '../../../features/layout/watch-box.ts';

/** What a new text needs of the page. Reading it can force a layout, so it is kept until the page changes. */
export interface PageWatch {
  /** Where the canvas is on screen, and the screen pixels to a HUD pixel. */
  origin(): { box: DOMRect; scale: number };
  isMotionReduced(): boolean;
  forget(): void;
  dispose(): void;
}

export function watchPage(element: Element, host: Element): PageWatch {
  let origin: ReturnType<PageWatch['origin']> | undefined;
  let isReduced: boolean | undefined;
  let stopWatchingBox: (() => void) | undefined;
  const forget = (): void => (origin = isReduced = undefined);

  function measure(): NonNullable<typeof origin> {
    stopWatchingBox ??= watchBox(host, forget);
    const box = host.getBoundingClientRect();
    return { box, scale: scaleOf(host, box) };
  }

  return {
    origin: () => (origin ??= measure()),
    isMotionReduced: () => (isReduced ??= isMotionReduced(element)),
    forget,
    // jsdom has no media queries.
    dispose: undoAll(typeof matchMedia === 'undefined' ? undefined : watchReducedMotion(forget), () =>
      stopWatchingBox?.(),
    ),
  };
}
