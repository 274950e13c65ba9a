import JSON5 from 'json5';
import { hasAxes, isList, isRecord } from '../../src/ui/motion/effect-data.ts';

/** A step as it is being typed, which need not be valid yet. */
export type Draft = Readonly<Record<string, unknown>>;

export interface Field {
  label: string;
  /** Where its value is in a step. */
  path: readonly [key: string, axis?: 'x' | 'y'];
  placeholder: string;
}

export const FIELDS: readonly Field[] = [
  { label: 'Move x', path: ['move', 'x'], placeholder: 'px or %' },
  { label: 'Move y', path: ['move', 'y'], placeholder: 'px or %' },
  { label: 'Scale', path: ['scale'], placeholder: 'from, to' },
  { label: 'Scale x', path: ['scale', 'x'], placeholder: 'from, to' },
  { label: 'Scale y', path: ['scale', 'y'], placeholder: 'from, to' },
  { label: 'Rotate', path: ['rotate'], placeholder: 'degrees' },
  { label: 'Fade', path: ['fade'], placeholder: '0 to 1' },
  { label: 'Duration', path: ['duration'], placeholder: 'seconds' },
  { label: 'Delay', path: ['delay'], placeholder: 'seconds' },
  { label: 'Repeat', path: ['repeat'], placeholder: 'or forever' },
];

/** False for a group of steps, which has no form. */
export function isDraft(step: unknown): step is Draft {
  return isRecord(step) && !('together' in step || 'sequence' in step);
}

export function readField(step: Draft, { path: [key, axis] }: Field): unknown {
  const value = step[key];
  if (axis) return hasAxes(value) ? value[axis] : undefined;
  return key === 'scale' && hasAxes(value) ? undefined : value;
}

export function writeField(step: Draft, { path: [key, axis] }: Field, value: unknown): Draft {
  if (!axis) return { ...step, [key]: value };
  const old = step[key];
  // A scale for both axes stays on the axis that is not being edited.
  const both = key === 'scale' ? old : undefined;
  const axes = { ...(hasAxes(old) ? old : { x: both, y: both }), [axis]: value };
  return { ...step, [key]: Object.values(axes).some((it) => it !== undefined) ? axes : undefined };
}

/** Text between commas and spaces, which may contain both inside brackets, as `calc(50% - 8px)` does. */
const WORD = /(?:\([^)]*\)?|[^\s,(])+/g;

function parseWord(word: string): unknown {
  if (Number.isFinite(Number(word))) return Number(word);
  try {
    return JSON5.parse(word);
  } catch {
    // A length such as `50%`, or a mistake that the field's check reports.
    return word;
  }
}

/** `0, 50%` is a list of keyframes. A literal such as `[0, 1]` or `{ to: 1 }` is read as in the definition. */
export function parseValue(text: string): unknown {
  const values = (/^\s*[[{]/.test(text) ? [text] : (text.match(WORD) ?? [])).map(parseWord);
  return values.length > 1 ? values : values[0];
}

export function formatValue(value: unknown): string {
  if (isList(value)) return value.map(formatValue).join(', ');
  if (value === undefined) return '';
  return typeof value === 'string' ? value : JSON5.stringify(value);
}
