import { hashOf } from '../../../io/hash.ts';
import type { Field, Table } from '../../../tables/definitions/definitions.ts';
import { identityOf } from '../../../tables/records/compounds.ts';
import type { TableRecord } from '../../../tables/records/table-record.ts';
import type { RecordId } from '../../protocol.ts';

// Gives each record an id, and follows it from one version of a table to the next. A new id comes from the record's
// key or content, so that the next run of the editor gives the record the same one.

export interface Identities {
  /** By the index of the record. */
  readonly ids: readonly RecordId[];
  indexOf(id: RecordId): number | undefined;
}

interface Version {
  readonly table: Table;
  readonly records: readonly TableRecord[];
}

/** What tells a record from the others. Undefined if it has no such thing. */
type Trait = (record: TableRecord) => unknown;

/** The fields that name a record: its key, or else its first field. */
export const namingFields = ({ indexes, type }: Table): readonly Field[] =>
  indexes[0] ?? type.bean.fields.slice(0, 1);

/** An edit elsewhere leaves this object in place. */
const sourceOf: Trait = (record) =>
  'tree' in record ? record.tree : record.grid.sheet.rows[record.rows[0]!];

const contentOf = ({ value }: TableRecord): string => identityOf(value) as string;

/** The key of each record as text. Undefined where it is faulty or repeated. */
function uniqueKeys({ table, records }: Version): Map<TableRecord, string> {
  const names = table.mode === 'one' ? [] : namingFields(table).map(({ name }) => name);
  const owners = new Map<string, TableRecord | undefined>();
  for (const record of records) {
    const parts = names.map((name) => identityOf(record.value[name]));
    const key = parts.join('+') || 'only';
    if (!parts.includes(undefined)) owners.set(key, owners.has(key) ? undefined : record);
  }
  const keys = new Map<TableRecord, string>();
  for (const [key, record] of owners) if (record) keys.set(record, key);
  return keys;
}

function withIndex(ids: readonly RecordId[]): Identities {
  let indexes: Map<RecordId, number> | undefined;
  return { ids, indexOf: (id) => (indexes ??= new Map(ids.map((each, index) => [each, index]))).get(id) };
}

/** How many records at the start, and how many at the end, come from the same rows or JSON objects in both lists. */
function countUnchanged(a: readonly TableRecord[], b: readonly TableRecord[]): [head: number, tail: number] {
  const shortest = Math.min(a.length, b.length);
  let [head, tail] = [0, 0];
  while (head < shortest && sourceOf(a[head]!) === sourceOf(b[head]!)) head++;
  while (head + tail < shortest && sourceOf(a.at(-1 - tail)!) === sourceOf(b.at(-1 - tail)!)) tail++;
  return [head, tail];
}

/** The keys are listed only if one is asked for. */
function keyTrait(version: Version): (record: TableRecord) => string | undefined {
  let keys: Map<TableRecord, string> | undefined;
  return (record) => (keys ??= uniqueKeys(version)).get(record);
}

export function identify(next: Version, earlier?: Version & Identities): Identities {
  const [head, tail] = countUnchanged(next.records, earlier?.records ?? []);
  const changed = next.records.slice(head, next.records.length - tail);
  const ids: (RecordId | undefined)[] = changed.map(() => undefined);
  const taken = new Set<RecordId>();
  const keyOf = keyTrait(next);

  /** Pairs the records that have no id yet with the earlier ones that have the same trait, in order. */
  function match({ records, ids: earlierIds }: Version & Identities, before: Trait, after: Trait): void {
    const waiting = new Map<unknown, RecordId[]>();
    for (let index = records.length - tail - 1; index >= head; index--) {
      const trait = taken.has(earlierIds[index]!) ? undefined : before(records[index]!);
      if (trait === undefined) continue;
      if (waiting.has(trait)) waiting.get(trait)!.push(earlierIds[index]!);
      else waiting.set(trait, [earlierIds[index]!]);
    }
    if (waiting.size === 0) return;
    changed.forEach((record, index) => {
      const id = ids[index] === undefined ? waiting.get(after(record))?.pop() : undefined;
      if (id !== undefined) taken.add((ids[index] = id));
    });
  }

  if (earlier) {
    match(earlier, sourceOf, sourceOf);
    match(earlier, keyTrait(earlier), keyOf);
    match(earlier, contentOf, contentOf);
  }

  const repeats = new Map<string, number>();
  // The id of a record that has just gone is not given to another, which would then get the edits meant for it.
  const isFree = (id: RecordId): boolean => !taken.has(id) && earlier?.indexOf(id) === undefined;
  function newId(record: TableRecord): RecordId {
    let id = keyOf(record);
    const stem = id !== undefined && isFree(id) ? '' : `~${hashOf(contentOf(record))}`;
    while (id === undefined || !isFree(id)) {
      repeats.set(stem, (repeats.get(stem) ?? 0) + 1);
      id = `${stem}~${repeats.get(stem)}`;
    }
    taken.add(id);
    return id;
  }
  const known = earlier?.ids ?? [];
  return withIndex(
    known.slice(0, head).concat(
      ids.map((id, index) => id ?? newId(changed[index]!)),
      known.slice(known.length - tail),
    ),
  );
}
