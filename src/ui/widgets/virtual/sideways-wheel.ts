import { listen } from '../../../shared/listen.ts';
import { wheelDistance } from '../wheel-distance.ts';
import type { Axis } from './list-element.ts';

/** Pixels of the wheel for each step of a list that snaps, which goes to the next item however little it is scrolled. */
const SNAP_STEP = 50;

/** Scrolls a horizontal list by a vertical wheel, the only one that most mice have. Returns the function that stops it. */
export function turnWheelSideways(list: HTMLElement, axis: Axis): () => void {
  let turned = 0;

  function onWheel(event: WheelEvent): void {
    const { x, y } = wheelDistance(event);
    if (event.defaultPrevented || event.ctrlKey || Math.abs(x) >= Math.abs(y) || axis.maxPosition() === 0)
      return;
    event.preventDefault();
    turned += y;
    if (list.dataset.snap && Math.abs(turned) < SNAP_STEP) return;
    axis.scrollBy(turned);
    turned = 0;
  }

  return listen(list, 'wheel', onWheel, { passive: false });
}
