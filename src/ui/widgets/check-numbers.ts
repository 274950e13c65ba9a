import { HudError, quote } from '../../shared/hud-error.ts';

/** Throws unless each of a widget's numbers is finite and at least `least`, or is left out. */
export function checkNumbers(
  widget: string,
  numbers: Record<string, number | undefined>,
  least = -Infinity,
): void {
  for (const [name, value] of Object.entries(numbers)) {
    if (value === undefined || (Number.isFinite(value) && value >= least)) continue;
    const needed = least === -Infinity ? 'a finite number' : `a number of at least ${least}`;
    throw new HudError('invalid-option', `${widget} needs ${needed} as ${name}, not ${quote(value)}.`);
  }
}
