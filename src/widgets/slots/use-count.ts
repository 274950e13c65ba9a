import { useMemo } from 'react';
import { useLanguage } from '../../core/react/language-context.ts';

/** From here on, the digits would hide the item. */
const SHORTENED_FROM = 10_000;

/** A count for the slot's corner, and in full for screen readers. Undefined if there is none to show. */
export function useCount(
  count: number | bigint | string | undefined,
): { short: string; full: string } | undefined {
  const language = useLanguage();
  return useMemo(() => {
    if (count == null || count === 1 || count === 1n) return undefined;
    if (typeof count === 'string') return { short: count, full: count };
    const full = count.toLocaleString(language);
    if (count < SHORTENED_FROM) return { short: full, full };
    // Rounded down, so that a stack never looks larger than it is.
    const short = count.toLocaleString(language, {
      notation: 'compact',
      maximumFractionDigits: 1,
      roundingMode: 'trunc',
    });
    return { short, full };
  }, [count, language]);
}
