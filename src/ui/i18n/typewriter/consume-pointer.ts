import { listen } from '../../../shared/listen.ts';
import type { InputManager } from '../../../features/input/create-input.ts';
import { CAPTURE, swallow } from '../../../features/input/routing.ts';

const POINTER_EVENTS = [
  'pointerdown',
  'touchstart',
  'mousedown',
  'pointerup',
  'touchend',
  'mouseup',
  'click',
] as const;

/** Keeps a press, its release and its click from the HUD and the game. A finger can still scroll. */
export function consumePointer(input: InputManager, down: PointerEvent): void {
  function onPointer(event: Event): void {
    const { type, target, pointerId, detail } = event as PointerEvent;
    // A click with no count came from a key or from code.
    if (type === 'pointerdown' || (type === 'click' && detail === 0)) return stop();
    const isOtherFinger =
      type === 'pointerup'
        ? pointerId !== down.pointerId
        : type.startsWith('touch') && target !== down.target;
    if (isOtherFinger) return;
    if (type !== 'click') return event.stopImmediatePropagation();
    swallow(event);
    stop();
  }

  down.stopImmediatePropagation();
  const stop = input.untilDisposed(listen(document, POINTER_EVENTS, onPointer, CAPTURE));
}
