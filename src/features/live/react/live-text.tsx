import { forwardRef, type HTMLAttributes, type ReactElement, type RefAttributes } from 'react';
import { createTextPainter, type TextOptions } from '../paint-text.ts';
import type { LiveSource } from '../source.ts';
import { usePainter } from './use-painter.ts';

export interface LiveTextProps<Value> extends Omit<HTMLAttributes<HTMLSpanElement>, 'children'> {
  /** What it shows: a plain value, a live value, or a function that is read in each frame. */
  value: LiveSource<Value>;
  /** Turns the value into text. @default the value as it is, and nothing for null or undefined */
  format?: (value: Value) => string | number;
}

const asItIs = (value: unknown): string => String((value as string | null | undefined) ?? '');

/** Text that follows a value without rendering. */
export const LiveText = /* @__PURE__ */ forwardRef<HTMLSpanElement, LiveTextProps<unknown>>(function LiveText(
  { value, format = asItIs, ...attributes },
  forwardedRef,
) {
  const ref = usePainter<TextOptions<unknown>>(forwardedRef, {
    user: '<LiveText>',
    create: createTextPainter,
    options: { value, format },
    sources: [value],
  });
  return <span {...attributes} ref={ref} data-hud-live-text="" />;
}) as <Value>(props: LiveTextProps<Value> & RefAttributes<HTMLSpanElement>) => ReactElement;
