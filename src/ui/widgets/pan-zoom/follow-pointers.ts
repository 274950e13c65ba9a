import { listen, undoAll } from '../../../shared/listen.ts';
import { targetOf } from '../../../shared/tree.ts';
import { CAPTURE, swallow } from '../../../features/input/routing.ts';
import { hasOwnKeys } from '../area-keys.ts';
import { hasMovedPastSlop, skipClick } from '../overlay/tap.ts';
import { wheelDistance } from '../wheel-distance.ts';
import type { Point } from './types.ts';
import type { Viewport } from './viewport.ts';

/** Pixels of the wheel that double the zoom. A pinch on a trackpad comes as small turns with Ctrl. */
const DOUBLING = { wheel: 400, pinch: 70 };
/** No single turn zooms by more than this many doublings, as Ctrl with a real wheel would. */
const LARGEST_TURN = 0.5;
const RIGHT_BUTTON = 2;

/** Whether a drag that starts here is the control's own: to select text, move a slider or carry an item. */
const hasOwnDrag = (target: Element): boolean =>
  hasOwnKeys(target) || target.closest('[data-draggable],[draggable=true]') !== null;

/** Pans by a drag, and zooms by a pinch or the wheel. Returns the function that stops it. */
export function followPointers(viewport: Viewport): () => void {
  const { area } = viewport;
  /** Each pointer that is down, as it was when it last moved the view. */
  const pointers = new Map<number, PointerEvent>();
  let stopFollowing: (() => void) | undefined;
  const isDragging = (): boolean => area.hasAttribute('data-dragging');
  const pointOf = ({ clientX, clientY }: MouseEvent): Point =>
    viewport.fromCentre({ x: clientX, y: clientY });

  /** The middle of the first two pointers, and how far apart they are. */
  function grip(): Point & { spread: number } {
    const [a, b = a!] = Array.from(pointers.values(), pointOf);
    return { x: (a!.x + b.x) / 2, y: (a!.y + b.y) / 2, spread: Math.hypot(a!.x - b.x, a!.y - b.y) };
  }

  function startDrag(): void {
    area.toggleAttribute('data-dragging', true);
    // Not at the press, or the click would go to the area and not to the node. A test's event has no pointer to capture.
    for (const { pointerId, isTrusted } of pointers.values())
      if (isTrusted) area.setPointerCapture(pointerId);
  }

  function end(): void {
    if (isDragging()) skipClick(area);
    area.removeAttribute('data-dragging');
    pointers.clear();
    stopFollowing?.();
    stopFollowing = undefined;
  }

  function onUp({ pointerId }: PointerEvent): void {
    if (pointers.delete(pointerId) && pointers.size === 0) end();
  }

  function onMove(move: PointerEvent): void {
    const last = pointers.get(move.pointerId);
    if (!last) return;
    // The release was never delivered, as in a browser menu.
    if (move.isTrusted && move.buttons === 0) return onUp(move);
    if (!isDragging()) {
      if (!hasMovedPastSlop(last, move)) return;
      startDrag();
    }
    const from = grip();
    pointers.set(move.pointerId, move);
    const to = grip();
    if (from.spread > 0 && to.spread > 0) viewport.zoomBy(to.spread / from.spread, 'direct', from);
    viewport.panBy({ x: from.x - to.x, y: from.y - to.y }, 'direct');
  }

  function onDown(down: PointerEvent): void {
    if (down.button >= RIGHT_BUTTON || hasOwnDrag(targetOf(down) as Element)) return;
    if (down.isPrimary) end();
    pointers.set(down.pointerId, down);
    if (pointers.size > 1) startDrag();
    stopFollowing ??= undoAll(
      listen(window, 'pointermove', onMove, CAPTURE),
      listen(window, ['pointerup', 'pointercancel'], onUp, CAPTURE),
      listen(window, 'blur', end),
      // The HUD makes a click for a finger that lifts where it came down, which one finger of a pinch may do.
      listen(area, 'click', (click) => isDragging() && swallow(click), CAPTURE),
      // The browser would drag a picture or a link away.
      listen(area, 'dragstart', (event) => event.preventDefault()),
    );
  }

  function onWheel(event: WheelEvent): void {
    if (event.defaultPrevented) return;
    event.preventDefault();
    const { x, y } = wheelDistance(event);
    if (Math.abs(x) > Math.abs(y)) return void viewport.panBy({ x, y: 0 }, 'direct');
    const doublings = Math.min(LARGEST_TURN, Math.abs(y) / DOUBLING[event.ctrlKey ? 'pinch' : 'wheel']);
    viewport.zoomBy(2 ** (-Math.sign(y) * doublings), 'direct', pointOf(event));
  }

  return undoAll(
    listen(area, 'pointerdown', onDown),
    listen(area, 'wheel', onWheel, { passive: false }),
    end,
  );
}
