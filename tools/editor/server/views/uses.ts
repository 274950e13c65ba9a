import type { Uses } from '../../protocol.ts';
import { createReferenceFinder, targetsIn } from '../records/references.ts';
import type { Contents } from '../snapshot.ts';
import type { Workspace } from '../workspace.ts';
import { summaryOf } from './cells.ts';

const MAX_USES = 100;

/** The other records that refer to one of these. */
export function viewUses(contents: Contents, indexes: readonly number[], workspace: Workspace): Uses {
  const own = new Set(indexes);
  const targets = targetsIn(contents).map((target) => ({
    target,
    keys: new Set(indexes.map((index) => contents.records[index]!.value[target.field.name])),
  }));
  const found = Array.from(workspace.snapshot.tables.values()).flatMap(({ contents: from }) => {
    const finders = targets.flatMap(({ target, keys }) => {
      const findIn = createReferenceFinder(from, target);
      return findIn ? { findIn, keys } : [];
    });
    if (finders.length === 0) return [];
    return from.records.flatMap((record, index) => {
      const references = finders.flatMap(({ findIn, keys }) =>
        findIn(record).filter(({ value }) => keys.has(value)),
      );
      return references.length === 0 || (from === contents && own.has(index))
        ? []
        : { from, index, references };
    });
  });
  return {
    total: found.length,
    uses: found.slice(0, MAX_USES).map(({ from, index, references }) => ({
      ...summaryOf(from, index, workspace),
      table: from.table.output,
      fields: Array.from(new Set(references.map(({ field }) => field))),
    })),
  };
}
