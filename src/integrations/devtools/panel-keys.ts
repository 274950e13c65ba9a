import type { InputManager } from '../../features/input/create-input.ts';
import { ORDER } from '../../features/input/routing.ts';
import { cycleFocus, dropFocus, focusInto, NO_SCROLL, tryFocus } from '../../shared/focus.ts';
import { listen, undoAll } from '../../shared/listen.ts';
import { ASIDE, isAside } from '../../shared/surfaces.ts';
import { focusedElement } from '../../shared/tree.ts';

interface PanelState {
  isOpen(): boolean;
  setOpen(isOpen: boolean): void;
}

/**
 * F6 opens the panel and moves focus into it, even from a modal. F6 again returns focus, and Escape also closes the
 * panel. Returns the function that stops it.
 */
export function bindPanelKeys(panel: HTMLElement, input: InputManager, state: PanelState): () => void {
  const { scopes, routing } = input;
  /** What had focus before the panel. `body` stands for the game. */
  let opener = document.body;

  function remember(element: HTMLElement): void {
    if (!isAside(element)) opener = element;
  }

  function enter(): void {
    const focused = focusedElement();
    remember(focused);
    // F6 is also the key for a toast's button, which comes first.
    const asides = Array.from(routing.root!.querySelectorAll<HTMLElement>(ASIDE));
    const others = asides.filter((aside) => !aside.contains(panel));
    if (!isAside(focused) && cycleFocus(others, undefined, false)) return;
    state.setOpen(true);
    focusInto(panel);
  }

  function leave(): void {
    if (opener !== document.body && scopes.allows(opener) && tryFocus(opener, NO_SCROLL)) return;
    if (!scopes.zones()?.some(focusInto)) dropFocus();
  }

  return undoAll(
    listen(panel, 'focusin', ({ relatedTarget }) =>
      remember((relatedTarget as HTMLElement | null) ?? document.body),
    ),
    input.onPress((press) => {
      if (press.device !== 'keyboard' || press.event.repeat) return undefined;
      const { key } = press.event;
      const isInside = panel.contains(focusedElement());
      const closes = key === 'Escape' && isInside && state.isOpen();
      if (key !== 'F6' && !closes) return undefined;
      if (closes) state.setOpen(false);
      if (isInside) leave();
      else enter();
      return {};
    }, ORDER.first),
  );
}
