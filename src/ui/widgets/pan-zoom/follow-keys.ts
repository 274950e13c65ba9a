import { focusCandidates, NO_SCROLL, tryFocus } from '../../../shared/focus.ts';
import { listen, undoAll } from '../../../shared/listen.ts';
import { isTextField } from '../../../shared/text-field.ts';
import { focusedElement, targetOf } from '../../../shared/tree.ts';
import type { InputManager } from '../../../features/input/create-input.ts';
import { CAPTURE } from '../../../features/input/routing.ts';
import { moveFocus, type Direction } from '../../../features/input/spatial-focus.ts';
import { freeArrowOf, isKeyFor, limitTabStops } from '../area-keys.ts';
import type { Motion, Viewport } from './viewport.ts';

/** HUD pixels that an arrow pans by. */
const PAN_STEP = 80;
const ZOOM_STEP = 1.25;
const PANS = { Left: [-1, 0], Right: [1, 0], Up: [0, -1], Down: [0, 1] } as const;
const ZOOMS: Record<string, number | undefined> = { '+': 1, '=': 1, '-': -1 };

export interface Keys {
  onKeyDown(event: KeyboardEvent): void;
  dispose(): void;
}

/** Moves focus and the view by keys, which the D-pad and the left stick also send, and keeps the focused node in view. */
export function followKeys(viewport: Viewport, input: InputManager): Keys {
  const { area, content } = viewport;
  let lastFocused: HTMLElement | undefined;
  let pressed: Node | null = null;
  /** Not after Tab: the browser would scroll the page to where the node still is. */
  let focusMotion: Motion = 'direct';

  function focusCentralNode(): boolean {
    const view = area.getBoundingClientRect();
    const nodes = focusCandidates(content).map((node) => {
      const { left, top, right, bottom } = node.getBoundingClientRect();
      return {
        node,
        x: (left + right - view.left - view.right) / 2,
        y: (top + bottom - view.top - view.bottom) / 2,
      };
    });
    return nodes
      .filter(({ x, y }) => Math.abs(x) < view.width / 2 && Math.abs(y) < view.height / 2)
      .sort((a, b) => Math.hypot(a.x, a.y) - Math.hypot(b.x, b.y))
      .some(({ node }) => tryFocus(node, NO_SCROLL));
  }

  /** Goes to a node if there is one, and pans otherwise. Returns false at the edge, where navigation goes on. */
  function go(from: HTMLElement, direction: Direction, onlyPans: boolean): boolean {
    focusMotion = 'glide';
    const hasMoved =
      !onlyPans && (from === area ? focusCentralNode() : moveFocus(from, direction, [content]) !== 'stuck');
    focusMotion = 'direct';
    const [x, y] = PANS[direction];
    return hasMoved || viewport.panBy({ x: x * PAN_STEP, y: y * PAN_STEP }, 'glide');
  }

  function zoom(event: KeyboardEvent): boolean {
    const steps = ZOOMS[event.key];
    // With Ctrl or Command, these keys zoom the page.
    if (!steps || event.defaultPrevented || event.ctrlKey || event.metaKey || isTextField(event.target))
      return false;
    viewport.zoomBy(ZOOM_STEP ** steps, 'glide');
    if (content.contains(focusedElement())) viewport.reveal(focusedElement(), 'glide');
    return true;
  }

  function onFocus(event: FocusEvent): void {
    const node = targetOf(event) as HTMLElement;
    if (node === area) return;
    lastFocused = node;
    // A node that the player points at must not move away before the click.
    const isPointing = ['mouse', 'touch'].includes(input.api.state.device);
    if (!isPointing || !node.contains(pressed)) viewport.reveal(node, focusMotion);
  }

  function findTabStops(): Element[] {
    if (area.contains(focusedElement())) return [focusedElement()];
    return [
      lastFocused && content.contains(lastFocused) && !lastFocused.matches(':disabled') ? lastFocused : area,
    ];
  }

  return {
    onKeyDown(event) {
      const from = targetOf(event) as HTMLElement;
      if (!isKeyFor(area, event, input)) return;
      const direction = freeArrowOf(event);
      if (direction ? go(from, direction, event.shiftKey) : zoom(event)) {
        event.preventDefault();
        input.focus.adopt();
      }
    },
    dispose: undoAll(
      listen(area, 'pointerdown', (down) => (pressed = targetOf(down) as Node), CAPTURE),
      listen(area, 'focusin', onFocus),
      limitTabStops(area, input.routing.runtime.timers, findTabStops),
    ),
  };
}
