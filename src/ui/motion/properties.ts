import { hasAxes, isList, STYLES, type EffectStep, type EffectValues } from './effect-data.ts';

export type Value = number | string;

/** `null` is the value before it. */
export type Keyframes = readonly (Value | null)[];

export const isTransform = (key: string): boolean => /^([xyz]$|scale|rotate|skew)/.test(key);

/** Undefined for a property such as `color`, where only the element's CSS knows. */
export const restOf = (key: string): number | undefined =>
  /^(scale|opacity)/.test(key) ? 1 : isTransform(key) ? 0 : undefined;

/** What a step changes, under Framer Motion's names. */
export function changesOf({ move, scale, fade, ...others }: EffectStep): [key: string, Keyframes][] {
  const scales = hasAxes(scale) ? { scaleX: scale.x, scaleY: scale.y } : { scale };
  return Object.entries({ ...move, ...scales, opacity: fade, ...others })
    .filter(([key]) => restOf(key) !== undefined || STYLES.includes(key as 'color') || key.startsWith('--'))
    .filter(([, values]) => values !== undefined)
    .map(([key, values]) => [key, keyframesOf(values as EffectValues<Value>)]);
}

function keyframesOf(values: EffectValues<Value>): Keyframes {
  if (!isList(values)) return typeof values === 'object' ? [values.from ?? null, values.to] : [null, values];
  let last: Value | null = null;
  return values.map((value) => (last = value ?? last));
}

/** The amount of each unit in `20`, `'2rem'` or `'calc(50% - 8px)'`. A number is in `plainUnit`. */
export function termsOf(value: Value, plainUnit: string): Record<string, number> {
  if (typeof value === 'number') return { [plainUnit]: value };
  const terms: Record<string, number> = {};
  for (const [, sign, amount, unit = ''] of value.matchAll(/(- )?(-?[\d.]+)([a-z%]+)/g))
    terms[unit] = (terms[unit] ?? 0) + Number(amount) * (sign ? -1 : 1);
  return terms;
}

/** Framer Motion mixes only values of one form, so a transform in several units becomes `calc()` sums. */
export function commonUnit(key: string, values: Keyframes): (value: Value) => Value {
  if (!isTransform(key) || !values.some((value) => typeof value === 'string')) return (value) => value;
  const plain = key.length === 1 ? 'px' : 'deg';
  const all = values.flatMap((value) => Object.entries(termsOf(value ?? 0, plain)));
  const units = [...new Set(all.flatMap(([unit, amount]) => (amount ? unit : [])))].sort();
  return (value) => {
    const terms = termsOf(value, plain);
    if (units.every((unit) => unit === plain)) return terms[plain] ?? 0;
    const sum = units.map((unit) => `${terms[unit] ?? 0}${unit}`).join(' + ');
    return units.length > 1 ? `calc(${sum})` : sum;
  };
}
