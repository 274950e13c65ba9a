/** A text's last number, and what stands before it. A minus is a sign only at the start. */
const NUMBERED = /^(?:(-?\d+(?:\.\d+)?)|(.*\D)(\d+))$/s;

function split(text: string): { prefix: string; whole: string; fraction: string } | undefined {
  const [isNumbered, number, prefix = '', suffix] = NUMBERED.exec(text) ?? [];
  if (!isNumbered) return undefined;
  const [whole, fraction = ''] = (number ?? suffix!).split('.');
  return { prefix, whole: whole!, fraction };
}

/**
 * Continues `seeds` as a fill handle does. Two or more numbers with equal steps, such as `10, 20` or `lv01, lv02`, go on
 * by that step, and anything else repeats. The result gives the text at an index, which is negative before the seeds.
 */
export function seriesOf(seeds: readonly string[]): (index: number) => string {
  const repeat = (index: number): string => seeds.at(index % seeds.length)!;
  const parts = seeds.map(split).filter((part) => part !== undefined);
  const [first] = parts;
  if (seeds.length < 2 || parts.length < seeds.length || parts.some(({ prefix }) => prefix !== first!.prefix))
    return repeat;

  // Scaled integers keep `0.1, 0.2` and 64-bit ids exact.
  const decimals = parts.reduce((most, { fraction }) => Math.max(most, fraction.length), 0);
  const values = parts.map(({ whole, fraction }) => BigInt(whole + fraction.padEnd(decimals, '0')));
  const step = values[1]! - values[0]!;
  const valueAt = (index: number): bigint => values[0]! + step * BigInt(index);
  if (values.some((value, index) => value !== valueAt(index))) return repeat;

  const width = first!.whole.startsWith('0') ? first!.whole.length : 1;
  return (index) => {
    const value = valueAt(index);
    const digits = String(value < 0n ? -value : value).padStart(width + decimals, '0');
    const number = decimals > 0 ? `${digits.slice(0, -decimals)}.${digits.slice(-decimals)}` : digits;
    return `${first!.prefix}${value < 0n ? '-' : ''}${number}`;
  };
}
