import { forwardRef, type CSSProperties, type HTMLAttributes } from 'react';
import { createBarPainter, type BarShape, type TrailOptions } from '../paint-gauge.ts';
import type { LiveSource } from '../source.ts';
import { usePainter } from './use-painter.ts';

export interface ProgressBarProps extends HTMLAttributes<HTMLSpanElement> {
  /** How full it is, from 0 to `max`: a number, a live value, or a function that is read in each frame. */
  value: LiveSource<number>;
  /** The value at which it is full. @default 1 */
  max?: LiveSource<number>;
  /** Shows what was just lost as a second bar, which then catches up. @default false */
  trail?: boolean | TrailOptions;
  /** A ring fills clockwise from the top. @default 'line' */
  shape?: BarShape;
  /** Divides it into this many equal parts. A fraction makes the last one shorter. @default 1 */
  segments?: number;
}

/** A bar that follows a value without rendering. Its children lie on top of it. */
export const ProgressBar = /* @__PURE__ */ forwardRef<HTMLSpanElement, ProgressBarProps>(function ProgressBar(
  { value, max = 1, trail, shape = 'line', segments = 1, children, ...attributes },
  forwardedRef,
) {
  const ref = usePainter(forwardedRef, {
    user: '<ProgressBar>',
    create: createBarPainter,
    options: { value, max, trail: trail === true ? {} : trail || undefined, shape },
    sources: [value, max],
  });
  const divided = segments > 1 && {
    'data-segmented': '',
    style: { '--hud-bar-segments': segments, ...attributes.style } as CSSProperties,
  };
  return (
    <span
      role="progressbar"
      {...attributes}
      {...divided}
      ref={ref}
      data-hud-bar={shape === 'ring' ? shape : ''}
    >
      <span key={`${shape}-fill`} data-hud-bar-fill="" />
      {trail && <span key={`${shape}-trail`} data-hud-bar-trail="" />}
      {children != null && <span data-hud-bar-label="">{children}</span>}
    </span>
  );
});
