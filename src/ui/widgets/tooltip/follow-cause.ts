import { listen, undoAll } from '../../../shared/listen.ts';
import { isReachable } from '../../../shared/surfaces.ts';
import type { InputManager } from '../../../features/input/create-input.ts';
import { CAPTURE, ORDER, type Claim, type Press } from '../../../features/input/routing.ts';
import { GUIDED_FOCUS } from '../overlay/guided-focus.ts';
import { hasMovedPastSlop, skipClick } from '../overlay/tap.ts';
import { watchHud, type HudWatch } from '../overlay/watch-hud.ts';

/** What triggered a tooltip. The tooltip closes when that ends. */
export type Cause = { anchor: HTMLElement } & (
  { kind: 'hover' | 'focus' } | { kind: 'touch'; down: PointerEvent }
);

interface CauseOptions {
  delay: number;
  /** The tooltip's element, once it shows. */
  bubble: { readonly current: HTMLElement | null };
  /** Without content it stays hidden, and shows if content arrives while its cause lasts. */
  hasContent: () => boolean;
  onShownChange: (isShown: boolean) => void;
  onEnd: () => void;
}

const LONG_PRESS = 500;
/** Milliseconds in which the mouse can cross to the tooltip, or to the next control that has one. */
const GRACE = 120;
/** Sent to the open tooltip by the one that takes its place. */
export const REPLACED = 'hud-replaced';

/** Decides when a tooltip shows and when it is over. */
export function followCause(cause: Cause, input: InputManager, options: CauseOptions): HudWatch {
  const { routing, api } = input;
  const { anchor, kind } = cause;
  const { bubble, delay, hasContent, onShownChange, onEnd } = options;
  const { timers } = routing.runtime;
  const openTooltip = (): Element | null | undefined =>
    routing.root?.querySelector(':scope>*>[data-hud-tooltip]');
  const isInBubble = (target: EventTarget | null): boolean =>
    target instanceof Node && Boolean(bubble.current?.contains(target));
  let isDue = false;
  let hasShown = false;
  let stopLeaving: (() => void) | undefined;

  function isWanted(): boolean {
    if (!anchor.isConnected || !isReachable(anchor, routing.stack.getState().barrier)) return false;
    if (anchor.matches('[data-dragging]')) return false;
    if (kind === 'touch') return !/keyboard|gamepad/.test(api.state.device);
    // Only focus that the player steers has the ring; focus that a closing window gave back may not.
    const ringed = `[data-hud-focus-ring]:not(:disabled,[${GUIDED_FOCUS}])`;
    return kind !== 'focus' || anchor.matches(ringed) || anchor.querySelector(ringed) !== null;
  }

  function show(): void {
    if (stopLeaving) return onEnd();
    const other = openTooltip();
    if (other !== bubble.current) other?.dispatchEvent(new Event(REPLACED));
    if (kind === 'touch') skipClick(anchor);
    onShownChange((hasShown = true));
  }

  function update(): void {
    if (!isWanted()) return onEnd();
    if (!isDue || hasContent() === hasShown) return;
    if (!hasShown) show();
    else if (kind === 'touch') onEnd();
    else onShownChange((hasShown = false));
  }

  function onHover({ type, target, relatedTarget }: PointerEvent): void {
    const under = type === 'pointerover' ? target : relatedTarget;
    const isStaying = (under instanceof Node && anchor.contains(under)) || isInBubble(under);
    if (isStaying) stopLeaving?.();
    stopLeaving = isStaying ? undefined : (stopLeaving ?? timers.after(hasShown ? GRACE : 0, onEnd));
  }

  function onTouch(down: PointerEvent, event: PointerEvent): void {
    // It lies over other controls, so it makes way for a mouse, and for a finger that presses it.
    if (event.pointerType !== 'touch') return onEnd();
    // Not at once, or the tap's click would fall on what it hid.
    if (event.type !== 'pointermove' && isInBubble(event.target)) stopLeaving ??= timers.after(GRACE, onEnd);
    if (event.pointerId !== down.pointerId) return;
    // After the finger lifts it stays until the next press, so that it can be read with the hand away.
    if (event.type === 'pointermove' ? hasMovedPastSlop(down, event) : !hasShown) onEnd();
  }

  /** Escape on a hover tooltip would also close the window under it, which the player is still pointing at. */
  const takesEscape = (): boolean => kind === 'hover' && hasShown && input.back.isWanted();

  function onPress(press: Press): Claim | undefined {
    if (press.device !== 'keyboard' || press.event.key !== 'Escape' || !takesEscape()) return undefined;
    onEnd();
    return {};
  }

  const wait = kind === 'touch' ? LONG_PRESS : openTooltip() ? 0 : delay;
  const watch = watchHud(input, update);
  const stop = undoAll(
    timers.after(wait, () => {
      isDue = true;
      update();
    }),
    watch.stop,
    listen(window, 'pointerdown', ({ target }) => isInBubble(target) || onEnd(), CAPTURE),
    input.onPress(onPress, ORDER.first),
    listen(window, 'keydown', ({ key }) => key === 'Escape' && !takesEscape() && onEnd(), CAPTURE),
    kind === 'touch' ? undefined : listen(anchor, 'click', onEnd),
    kind === 'focus' ? listen(anchor, 'keydown', ({ key }) => key === 'Enter' && onEnd()) : undefined,
    kind === 'hover' ? listen(window, ['pointerover', 'pointerout'], onHover, CAPTURE) : undefined,
    cause.kind === 'touch'
      ? listen(window, ['pointermove', 'pointerup', 'pointercancel'], (e) => onTouch(cause.down, e), CAPTURE)
      : undefined,
    () => stopLeaving?.(),
  );
  return { ask: watch.ask, stop };
}
