import { isError, type Fault, type FaultCode, type ValidatorCode } from '../../io/faults.ts';
import type { Records } from '../records/read-table.ts';
import type { PendingCheck, Value } from '../records/read-context.ts';
import type { Field, RefTarget, Table } from '../definitions/definitions.ts';
import { checkKeys } from './keys.ts';
import { checkValues, dropSettled, type CheckScope } from './values.ts';

/** A table with its records. */
export interface TableData extends Records {
  readonly table: Table;
  /** False if some of its files could not be opened. */
  readonly isComplete: boolean;
}

const VALIDATOR_CODES: readonly FaultCode[] = [
  'bad-validator',
  'unknown-validator',
  'dangling-ref',
  'out-of-range',
  'failed-validator',
  'unknown-text',
] satisfies ValidatorCode[];

export function downgradeToWarning(fault: Fault): Fault {
  return isError(fault) && VALIDATOR_CODES.includes(fault.code) ? { ...fault, severity: 'warning' } : fault;
}

export type Checker = (
  data: TableData,
  all: ReadonlyMap<Table, TableData>,
  scope: Omit<CheckScope, 'has'>,
) => Fault[];

/** What follows from the keys of a table's records. */
interface KeyFindings {
  readonly data: TableData;
  faults?: Fault[];
  readonly keys: Map<Field, Set<Value>>;
}

function haveSameKeys({ data: earlier, keys }: KeyFindings, { table, records }: TableData): boolean {
  const names = [...table.indexes.flat(), ...keys.keys()].map(({ name }) => name);
  return (
    earlier.records.length === records.length &&
    earlier.records.every(
      (record, at) =>
        record === records[at] || names.every((name) => record.value[name] === records[at]!.value[name]),
    )
  );
}

/** The checker caches the results that depend on one table only, for as long as the values behind them are unchanged. */
export function createChecker(): Checker {
  const findings = new WeakMap<Table, KeyFindings>();
  const unsettled = new WeakMap<readonly PendingCheck[], PendingCheck[]>();

  function findingsOf(data: TableData): KeyFindings {
    const known = findings.get(data.table);
    if (known?.data === data) return known;
    // Faults name cells, which may have moved.
    const isReusable = known?.faults?.length === 0 && known.data.isComplete && haveSameKeys(known, data);
    findings.set(data.table, isReusable ? { ...known, data } : { data, keys: new Map() });
    return findings.get(data.table)!;
  }

  return (data, all, given) => {
    function has({ table, field }: RefTarget, key: Value): boolean {
      const target = all.get(table)!;
      const { keys } = findingsOf(target);
      if (!keys.has(field)) keys.set(field, new Set(target.records.map(({ value }) => value[field.name])));
      // If a file of the target table could not be opened, that is reported once, and references into it are not
      // checked.
      return !target.isComplete || keys.get(field)!.has(key);
    }

    const scope = { ...given, has };
    const pendingChecks: PendingCheck[] = [];
    for (const block of data.pendingChecks) {
      if (!unsettled.has(block)) unsettled.set(block, dropSettled(block, scope));
      for (const pending of unsettled.get(block)!) pendingChecks.push(pending);
    }
    const canCheckKeys = data.isComplete || data.table.mode !== 'one';
    const keyFaults = (findingsOf(data).faults ??= canCheckKeys ? checkKeys(data.table, data.records) : []);
    return [...data.faults, ...keyFaults, ...checkValues(pendingChecks, scope)];
  };
}
