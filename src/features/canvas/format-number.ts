import { formatter } from '../../shared/intl.ts';

/** Writes whole numbers in the language, except that a number below 10 keeps two significant digits. */
export function createNumberFormat(language: string | undefined): (amount: number | bigint) => string {
  const small = formatter(Intl.NumberFormat, language, { maximumSignificantDigits: 2 });
  const whole = formatter(Intl.NumberFormat, language, { maximumFractionDigits: 0 });
  // `|| 0` turns -0 into 0.
  return (amount) => (amount > -10 && amount < 10 ? small.format(amount || 0) : whole.format(amount));
}
