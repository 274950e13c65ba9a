import { listen } from '../../../shared/listen.ts';
import { CAPTURE } from '../../../features/input/routing.ts';

interface PointerFollower {
  onMove?(move: PointerEvent): void;
  onEnd(isCancelled: boolean): void;
}

/** Follows one pointer from its press to its release, wherever it goes. Returns the function that stops it early. */
export function followPointer(down: PointerEvent, { onMove, onEnd }: PointerFollower): () => void {
  const stop = listen(window, ['pointermove', 'pointerup', 'pointercancel'], onPointer, CAPTURE);

  function onPointer(event: PointerEvent): void {
    const { type, pointerId, buttons, isTrusted } = event;
    if (pointerId !== down.pointerId) return;
    // A move with no button down means that the release was never delivered.
    if (type === 'pointermove' && (buttons || !isTrusted)) return onMove?.(event);
    stop();
    onEnd(type !== 'pointerup');
  }

  // The tap's click would land on whatever the press has put under the finger.
  if (down.pointerType === 'touch')
    listen(down.target!, 'touchend', (event) => event.cancelable && event.preventDefault(), { once: true });
  return stop;
}
