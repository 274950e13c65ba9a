import { errorAt, formatLocation, show, type Fault } from '../../io/faults.ts';
import { identityOf } from '../records/compounds.ts';
import { placeOf, type TableRecord } from '../records/table-record.ts';
import type { Field, Table } from '../definitions/definitions.ts';

function findRepeats(index: readonly Field[], records: readonly TableRecord[]): Fault[] {
  const firsts = new Map<unknown, TableRecord>();
  const faults: Fault[] = [];
  for (const record of records) {
    const values = index.map(({ name }) => record.value[name]);
    if (values.includes(undefined)) continue;
    const key = identityOf(values.length === 1 ? values[0] : values);
    const first = firsts.get(key);
    if (!first) {
      firsts.set(key, record);
      continue;
    }
    const names = index.map(({ name }) => name).join('+');
    const message = `${names}: expected a unique key, found ${values.map(show).join('+')}, which is also in ${formatLocation(placeOf(first, index[0]))}.`;
    faults.push(errorAt(placeOf(record, index[0]), 'duplicate-key', message));
  }
  return faults;
}

/** Checks that each index is unique, and that a table in the mode `one` has exactly one record. */
export function checkKeys(table: Table, records: readonly TableRecord[]): Fault[] {
  if (table.mode !== 'one' || records.length === 1)
    return table.indexes.flatMap((index) => findRepeats(index, records));
  const message = `${table.fullName}: expected exactly one record, found ${records.length}.`;
  return [errorAt(records[1] ? placeOf(records[1]) : table.location, 'bad-value', message)];
}
