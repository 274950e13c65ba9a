import { errorAt, show, warningAt, type Fault, type ValidatorCode } from '../../io/faults.ts';
import { findRepeated, identityOf } from '../records/compounds.ts';
import type { PendingCheck, Struct, Value } from '../records/read-context.ts';
import type { Interval, RefTarget, Type, Validator } from '../definitions/definitions.ts';
import { assetExists } from './paths.ts';

export interface CheckScope {
  /** Whether a record has this key. */
  has(target: RefTarget, key: Value): boolean;
  /** Without it, `path` validators check nothing and give a warning. */
  readonly assetFolder?: string;
  /** Without it, `text` fields are not checked. */
  readonly textKeys?: ReadonlySet<string>;
}

const CODES: Partial<Record<Validator['kind'], ValidatorCode>> = {
  ref: 'dangling-ref',
  range: 'out-of-range',
  size: 'out-of-range',
};

const isDefault = (value: Value): boolean => !value || (Array.isArray(value) && value.length === 0);

function isWithin(
  value: number | bigint,
  { min = -Infinity, max = Infinity, excludesMin, excludesMax }: Interval,
): boolean {
  return (excludesMin ? value > min : value >= min) && (excludesMax ? value < max : value <= max);
}

/** What was expected and what was found, or undefined if the value passes. */
function findViolation(
  validator: Validator,
  { value, isBlank }: PendingCheck,
  scope: CheckScope,
): string | undefined {
  const describe = (found: Value): string =>
    `${isBlank ? 'a blank, which is ' : ''}${show(identityOf(found))}`;
  const unless = (passes: boolean, expected: () => string, found: Value = value): string | undefined =>
    passes ? undefined : `expected ${expected()}, found ${describe(found)}.`;
  if ('allowsDefault' in validator && validator.allowsDefault && isDefault(value)) return undefined;

  switch (validator.kind) {
    case 'ref': {
      const { targets } = validator;
      if (targets.some((target) => scope.has(target, value))) return undefined;
      const advice = isDefault(value) ? ' To allow a blank, put "?" after the table’s name.' : '';
      return `expected a key of ${targets.map(({ table }) => table.fullName).join(' or ')}, found ${describe(value)}.${advice}`;
    }
    case 'range':
      return unless(isWithin(value as number, validator.interval), () => `a value in ${validator.text}`);
    case 'size': {
      const { length } = value as Value[];
      return unless(
        isWithin(length, validator.interval),
        () => `a count of items in ${validator.text}`,
        length,
      );
    }
    case 'set':
      return unless(validator.values.has(`${value as string}`), () => `a value in ${validator.text}`);
    case 'regex':
      return unless(validator.pattern.test(value as string), () => `a match for ${validator.text}`);
    case 'index': {
      const repeated = findRepeated((value as (Struct | undefined)[]).map((item) => item?.[validator.field]));
      return unless(repeated === undefined, () => `each ${validator.field} only once`, repeated);
    }
    case 'path': {
      const { assetFolder } = scope;
      const exists =
        assetFolder === undefined ||
        assetExists(assetFolder, validator.style, validator.pattern, value as string);
      return unless(exists, () => `a file under ${assetFolder} by ${validator.text}`);
    }
    case 'not-default':
      return unless(!isDefault(value), () => 'something other than the default');
  }
}

const needsScope = ({ kind, validators }: Type): boolean =>
  kind === 'text' || validators.some((validator) => validator.kind === 'ref' || validator.kind === 'path');

/** Leaves out the values that pass whatever other tables and files hold. Those need no check while they stay the same. */
export function dropSettled(pendingChecks: readonly PendingCheck[], scope: CheckScope): PendingCheck[] {
  return pendingChecks.filter(
    (pending) =>
      needsScope(pending.type) ||
      pending.type.validators.some((validator) => findViolation(validator, pending, scope)),
  );
}

/** Runs the validators, and looks up the keys of `text` fields. */
export function checkValues(pendingChecks: readonly PendingCheck[], scope: CheckScope): Fault[] {
  const faults: Fault[] = [];
  const unchecked = new Set<Validator>();
  for (const pending of pendingChecks) {
    const { type, value, field, location } = pending;
    for (const validator of type.validators) {
      if (validator.kind === 'path' && scope.assetFolder === undefined && !unchecked.has(validator)) {
        unchecked.add(validator);
        const message = `${field}: ${validator.text} checks nothing, since it has no folder to look in. Pass -x pathValidator.rootDir=FOLDER.`;
        faults.push(warningAt(location, 'ignored', message));
      }
      const problem = findViolation(validator, pending, scope);
      if (problem)
        faults.push(errorAt(location, CODES[validator.kind] ?? 'failed-validator', `${field}: ${problem}`));
    }
    if (type.kind === 'text' && value && scope.textKeys?.has(value as string) === false) {
      faults.push(
        errorAt(location, 'unknown-text', `${field}: expected the key of a text, found ${show(value)}.`),
      );
    }
  }
  return faults;
}
