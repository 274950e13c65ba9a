import { forwardRef, useMemo } from 'react';
import { useLanguage } from '../../core/react/language-context.ts';
import { createRollPainter } from '../paint-text.ts';
import type { LiveTextProps } from './live-text.tsx';
import { usePainter } from './use-painter.ts';

export interface RollingNumberProps extends LiveTextProps<number> {
  /** Milliseconds from a change until the new value shows. @default 600 */
  duration?: number;
  /** The digits after the point that it is rounded to. @default 0 */
  decimals?: number;
  /** @default the digits and separators of the player's language */
  format?: (value: number) => string | number;
}

/** A number that counts up or down to each new value, without rendering. */
export const RollingNumber = /* @__PURE__ */ forwardRef<HTMLSpanElement, RollingNumberProps>(
  function RollingNumber({ value, duration = 600, decimals = 0, format, ...attributes }, forwardedRef) {
    const language = useLanguage();
    const write = useMemo(
      () => format ?? new Intl.NumberFormat(language, { minimumFractionDigits: decimals }).format,
      [format, language, decimals],
    );
    const ref = usePainter(forwardedRef, {
      user: '<RollingNumber>',
      create: createRollPainter,
      options: { value, duration, decimals, format: write },
      sources: [value],
    });
    return <span {...attributes} ref={ref} data-hud-live-text="" />;
  },
);
