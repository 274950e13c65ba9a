import { focusInto, NO_SCROLL } from '../../../shared/focus.ts';
import { keyName } from '../../../shared/key-name.ts';
import { undoAll } from '../../../shared/listen.ts';
import { onHudReset } from '../../../shared/reset-event.ts';
import { heightOf, isAside, isReachable, reachableSurfaces, surfaceOf } from '../../../shared/surfaces.ts';
import { isTextField } from '../../../shared/text-field.ts';
import { focusedElement, targetOf } from '../../../shared/tree.ts';
import type { InputManager } from '../../../features/input/create-input.ts';
import { CONTROL_KEY, type Claim, type Press } from '../../../features/input/routing.ts';
import { AFTER_NAVIGATION } from './press-order.ts';
import { watchHud } from './watch-hud.ts';

/** One under a tooltip's z-index. */
const TOPMOST = 2147483646;

function isCovered(anchor: HTMLElement, { routing }: InputManager): boolean {
  const surface = surfaceOf(anchor);
  return surface !== null && heightOf(surface) < routing.stack.getState().barrier;
}

/** Keeps from the game the keys that nothing in the HUD had a use for. */
function claimSpareKey(press: Press): Claim | undefined {
  if (press.device !== 'keyboard') return undefined;
  const isForControl = isTextField(targetOf(press.event)) || CONTROL_KEY.test(keyName(press.event));
  return isForControl ? undefined : { keepsDefault: true };
}

/** Focuses a control once the modal over it has closed. The windows would restore focus to the popup, which is gone. */
function focusWhenUncovered(anchor: HTMLElement, input: InputManager): void {
  const { stack, runtime } = input.routing;
  function check(): void {
    if (anchor.isConnected && isCovered(anchor, input)) return;
    stop();
    anchor.focus(NO_SCROLL);
  }
  const stop = input.untilDisposed(stack.subscribe(() => runtime.frames.once(check)));
}

/**
 * Stacks an open popup, and gives it focus and Back. Returns the function that gives them back.
 * @param popup The one child of a surface of its own.
 */
export function holdPopup(
  popup: HTMLElement,
  anchor: HTMLElement,
  input: InputManager,
  close: () => void,
): () => void {
  const { routing, scopes, focus } = input;
  const surface = popup.parentElement!;
  const root = surface.parentElement!;

  function restack(): void {
    const { barrier } = routing.stack.getState();
    if (!anchor.isConnected || !isReachable(anchor, barrier)) return close();
    // A popover stays under a tutorial, which can then point at one of its buttons.
    const windows = reachableSurfaces(root, barrier).filter((each) => each.matches('[data-hud-window]'));
    surface.style.zIndex = `${isAside(surface) ? TOPMOST : Math.max(...[surfaceOf(anchor)!, ...windows].map(heightOf))}`;
  }

  function returnFocus(): void {
    // iOS opens its own picker for a select that gets focus from a tap.
    if (anchor.matches('select') && input.api.state.device === 'touch') return;
    if (isCovered(anchor, input)) focusWhenUncovered(anchor, input);
    else if (focusedElement() === document.body || popup.contains(focusedElement())) anchor.focus(NO_SCROLL);
  }

  restack();
  const leave = scopes.add({ height: () => heightOf(surface), zones: () => [popup], back: close });
  if (!popup.contains(focusedElement())) focusInto(popup);
  // Keys reach it even if a click opened it.
  if (popup.contains(focusedElement())) focus.adopt();

  return undoAll(
    watchHud(input, restack).stop,
    routing.stack.subscribe(restack),
    onHudReset(root, close),
    input.onPress(claimSpareKey, AFTER_NAVIGATION),
    leave,
    returnFocus,
  );
}
