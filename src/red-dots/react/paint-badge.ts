import type { Selection } from '../selection.ts';
import type { RedDotValue } from '../types.ts';

export interface BadgeLook {
  /** Given if the badge shows its number. */
  max: number | undefined;
  label: ((count: number) => string) | undefined;
  pop: boolean | undefined;
}

/** A selector may return anything, and a badge must never show a negative number or NaN. */
export function badgeCount(value: RedDotValue): number {
  return Math.max(0, Math.floor(Number(value))) || 0;
}

/**
 * Keeps a badge's element up to date without a React render, and writes only what differs.
 * Returns the function that stops it.
 */
export function paintBadge(
  element: HTMLElement,
  selection: Selection<RedDotValue>,
  { max, label, pop }: BadgeLook,
): () => void {
  const digits = max === undefined ? undefined : new Text();
  let painted: number | undefined;
  let text = '';

  function paint(): void {
    const before = painted;
    const count = badgeCount(selection.get());
    if (count === before) return;
    painted = count;
    if (!count || !before) element.hidden = !count;
    if (!count) return;

    if (label) element.setAttribute('aria-label', label(count));
    // Two names for one animation: changing from one to the other starts it again.
    if (pop && count > (before ?? count)) element.dataset.pop = element.dataset.pop === 'a' ? 'b' : 'a';
    if (!digits) return;
    const next = count > max! ? `${max}+` : `${count}`;
    if (next.length !== text.length) element.style.setProperty('--hud-dot-length', `${next.length}`);
    if (next !== text) digits.data = text = next;
  }

  paint();
  if (digits) element.append(digits);
  const stop = selection.subscribe(paint);
  return () => {
    stop();
    digits?.remove();
    delete element.dataset.pop;
  };
}
