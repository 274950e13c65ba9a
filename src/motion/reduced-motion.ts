import { listen, undoAll } from '../core/listen.ts';

const ATTRIBUTE = 'data-hud-reduced-motion';
const QUERY = '(prefers-reduced-motion: reduce)';

/** The game's own setting on the nearest element that has one, or else the system's. */
export function isMotionReduced(element: Element): boolean {
  const choice = element.closest(`[${ATTRIBUTE}]`)?.getAttribute(ATTRIBUTE);
  return choice == null ? matchMedia(QUERY).matches : choice !== 'false';
}

/** Calls back when either setting may have changed. Returns the function that stops it. */
export function watchReducedMotion(callback: () => void): () => void {
  const observer = new MutationObserver(callback);
  observer.observe(document, { subtree: true, attributeFilter: [ATTRIBUTE] });
  return undoAll(listen(matchMedia(QUERY), 'change', callback), () => observer.disconnect());
}
