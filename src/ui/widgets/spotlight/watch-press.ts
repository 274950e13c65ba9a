import type { FrameLoop } from '../../../shared/frame-loop.ts';
import { listen, undoAll } from '../../../shared/listen.ts';
import { isTextField } from '../../../shared/text-field.ts';
import { CAPTURE } from '../../../features/input/routing.ts';
import { OVER_SPOTLIGHT } from '../overlay/hold-popup.ts';

/** A click only opens or grabs these, and keys and the pad work them with no click at all. */
function isChooser(element: Element): boolean {
  const control = element.closest('label')?.control ?? element;
  return control.closest('select,input[type=range]') !== null;
}

/** Whether this is the event on which the control does its work. */
function isUse(event: Event, target: HTMLElement): boolean {
  const { type, key } = event as KeyboardEvent;
  if (type === 'keydown') return key === 'Enter' && isTextField(target);
  return type === (isChooser(event.target as Element) ? 'change' : 'click');
}

/**
 * Calls back when the player has used the target or a button in its popover, by any device. It waits for the target's
 * own handler, which may need what the next step takes away. Returns the function that stops it.
 * @param handlerNow Asked at the press, since the step may have changed by the time of the call.
 */
export function watchPress(
  target: HTMLElement,
  frames: FrameLoop,
  handlerNow: () => (() => void) | undefined,
): () => void {
  let due: (() => void) | undefined;

  function flush(): void {
    const callback = due;
    due = undefined;
    callback?.();
  }

  function onUse(event: Event): void {
    due = handlerNow();
    frames.once(flush);
    // An event from a script, as in a test, has reached every handler by the next microtask.
    if (!event.isTrusted) queueMicrotask(() => event.eventPhase === Event.NONE && flush());
  }

  return undoAll(
    listen(target, ['click', 'change', 'keydown'], (event) => isUse(event, target) && onUse(event)),
    listen(
      target.closest<HTMLElement>('[data-hud-root]')!,
      'click',
      (event) => (event.target as Element).closest(`[${OVER_SPOTLIGHT}] :is(button,a[href])`) && onUse(event),
      CAPTURE,
    ),
  );
}
