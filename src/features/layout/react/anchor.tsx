import { forwardRef, type HTMLAttributes } from 'react';
import { PartBoundary } from '../../../shared/react/part-boundary.tsx';

export type AnchorPoint =
  'top-left' | 'top' | 'top-right' | 'left' | 'center' | 'right' | 'bottom-left' | 'bottom' | 'bottom-right';

export interface AnchorProps extends HTMLAttributes<HTMLDivElement> {
  /** `start` is left and `end` is right, and the other way round from right to left. */
  at: AnchorPoint | `${'top-' | '' | 'bottom-'}${'start' | 'end'}`;
  /** The distance from the edge of the safe area, in HUD pixels: one number, or `[x, y]`. @default 0 */
  offset?: number | readonly [x: number, y: number];
}

/** Places its children at an edge or a corner of the HUD, clear of notches. */
export const Anchor = /* @__PURE__ */ forwardRef<HTMLDivElement, AnchorProps>(function Anchor(
  { at, offset = 0, style, ...element },
  ref,
) {
  const [x, y] = typeof offset === 'number' ? [offset, offset] : offset;
  const offsets = { '--hud-anchor-x': `${x}px`, '--hud-anchor-y': `${y}px` };
  return (
    <PartBoundary>
      <div {...element} ref={ref} data-hud-anchor={at} style={{ ...offsets, ...style }} />
    </PartBoundary>
  );
});
