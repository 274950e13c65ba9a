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
import { rememberPlace } from './remember-place.ts';
import { watchHud } from './watch-hud.ts';

/** Marks the surface of a popup whose anchor is in a spotlight's target. */
export const OVER_SPOTLIGHT = 'data-hud-over-spotlight';

/** One under a tooltip's z-index. */
const TOPMOST = 2147483646;

function isCovered(surface: HTMLElement, { routing }: InputManager): boolean {
  return surface.isConnected && heightOf(surface) < routing.stack.getState().barrier;
}

/** Keeps from the game the keys that nothing in the HUD had a use for. */
function claimSpareKey(press: Press): Claim | undefined {
  if (press.device !== 'keyboard') return undefined;
  const isForControl = isTextField(targetOf(press.event)) || CONTROL_KEY.test(keyName(press.event));
  return isForControl ? undefined : { keepsDefault: true };
}

/** Calls back once the modal over a surface has closed. */
function whenUncovered(surface: HTMLElement, input: InputManager, callback: () => void): void {
  const { stack, runtime } = input.routing;
  function check(): void {
    if (isCovered(surface, input)) return;
    stop();
    callback();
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
  const anchorSurface = surfaceOf(anchor) ?? root;
  const focusInPlace = rememberPlace(anchor, anchorSurface);

  function restack(): void {
    const { barrier } = routing.stack.getState();
    if (!anchor.isConnected || !isReachable(anchor, barrier)) return close();
    // A popover lies over a spotlight on its anchor. It stays under any other, which can point at one of its buttons.
    const spotlight = scopes.list().find((scope) => scope.pointsAt?.(anchor));
    const windows = reachableSurfaces(root, barrier).filter((each) => each.matches('[data-hud-window]'));
    const height = Math.max(...[anchorSurface, ...windows].map(heightOf), (spotlight?.height?.() ?? -1) + 1);
    surface.style.zIndex = `${isAside(surface) ? TOPMOST : height}`;
    surface.toggleAttribute(OVER_SPOTLIGHT, spotlight !== undefined);
  }

  /** After a click outside a modal, the keys must stay the game's. */
  function replaceAnchor(): void {
    if (routing.isBlocked() || /keyboard|gamepad/.test(input.api.state.device)) focusInPlace();
  }

  function returnFocus(): void {
    // iOS opens its own picker for a select that gets focus from a tap.
    if (anchor.matches('select') && input.api.state.device === 'touch') return;
    if (isCovered(anchorSurface, input)) {
      // The windows would restore focus to the popup, which is gone.
      whenUncovered(anchorSurface, input, () =>
        anchor.isConnected ? anchor.focus(NO_SCROLL) : replaceAnchor(),
      );
    } else if (focusedElement() === document.body || popup.contains(focusedElement())) {
      anchor.focus(NO_SCROLL);
      // The update that closes the popup may go on to remove its anchor.
      queueMicrotask(() => !anchor.isConnected && focusedElement() === document.body && replaceAnchor());
    }
  }

  restack();
  const leave = scopes.add({ height: () => heightOf(surface), zones: () => [popup], back: close });
  if (!popup.contains(focusedElement())) focusInto(popup);
  // Keys reach it even if a click opened it.
  if (popup.contains(focusedElement())) focus.adopt();

  return undoAll(
    watchHud(input, restack).stop,
    routing.stack.subscribe(restack),
    scopes.subscribe(restack),
    onHudReset(root, close),
    input.onPress(claimSpareKey, AFTER_NAVIGATION),
    leave,
    returnFocus,
  );
}
