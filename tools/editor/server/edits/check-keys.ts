import { isError, type FaultCode } from '../../../io/faults.ts';
import type { Field } from '../../../tables/definitions/definitions.ts';
import { decline } from '../refusal.ts';
import { groupBy, type OpenTable } from '../snapshot.ts';
import { editableAt } from '../views/problems.ts';

const ACCEPTED: readonly FaultCode[] = ['dangling-ref', 'duplicate-key'];

/** Refuses keys that are invalid or taken. A key that refers to a record which is yet to be added is accepted. */
export function checkKeys(
  { contents, faultsByRecord }: OpenTable,
  indexes: readonly number[],
  field: Field,
): void {
  const { records, table } = contents;
  const mustBeUnique = table.indexes.some((index) => index.length === 1 && index[0] === field);
  const byKey = groupBy(mustBeUnique ? records : [], ({ value }) => value[field.name]);
  for (const index of indexes) {
    const record = records[index]!;
    const key = record.value[field.name];
    if (key !== undefined && (byKey.get(key)?.length ?? 0) > 1) decline('Another record has this key.');
    const fault = faultsByRecord
      .get(index)
      ?.find(
        (each) =>
          isError(each) &&
          !ACCEPTED.includes(each.code) &&
          editableAt(each, record, contents)?.field === field,
      );
    if (fault) decline(fault.message);
  }
}
