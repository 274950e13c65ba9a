import { HudError, quote } from '../../../shared/hud-error.ts';
import { reveal } from '../../../features/input/spatial-focus.ts';
import { tabStopsOf } from '../../../shared/focus.ts';
import { isCooling } from '../actions/cooling.ts';
import { heightOf, isReachable, surfaceOf } from '../../../shared/surfaces.ts';
import { isHidden, overflowAround, visibleBox } from '../overlay/boxes.ts';
import { OVER_SPOTLIGHT } from '../overlay/hold-popup.ts';

/** A CSS selector within the HUD, a ref, or a function. It is looked up again as the HUD changes. */
export type SpotlightTarget =
  string | { readonly current: HTMLElement | null } | (() => HTMLElement | null | undefined);

export function checkTarget(target: SpotlightTarget): void {
  try {
    if (typeof target === 'string') document.createDocumentFragment().querySelector(target);
    else if (typeof target !== 'function' && !('current' in target)) throw new TypeError('It is not a ref.');
  } catch (cause) {
    const message = `<Spotlight> needs a CSS selector, a ref or a function as its target, not ${quote(target)}.`;
    throw new HudError('invalid-target', message, { cause });
  }
}

/** The element that `target` names and its box on screen, if the player can use it now. */
export function findTarget(
  target: SpotlightTarget,
  root: HTMLElement,
  barrier: number,
): { element: HTMLElement; box: DOMRect } | undefined {
  const named =
    typeof target === 'string'
      ? Array.from(root.querySelectorAll<HTMLElement>(target))
      : [typeof target === 'function' ? target() : target.current];

  for (const element of named) {
    if (!element || !root.contains(element) || !isReachable(element, barrier) || !isUsable(element)) continue;
    const box = bringIntoView(withLabel(element));
    if (!hasLayout() || (box.width * box.height > 0 && !isCovered(element, box))) return { element, box };
  }
  return undefined;
}

/** Whether the element is an action button in its cooldown, or holds only such controls. */
export function isAllCooling(element: HTMLElement): boolean {
  const controls = tabStopsOf(element);
  return controls.length > 0 && controls.every(isCooling);
}

/** A control is highlighted with its label, which the player may press in its place. */
export function withLabel(element: HTMLElement): HTMLElement {
  const row =
    element.matches('input,select,textarea') && element.closest<HTMLElement>('[data-hud-field],label');
  return row || element;
}

/** False in jsdom, where games test their HUD and no element has a size. */
function hasLayout(): boolean {
  return document.documentElement.getClientRects().length > 0;
}

function isUsable(element: HTMLElement): boolean {
  // On an action button, `aria-disabled` only shows the cooldown.
  const disabled = isCooling(element) === undefined ? ':disabled,[aria-disabled=true]' : ':disabled';
  return !element.matches(disabled) && !isHidden(withLabel(element));
}

/** Scrolls the target into view, since the overlay keeps the player from scrolling. */
function bringIntoView(element: HTMLElement): DOMRect {
  const box = visibleBox(element);
  const whole = element.getBoundingClientRect();
  const isWhole = box.width >= whole.width - 1 && box.height >= whole.height - 1;
  if (isWhole || overflowAround(element, /auto|scroll/).length === 0) return box;
  reveal(element);
  return visibleBox(element);
}

/** Whether another window lies over it, and would get the press. A toast soon goes by itself. */
function isCovered(element: HTMLElement, { x, y, width, height }: DOMRect): boolean {
  const level = heightOf(surfaceOf(element)!);
  return document.elementsFromPoint(x + width / 2, y + height / 2).some((hit) => {
    const surface = surfaceOf(hit);
    return (
      surface &&
      heightOf(surface) > level &&
      !hit.closest(`[data-hud-spotlight],[data-hud-aside],[data-hud-tooltip],[${OVER_SPOTLIGHT}]`)
    );
  });
}
