import type { KeyboardEvent } from 'react';
import type { FocusOrigin } from '../../../features/input/focus-origin.ts';

export type Orientation = 'horizontal' | 'vertical';

/** Lets the arrows, Home and End focus and click one of the buttons in the element that hears the key. */
export function chooseByKey(
  event: KeyboardEvent<HTMLElement>,
  orientation: Orientation,
  focus: FocusOrigin,
): void {
  const next = buttonForKey(event, orientation);
  if (!next) return;
  event.preventDefault();
  next.focus();
  // This is keyboard focus, even if the button was clicked before.
  focus.adopt();
  next.click();
}

/** It does not wrap round: past either end, the press is left to move focus out of the row. */
function buttonForKey(event: KeyboardEvent<HTMLElement>, orientation: Orientation): HTMLElement | undefined {
  const { currentTarget: list, target, key, altKey, ctrlKey, metaKey } = event;
  if (altKey || ctrlKey || metaKey) return undefined;
  const buttons = Array.from(list.querySelectorAll<HTMLElement>(':scope>button:enabled'));
  const index = buttons.indexOf(target as HTMLElement);
  const forward = getComputedStyle(list).direction === 'rtl' ? -1 : 1;
  const moves: Record<string, number> =
    orientation === 'vertical'
      ? { ArrowUp: index - 1, ArrowDown: index + 1 }
      : { ArrowLeft: index - forward, ArrowRight: index + forward };
  return buttons[{ ...moves, Home: 0, End: buttons.length - 1 }[key] ?? -1];
}
