import { forwardRef, type ReactElement, type RefAttributes } from 'react';
import { formatter } from '../../../shared/intl.ts';
import { useLanguage } from '../../../shared/react/language-context.ts';
import { createRollPainter, type Amount } from '../paint-text.ts';
import type { LiveSource } from '../source.ts';
import type { LiveTextProps } from './live-text.tsx';
import { usePainter } from './use-painter.ts';

export interface RollingNumberProps<Value extends Amount = number> extends Omit<
  LiveTextProps<Value>,
  'value'
> {
  /** `null` and `undefined` show as nothing. */
  value: Value | LiveSource<Value | null | undefined> | null | undefined;
  /** Milliseconds from a change until the new value shows. @default 600 */
  duration?: number;
  /** The digits after the point that it is rounded to. @default 0 */
  decimals?: number;
  /** Turns the number into text. @default the digits and separators of the player's language */
  format?: (value: Value) => string | number;
}

/** A number that counts up or down to each new value, without rendering. */
export const RollingNumber = /* @__PURE__ */ forwardRef<HTMLSpanElement, RollingNumberProps<Amount>>(
  function RollingNumber({ value, duration = 600, decimals = 0, format, ...attributes }, forwardedRef) {
    const language = useLanguage();
    const write =
      format ?? formatter(Intl.NumberFormat, language, { minimumFractionDigits: decimals }).format;
    const ref = usePainter(forwardedRef, {
      user: '<RollingNumber>',
      create: createRollPainter,
      options: { value, duration, decimals, format: write },
      sources: value == null ? [] : [value],
    });
    return <span {...attributes} ref={ref} data-hud-live-text="" />;
  },
) as <Value extends Amount = number>(
  props: RollingNumberProps<Value> & RefAttributes<HTMLSpanElement>,
) => ReactElement;
