import { undoAll } from '../../../shared/listen.ts';
import type { InputManager } from '../../../features/input/create-input.ts';
import { watchBox } from '../../../features/layout/watch-box.ts';
import { isHidden, visibleBox } from './boxes.ts';
import { createPlacer, type Side } from './place-beside.ts';
import { watchHud } from './watch-hud.ts';

interface FollowOptions {
  side: Side;
  /** HUD pixels between the two. */
  gap: number;
  /** Called while the anchor is hidden or scrolled out of view. */
  onLost: () => void;
}

/** Keeps `floating` beside `anchor`. Returns the function that stops it. */
export function followAnchor(
  floating: HTMLElement,
  anchor: HTMLElement,
  input: InputManager,
  { side, gap, onLost }: FollowOptions,
): () => void {
  const place = createPlacer(floating, side, gap);
  function follow(): DOMRect {
    const box = visibleBox(anchor);
    const isScrolledAway = box.width * box.height === 0 && anchor.offsetHeight > 0;
    if (isScrolledAway || isHidden(anchor)) onLost();
    else place(box);
    return box;
  }
  follow();
  const { ask, stop } = watchHud(input, follow);
  return undoAll(stop, watchBox(anchor, ask), watchBox(floating, ask));
}
