import { show } from '../../io/faults.ts';
import type { Difference } from './diff.ts';

const SIGNS = { added: '+', removed: '-', changed: '~', reordered: '~' };

/** Such as `~ id=3, price: "10" -> "12"`. Values are given in full, since two long texts may differ only at the end. */
export function describeDifference(difference: Difference): string {
  const { kind, subject, sheet, record, field, old, values } = difference;
  const sign = SIGNS[kind];
  if (kind === 'reordered') return `${sign} the order of the ${subject}s`;
  const change = `${JSON.stringify(old)} -> ${JSON.stringify(difference.new)}`;
  if (subject === 'sheet' && kind === 'changed') return `${sign} sheet: ${change}`;
  if (subject === 'sheet') return `${sign} ${sheet === undefined ? 'file' : `sheet ${show(sheet)}`}`;
  if (subject === 'column') return `${sign} column ${show(field)}`;
  if (!values) return `${sign} ${record}, ${field}: ${change}`;
  const cells = Object.entries(values).map(([name, value]) => `${name} ${JSON.stringify(value)}`);
  return `${sign} ${record}: ${cells.join(', ')}`;
}
