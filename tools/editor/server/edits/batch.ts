import { TYPE_KEYS } from '../../../tables/records/compounds.ts';
import type { Batch, CellChange, NewRecord, RecordId } from '../../protocol.ts';
import { freeKeys, primaryField } from '../records/keys.ts';
import { decline } from '../refusal.ts';
import { groupBy, type Contents } from '../snapshot.ts';
import { columnsOf } from '../views/rows.ts';
import type { Workspace } from '../workspace.ts';
import { checkKeys } from './check-keys.ts';
import { copyFormulas } from './copy-formulas.ts';
import { applyWithReferences, type Applied } from './key-writes.ts';
import { addRecords, primaryEditable, type Addition } from './structure.ts';
import { applyWrites, indexOfRecord, type Write } from './writes.ts';

function chooseKeys(contents: Contents, records: readonly NewRecord[], workspace: Workspace): Addition[] {
  const { table } = contents;
  const names = primaryField(table)?.sourceNames ?? [];
  const typed = records.map(({ cells = {} }) =>
    names.map((name) => cells[name]?.trim()).find((key) => key !== undefined),
  );
  const free = freeKeys(
    contents,
    workspace.snapshot,
    typed.filter((key) => key !== undefined),
  );
  return records.map(({ copyOf: id }, at) => {
    const copyOf = id === undefined ? undefined : contents.records[indexOfRecord(contents, id)];
    const kept =
      copyOf &&
      table.indexes.length === 0 &&
      primaryEditable(contents.editablesOf(copyOf), table).read(copyOf);
    return { copyOf, key: typed[at] || kept || free.next().value || decline('Fill in the key.') };
  });
}

/** Adds the records with their keys, and returns their ids. */
function addAll(id: string, records: readonly NewRecord[], workspace: Workspace): RecordId[] {
  const earlier = workspace.table(id);
  const additions = chooseKeys(earlier.contents, records, workspace);
  addRecords(earlier.contents, additions, workspace);
  const open = workspace.table(id);
  const { contents } = open;
  const { table, ids } = contents;
  const added = Array.from(ids.keys()).filter((index) => earlier.contents.indexOf(ids[index]!) === undefined);
  const primaryOf = (index: number) => primaryEditable(contents.editablesOf(contents.records[index]!), table);
  if (table.indexes.length > 0) checkKeys(open, added, primaryField(table)!);
  // The new records are in the order of the files, which may differ from that of the request.
  const byKey = groupBy(added.toReversed(), (index) =>
    primaryOf(index).read(contents.records[index]!).trim(),
  );
  const indexes = additions.map(
    ({ key }) => byKey.get(key.trim())?.pop() ?? decline(`${key} cannot be a key here.`),
  );
  const originals = records.map(({ copyOf }, at) => ({
    index: indexes[at]!,
    original: copyOf === undefined ? undefined : contents.indexOf(copyOf),
  }));
  copyFormulas(contents, originals, workspace);
  return indexes.map((index) => ids[index]!);
}

function toWrites(contents: Contents, changes: readonly CellChange[]): Write[] {
  return changes.flatMap(({ record, field, text }) => {
    const index = indexOfRecord(contents, record);
    const editable = contents.editablesOf(contents.records[index]!).get(field);
    if (editable) return { contents, index, editable, text };
    // A pasted block has blanks in the columns that a record's subtype lacks.
    const isColumn = columnsOf(contents).some(({ id }) => id === field);
    return isColumn && text === '' ? [] : decline(`This record has no field ${field}.`);
  });
}

export function applyBatch(batch: Batch, workspace: Workspace): Applied & { added: RecordId[] } {
  const { table, additions = [], overwritesFormulas } = batch;
  const added = additions.length > 0 ? addAll(table, additions, workspace) : [];
  const keyNames = primaryField(workspace.table(table).contents.table)?.sourceNames ?? [];
  const changes = [
    ...(batch.changes ?? []),
    ...additions.flatMap(({ cells = {} }, at) =>
      Object.entries(cells).flatMap(([field, text]) =>
        keyNames.includes(field) ? [] : { record: added[at]!, field, text },
      ),
    ),
  ];
  // Subtypes are set first, since they decide which other fields a record has.
  const isSubtype = ({ field }: CellChange): boolean => TYPE_KEYS.includes(field.split('.').at(-1)!);
  const plan = (some: readonly CellChange[]): Write[] => toWrites(workspace.table(table).contents, some);
  const subtypes = applyWrites(plan(changes.filter(isSubtype)), workspace, overwritesFormulas);
  const others = plan(changes.filter((change) => !isSubtype(change)));
  return { added, ...applyWithReferences(others, workspace, overwritesFormulas, subtypes) };
}
