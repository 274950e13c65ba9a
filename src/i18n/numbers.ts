export interface NumberFormats {
  format(value: number | bigint, language: string, options?: Intl.NumberFormatOptions): string;
  compact(value: number | bigint, language: string): string;
}

// Rounding down, so that a purse of 999,999 never reads as the 1M that it cannot pay.
const COMPACT: Intl.NumberFormatOptions = {
  notation: 'compact',
  maximumFractionDigits: 1,
  roundingMode: 'trunc',
  signDisplay: 'negative',
};

/** A formatter is slow to make and quick to use, so each is kept. */
export function createNumberFormats(): NumberFormats {
  const formatters = new Map<string, Intl.NumberFormat>();

  const format: NumberFormats['format'] = (value, language, options) => {
    const key = language + JSON.stringify(options);
    if (!formatters.has(key)) formatters.set(key, new Intl.NumberFormat(language, options));
    return formatters.get(key)!.format(value);
  };

  return { format, compact: (value, language) => format(value, language, COMPACT) };
}
