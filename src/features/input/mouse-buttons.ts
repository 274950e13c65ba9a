import { listen, undoAll } from '../../shared/listen.ts';
import type { KeyRouter } from './key-router.ts';
import { CAPTURE, type Claim } from './routing.ts';

/** The `key` of a binding for each mouse button, by `MouseEvent.button`. */
export const MOUSE_BUTTONS = ['MouseLeft', 'MouseMiddle', 'MouseRight', 'MouseBack', 'MouseForward'];

/** Each button's bit in `MouseEvent.buttons`, which has them in another order. */
const BITS = [1, 4, 2, 8, 16];
const RIGHT = 2;

/** Offers each press of a mouse button to `onPress`, and releases those it claims. Returns the function that stops it. */
export function watchMouseButtons(
  keys: KeyRouter,
  onPress: (event: PointerEvent) => Claim | undefined,
): () => void {
  const held = new Map<number, Claim | undefined>();
  /** The buttons whose last press was claimed. Windows sends `contextmenu` only after the release. */
  const claimed = new Set<number>();

  function releaseAllBut(buttons: number): void {
    for (const [button, claim] of held) {
      if (buttons & BITS[button]!) continue;
      held.delete(button);
      claim?.onRelease?.();
    }
  }

  // Only the first button down gives `pointerdown`, and the last one up `pointerup`. The others give `pointermove`.
  function onPointer(event: PointerEvent): void {
    const { type, pointerType, button, buttons } = event;
    if (pointerType === 'touch') return;
    releaseAllBut(type === 'pointerdown' ? 0 : buttons);
    if (!(buttons & (BITS[button] ?? 0)) || held.has(button)) return;
    const claim = onPress(event);
    held.set(button, claim);
    claimed[claim ? 'add' : 'delete'](button);
  }

  return undoAll(
    listen(window, ['pointerdown', 'pointermove', 'pointerup', 'pointercancel'], onPointer, CAPTURE),
    // A bound button neither opens the browser's menu nor leaves the page.
    listen(window, 'contextmenu', (event) => claimed.delete(RIGHT) && event.preventDefault(), CAPTURE),
    listen(
      window,
      'mouseup',
      (event) => event.button > RIGHT && claimed.has(event.button) && event.preventDefault(),
    ),
    // After the other listeners, so that a widget has cancelled its press and does not take this for the player's release.
    keys.onWindowLeave(() => queueMicrotask(() => releaseAllBut(0))),
    () => releaseAllBut(0),
  );
}
