import type { Frame } from '../../../features/canvas/hud-canvas.ts';
import type { Marker } from './part.ts';

/** How far a span has to move to lie between 0 and `room`. One that is too long keeps its start. */
const shiftOf = (start: number, end: number, room: number): number =>
  Math.ceil(Math.max(-start, Math.min(0, room - end)));

/** Moves a marker that was just drawn, from the float `firstQuad` on, so that a long name is not cut off at the edge. */
export function keepOnScreen(frame: Frame, marker: Marker<unknown>, firstQuad: number): void {
  const { quads, stage, ratio, atlas } = frame;
  const { states, scale } = marker;
  let left = 0;
  let top = 0;
  let right = 0;
  let bottom = 0;
  for (let index = 0; index < states.length; index++) {
    const state = states[index]!;
    if (state.drawnAt !== atlas.frame) continue;
    left = Math.min(left, state.left);
    top = Math.min(top, state.top);
    right = Math.max(right, state.left + state.width);
    bottom = Math.max(bottom, state.top + state.height);
  }
  const across = shiftOf(quads.x + left * scale, quads.x + right * scale, stage.width * ratio) | 0;
  const down = shiftOf(quads.y + top * scale, quads.y + bottom * scale, stage.height * ratio) | 0;
  quads.move(firstQuad, across, down);
  marker.x += across / ratio;
  marker.y += down / ratio;
}
