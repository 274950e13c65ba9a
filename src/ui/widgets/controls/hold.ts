import { attempt } from '../../../shared/attempt.ts';
import { listen, undoAll } from '../../../shared/listen.ts';
import { isReachable } from '../../../shared/surfaces.ts';
import { CAPTURE, swallow, type Routing } from '../../../features/input/routing.ts';

export interface HoldOptions {
  /** Milliseconds until a press counts as held. */
  delay: number;
  /** Milliseconds between the calls after the first. Without it there is one. */
  interval?: number;
  /** Gets the function that clicks the button. */
  onHold: (click: () => void) => void;
}

/**
 * Tells a held button from a clicked one, for pointers, keys and the gamepad alike. A short press clicks
 * as it is released; one that was held does not. Returns the function that stops it.
 */
export function watchHold(button: HTMLButtonElement, routing: Routing, options: HoldOptions): () => void {
  const { timers, report } = routing.runtime;
  /** The id of the pointer that is down, or the name of the key. */
  let holder: number | string | undefined;
  let wasHeld = false;
  let isOwnClick = false;
  let cancelTimer: (() => void) | undefined;

  const isUsable = (): boolean =>
    !button.matches(':disabled') && isReachable(button, routing.stack.getState().barrier);

  function click(): void {
    isOwnClick = true;
    button.click();
    isOwnClick = false;
  }

  function start(by: number | string): void {
    stop();
    holder = by;
    wasHeld = false;
    button.toggleAttribute('data-pressed', true);
    cancelTimer = timers.after(options.delay, tick);
  }

  function tick(): void {
    if (!isUsable()) return stop();
    wasHeld = true;
    if (options.interval !== undefined) cancelTimer = timers.after(options.interval, tick);
    attempt(report, () => options.onHold(click));
  }

  function stop(): void {
    cancelTimer?.();
    holder = undefined;
    button.removeAttribute('data-pressed');
  }

  function onPointerDown({ button: which, pointerId, target }: PointerEvent): void {
    if (which !== 0 || !isUsable()) return;
    // Touch has implicit pointer capture, under which `pointerleave` would never fire.
    const touched = target as Element;
    if (touched.hasPointerCapture?.(pointerId)) touched.releasePointerCapture(pointerId);
    start(pointerId);
  }

  function onKey(event: KeyboardEvent): void {
    if (event.key !== 'Enter' && event.key !== ' ') return;
    event.preventDefault();
    if (event.type === 'keydown' && !event.repeat) start(event.key);
    if (event.type !== 'keyup' || event.key !== holder) return;
    stop();
    if (!wasHeld && isUsable()) click();
  }

  /** A click with no count is from code, except the one made for a second finger just before it lifts. */
  const endsHold = ({ detail }: MouseEvent): boolean =>
    wasHeld && !isOwnClick && (detail > 0 || holder !== undefined);

  return undoAll(
    listen(button, 'pointerdown', onPointerDown),
    listen(button, ['pointerup', 'pointercancel', 'pointerleave'], ({ pointerId }) => {
      if (pointerId === holder) stop();
    }),
    listen(button, ['keydown', 'keyup'], onKey),
    listen(button, 'click', (event) => endsHold(event) && swallow(event), CAPTURE),
    // The tap would land on whatever the hold has opened under the finger.
    listen(button, 'touchend', (event) => wasHeld && event.cancelable && event.preventDefault()),
    listen(button, 'blur', () => typeof holder === 'string' && stop()),
    listen(window, 'blur', stop),
    stop,
  );
}
