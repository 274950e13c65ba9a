import { scaleOf } from '../../shared/hud-pixels.ts';
import { focusCandidates, NO_SCROLL, tryFocus } from '../../shared/focus.ts';

export type Direction = 'Up' | 'Down' | 'Left' | 'Right';

/** How much worse a pixel off to the side is than a pixel further ahead. */
const SIDEWAYS_COST = 3;
/** The share of a scrolling area that one press moves it by, where it has nothing more to focus. */
const SCROLL_STEP = 0.5;

/** A box rotated so that the direction of travel runs from `start` to `end`. */
interface Span {
  start: number;
  end: number;
  low: number;
  high: number;
}

/** A control is measured by its whole field, so that a toggle at the end of its row lines up with the others. */
function placeOf(control: Element): DOMRect {
  return (control.closest('[data-hud-field]') ?? control).getBoundingClientRect();
}

function spanOf({ top, bottom, left, right }: DOMRect, direction: Direction): Span {
  if (direction === 'Down') return { start: top, end: bottom, low: left, high: right };
  if (direction === 'Up') return { start: -bottom, end: -top, low: left, high: right };
  if (direction === 'Right') return { start: left, end: right, low: top, high: bottom };
  return { start: -right, end: -left, low: top, high: bottom };
}

/** Lower is nearer; Infinity is not ahead at all. */
function costOf(from: Span, to: Span): number {
  const isAhead = to.start >= (from.start + from.end) / 2 && to.end > from.end;
  if (!isAhead) return Infinity;
  const gapAside = Math.max(0, to.low - from.high, from.low - to.high);
  const centresApart = Math.abs(to.low + to.high - from.low - from.high) / 2;
  // An aligned control beats a nearer one that is not, so that a row or a column is followed to its end.
  const isInLine = to.low < from.high - 1 && to.high > from.low + 1;
  return (
    Math.max(0, to.start - from.end) + gapAside * SIDEWAYS_COST + centresApart / 100 + (isInLine ? 0 : 1e6)
  );
}

function isScroller(element: Element): boolean {
  const overflows = element.scrollHeight > element.clientHeight || element.scrollWidth > element.clientWidth;
  return overflows && /auto|scroll/.test(getComputedStyle(element).overflow);
}

/** The scrolling areas that hold an element, innermost first. */
function scrollersAround(element: Element | null): Element[] {
  if (!element || element.matches('[data-hud-surface]')) return [];
  const outer = scrollersAround(element.parentElement);
  return isScroller(element) ? [element, ...outer] : outer;
}

/** Whether a list or a `<PanZoom>` that focus is not in has moved this element out of view. */
function isScrolledAway(element: Element, from: Element): boolean {
  const { top, bottom, left, right } = element.getBoundingClientRect();
  return [...scrollersAround(element.parentElement), element.closest('[data-hud-pan-zoom]')].some((area) => {
    if (!area || area.contains(from)) return false;
    const view = area.getBoundingClientRect();
    return bottom <= view.top || top >= view.bottom || right <= view.left || left >= view.right;
  });
}

function focusNearest(from: HTMLElement, direction: Direction, containers: readonly Element[]): boolean {
  const origin = spanOf(placeOf(from), direction);
  const nearest = containers
    .flatMap(focusCandidates)
    .map((element) => ({ element, cost: costOf(origin, spanOf(placeOf(element), direction)) }))
    .filter(({ cost }) => cost < Infinity)
    .sort((a, b) => a.cost - b.cost)
    .find(({ element }) => !isScrolledAway(element, from) && tryFocus(element, NO_SCROLL));
  if (nearest) reveal(nearest.element);
  return nearest !== undefined;
}

/** Scrolls the HUD's own areas only. `scrollIntoView` would also move the page that hosts the game. */
export function reveal(element: HTMLElement): void {
  for (const scroller of scrollersAround(element.parentElement) as HTMLElement[]) {
    const [box, view] = [element.getBoundingClientRect(), scroller.getBoundingClientRect()];
    const scale = scaleOf(scroller, view);
    const shift = (start: number, end: number, viewStart: number, size: number): number =>
      Math.min((start - viewStart) / scale, Math.max(0, (end - viewStart) / scale - size));
    scroller.scrollBy({
      top: shift(box.top, box.bottom, view.top + scroller.clientTop * scale, scroller.clientHeight),
      left: shift(box.left, box.right, view.left + scroller.clientLeft * scale, scroller.clientWidth),
      behavior: 'instant',
    });
  }
}

function scrollOn(scroller: Element, direction: Direction): boolean {
  const { scrollTop, scrollLeft, clientHeight, clientWidth } = scroller;
  const step = direction === 'Up' || direction === 'Left' ? -SCROLL_STEP : SCROLL_STEP;
  const distance =
    direction === 'Up' || direction === 'Down' ? { top: step * clientHeight } : { left: step * clientWidth };
  scroller.scrollBy({ ...distance, behavior: 'instant' });
  return Math.abs(scroller.scrollTop - scrollTop) + Math.abs(scroller.scrollLeft - scrollLeft) >= 1;
}

/**
 * Moves focus to the nearest control in a direction. A scrolling area is followed to its end before it
 * is left; `'scrolled'` means that it moved without a control to go to, which a virtual list may now draw.
 */
export function moveFocus(
  from: HTMLElement,
  direction: Direction,
  surfaces: readonly Element[],
): 'moved' | 'scrolled' | 'stuck' {
  for (const scroller of scrollersAround(from)) {
    if (focusNearest(from, direction, [scroller])) return 'moved';
    if (scrollOn(scroller, direction)) return 'scrolled';
  }
  return focusNearest(from, direction, surfaces) ? 'moved' : 'stuck';
}

/** After `'scrolled'`: takes a control that the list has drawn since, and otherwise stays. */
export function moveFocusWithinList(from: HTMLElement, direction: Direction): void {
  focusNearest(from, direction, scrollersAround(from).slice(0, 1));
}
