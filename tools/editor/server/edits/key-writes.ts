import { indexBy, isPartOfKey, writtenValue } from '../records/keys.ts';
import { createReferenceFinder } from '../records/references.ts';
import { Refusal } from '../refusal.ts';
import { groupBy } from '../snapshot.ts';
import type { Workspace } from '../workspace.ts';
import { planRenames, renameKeys, type Renames } from './rename.ts';
import { applyWrites, effectiveWrites, type Write } from './writes.ts';

// A paste, fill or replace over keys is a rename only if it can mean nothing else. Swapped or shifted keys may be rows in
// another order, and a key that changes together with other cells may be another record.

export interface Applied {
  /** Those that changed something, without the references. */
  readonly writes: readonly Write[];
  /** Says what happened to the references, if there are any. */
  readonly message?: string;
}

const NOT_RENAMED =
  'References to the old keys were not changed. They follow only if an edit changes nothing but keys, to valid ones that the table did not have.';

/** Undefined unless each key is valid, and new to the table. */
function planIfUnambiguous(keys: readonly Write[], workspace: Workspace): Renames | undefined {
  const { contents, editable } = keys[0]!;
  const field = editable.field!;
  const taken = indexBy(contents, field);
  const mayBeNew = (write: Write): boolean =>
    write.editable.field === field &&
    write.text !== '' &&
    (taken.get(write.text) ?? write.index) === write.index;
  if (!keys.every(mayBeNew)) return undefined;
  try {
    const renames = planRenames(keys, workspace);
    // A key that the table has may be written another way, such as `01`.
    const isNew = Array.from(renames.values()).every(
      ({ newValue }) => !taken.has(writtenValue(newValue, field)),
    );
    return isNew ? renames : undefined;
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

function areReferredTo(keys: readonly Write[], { snapshot }: Workspace): boolean {
  return Array.from(groupBy(keys, ({ editable }) => editable.field!)).some(([field, own]) => {
    const { contents } = own[0]!;
    const values = new Set(own.map(({ index }) => contents.records[index]!.value[field.name]));
    return Array.from(snapshot.tables.values()).some(({ contents: from }) => {
      const find = createReferenceFinder(from, { contents, field });
      return find && from.records.some((record) => find(record).some(({ value }) => values.has(value)));
    });
  });
}

/** Applies writes to one table. `earlier` holds those that the same edit has already applied. */
export function applyWithReferences(
  planned: readonly Write[],
  workspace: Workspace,
  overwritesFormulas = false,
  earlier: readonly Write[] = [],
): Applied {
  const own = effectiveWrites(planned).flatMap(({ writes }) => writes);
  const writes = [...earlier, ...own];
  const keys = own
    .filter(({ editable, contents }) => isPartOfKey(editable, contents.table))
    .map((write) => ({ ...write, text: write.text.trim() }));
  const renames = keys.length > 0 && keys.length === writes.length && planIfUnambiguous(keys, workspace);
  if (renames) return { writes, message: renameKeys(keys, renames, workspace, overwritesFormulas) };
  const message = areReferredTo(keys, workspace) ? NOT_RENAMED : undefined;
  applyWrites(own, workspace, overwritesFormulas);
  return { writes, message };
}
