import { listen, undoAll } from '../../shared/listen.ts';
import type { InputManager } from './create-input.ts';
import { GAMEPAD_BUTTONS } from './gamepad-controls.ts';
import { keyOf, keyOfClick, type Binding } from './key-binding.ts';
import { isKeyCode } from './key-codes.ts';
import { CAPTURE, ORDER, swallow, type Claim, type Press } from './routing.ts';

const MODIFIER = /^(Control|Alt|Meta|Shift)/;
const REST_OF_PRESS = [
  'mousedown',
  'mouseup',
  'click',
  'auxclick',
  'dblclick',
  'contextmenu',
  'touchend',
] as const;

/**
 * Takes every press from the HUD and the game. Calls back with the key, mouse button or pad button, or with nothing
 * for a touch, Back from outside, or a lost window focus. Returns the function that stops it.
 */
export function takePresses(input: InputManager, onTaken: (pressed?: Binding) => void): () => void {
  let stopSwallowing: (() => void) | undefined;

  function onPress(press: Press): Claim {
    if (press.device === 'gamepad') {
      const button = GAMEPAD_BUTTONS[press.control];
      if (button) onTaken({ button });
      return {};
    }
    const { code, repeat } = press.event;
    if (repeat || code === 'Unidentified' || !isKeyCode(code)) return {};
    // A modifier may start a combination, so it counts by itself only once it is released.
    if (MODIFIER.test(code)) return { onRelease: () => onTaken({ key: code }) };
    onTaken({ key: keyOf(press.event) });
    return {};
  }

  function onPointerDown(down: PointerEvent): void {
    stopSwallowing?.();
    // Not cancelled, or no `mousedown` would follow. Only that tells the second half of a double click.
    down.stopImmediatePropagation();
    stopSwallowing = swallowRestOfPress(input, (event) => {
      const key = keyOfClick(event);
      if (key && !(event.button === 0 && event.detail > 1)) onTaken({ key });
    });
    if (down.pointerType === 'touch') onTaken();
  }

  return undoAll(
    input.onPress(onPress, ORDER.beforeFocus),
    input.scopes.add({ back: () => onTaken() }),
    listen(window, 'pointerdown', onPointerDown, CAPTURE),
    input.keys.onWindowLeave(() => onTaken()),
  );
}

/** Keeps a pointer's press from clicking, opening a menu or leaving the page. It lasts until the next press. */
function swallowRestOfPress(input: InputManager, onMouseDown: (event: MouseEvent) => void): () => void {
  function onEvent(event: MouseEvent | TouchEvent): void {
    // A click with no count came from a key, the pad or code.
    if (event.type === 'click' && event.detail === 0) return;
    if (event.cancelable) swallow(event);
    if (event.type === 'mousedown') onMouseDown(event as MouseEvent);
  }
  const stop = input.untilDisposed(
    undoAll(
      listen(window, REST_OF_PRESS, onEvent, CAPTURE),
      listen(window, 'pointerdown', () => stop(), CAPTURE),
    ),
  );
  return stop;
}
