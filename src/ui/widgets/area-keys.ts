// The keys of an area that holds many controls, such as a list or a map: arrows inside it, Tab past it.

import { tabStopsOf } from '../../shared/focus.ts';
import { keyName } from '../../shared/key-name.ts';
import { listen, undoAll } from '../../shared/listen.ts';
import { isTextField } from '../../shared/text-field.ts';
import type { Timers } from '../../shared/timers.ts';
import { focusedElement, targetOf } from '../../shared/tree.ts';
import type { InputManager } from '../../features/input/create-input.ts';
import { directionOf } from '../../features/input/navigation.ts';
import { CAPTURE } from '../../features/input/routing.ts';
import type { Direction } from '../../features/input/spatial-focus.ts';

/** Whether the control moves a caret or changes its value by the arrows, Home and End. */
export function hasOwnKeys(control: Element): boolean {
  return isTextField(control) || control.matches('select,[type=range]');
}

/** False for a key in a portal that the area renders, and while a spotlight confines focus to one of its controls. */
export function isKeyFor(area: Element, event: KeyboardEvent, { scopes }: InputManager): boolean {
  return area.contains(targetOf(event) as Node) && scopes.allows(area);
}

/** The direction of an arrow key, unless the focused control has a use for it. */
export function freeArrowOf(event: KeyboardEvent): Direction | undefined {
  const direction = event.defaultPrevented ? undefined : directionOf({ device: 'keyboard', event });
  const isSideways = direction === 'Left' || direction === 'Right';
  return isSideways && hasOwnKeys(focusedElement()) ? undefined : direction;
}

/**
 * Has Tab skip all of `area` but the elements that `findStops` returns. The others get `tabindex="-1"` only for
 * the length of the press, because navigation and a carried item must still find them. Returns the function that stops it.
 */
export function limitTabStops(
  area: HTMLElement,
  timers: Timers,
  findStops: () => readonly Element[],
): () => void {
  let undo: (() => void) | undefined;

  function restore(): void {
    undo?.();
    undo = undefined;
  }

  function skip(control: HTMLElement): () => void {
    const before = control.getAttribute('tabindex');
    control.tabIndex = -1;
    return () =>
      before === null ? control.removeAttribute('tabindex') : control.setAttribute('tabindex', before);
  }

  function onKeyDown(event: KeyboardEvent): void {
    restore();
    const focused = focusedElement();
    // The arrows cannot leave a text field, so Tab goes on from it to the next control.
    if (keyName(event) !== 'Tab' || (area.contains(focused) && isTextField(focused))) return;
    const stops = findStops();
    const skipped = tabStopsOf(area).filter((control) => !stops.includes(control));
    undo = undoAll(...skipped.map(skip), timers.after(0, restore));
  }

  return undoAll(
    listen(window, 'keydown', onKeyDown, CAPTURE),
    listen(window, 'keyup', restore, CAPTURE),
    restore,
  );
}
