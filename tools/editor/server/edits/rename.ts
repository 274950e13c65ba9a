import { isDeepStrictEqual } from 'node:util';
import { splice } from '../../../io/splice.ts';
import { isScalar, refTargets } from '../../../tables/definitions/definitions.ts';
import type { Value } from '../../../tables/records/read-context.ts';
import type { TableRecord } from '../../../tables/records/table-record.ts';
import type { Editable } from '../records/editable.ts';
import { indexBy, keyOf, writtenValue } from '../records/keys.ts';
import { TEXT_KEY } from '../records/locale-tables.ts';
import { createReferenceFinder, mayRefer, type Target } from '../records/references.ts';
import { decline } from '../refusal.ts';
import { groupBy, type Contents } from '../snapshot.ts';
import { escapeRegExp } from '../views/filter.ts';
import type { Workspace } from '../workspace.ts';
import { checkKeys } from './check-keys.ts';
import { countOf } from '../../count.ts';
import { applyWrites, type Write } from './writes.ts';

// A reference may be one of many values in a cell, as in `1,5|2,1`, and only the readers know which. So each place that
// looks like the old key is tried, and is changed only if that turns a reference to the old key into one to the new key.

interface Rename {
  readonly oldValue: Value;
  readonly newValue: Value;
  /** The new key as it is to be written. */
  readonly key: string;
}

/** By the old value. No new value is also an old one. */
export type Renames = ReadonlyMap<Value, Rename>;

/** A part of a value's text that may be an old key. */
interface Spot {
  readonly rename: Rename;
  readonly editable: Editable;
  readonly from: number;
  readonly to: number;
}

/** A record that refers to an old key. Its index stays valid, since a rename moves no record. */
interface Referrer {
  readonly table: string;
  readonly index: number;
  /** The keys that it must refer to afterwards, in order. */
  readonly goal: readonly Value[];
  /** How many of its references hold an old key. */
  readonly count: number;
  readonly untried: Spot[];
  readonly chosen: Spot[];
  keysNow(): Value[];
}

function findSpots(
  contents: Contents,
  record: TableRecord,
  target: Target,
  rename: Rename,
): { alike: Spot[]; others: Spot[] } {
  const { oldValue } = rename;
  const written = escapeRegExp(writtenValue(oldValue, target.field));
  const pattern = new RegExp(String.raw`(?<![\p{L}\p{N}])${written}(?![\p{L}\p{N}])`, 'gu');
  const [alike, others]: [Spot[], Spot[]] = [[], []];
  for (const editable of contents.editablesOf(record).values()) {
    const { type } = editable;
    if (contents.missing ? editable.id === TEXT_KEY : !type || !mayRefer(type, target)) continue;
    const text = editable.read(record);
    const found = Array.from(text.matchAll(pattern), ({ index, 0: { length } }) => ({
      rename,
      editable,
      from: index,
      to: index + length,
    }));
    const isWhole = !contents.missing && isScalar(type!);
    if (!isWhole || text.trim() === writtenValue(oldValue, target.field)) alike.push(...found);
    // The key may be written another way, as an alias or a constant.
    else if (text.trim() !== '') others.push({ rename, editable, from: 0, to: text.length });
  }
  return { alike, others };
}

function findReferrers(target: Target, renames: Renames, workspace: Workspace): Referrer[] {
  const { tables, closed } = workspace.snapshot;
  const hidden = closed.find((table) => createReferenceFinder({ table }, target));
  if (hidden)
    decline(
      `${hidden.fullName} may refer to this key, but is not open. Start the editor without --only and --target.`,
    );

  return Array.from(tables).flatMap(([table, { contents }]) => {
    const find = createReferenceFinder(contents, target);
    if (!find) return [];
    if (!contents.isComplete || (workspace.hidesRecords && !contents.missing))
      decline(`${contents.table.fullName} may refer to this key, but not all of its records are open.`);
    return contents.records.flatMap((record, index): Referrer | [] => {
      const references = find(record);
      const old = references.filter(({ value }) => renames.has(value));
      if (old.length === 0) return [];
      const rival = old
        .flatMap(({ type, value }) => refTargets(type).map((each) => ({ ...each, value })))
        .find(({ table: other, field, value }) => {
          const others = other !== target.contents.table && tables.get(other.output)?.contents;
          return others && indexBy(others, field).has(writtenValue(value, field));
        });
      if (rival)
        decline(
          `${contents.table.fullName} may mean the same key of ${rival.table.fullName}, so nothing was renamed.`,
        );
      const spots = Array.from(
        groupBy(old, ({ value }) => value),
        ([value, { length }]) => {
          const { alike, others } = findSpots(contents, record, target, renames.get(value)!);
          return alike.length === length
            ? { chosen: alike, untried: [] }
            : { chosen: [], untried: [...alike, ...others] };
        },
      );
      return {
        table,
        index,
        goal: references.map(({ value }) => renames.get(value)?.newValue ?? value),
        count: old.length,
        untried: spots.flatMap(({ untried }) => untried),
        chosen: spots.flatMap(({ chosen }) => chosen),
        keysNow: () => find(workspace.table(table).contents.records[index]!).map(({ value }) => value),
      };
    });
  });
}

function writesFor({ table, index }: Referrer, spots: readonly Spot[], workspace: Workspace): Write[] {
  const { contents } = workspace.table(table);
  return Array.from(
    groupBy(spots, ({ editable }) => editable),
    ([editable, own]) => {
      const text = own
        .toSorted((a, b) => b.from - a.from)
        .reduce(
          (rest, { from, to, rename }) => splice(rest, from, to, rename.key),
          editable.read(contents.records[index]!),
        );
      return { contents, index, editable, text };
    },
  );
}

/** Tries one spot of every record at a time, so that the number of compilations does not grow with the records. */
function chooseSpots(referrers: readonly Referrer[], workspace: Workspace): void {
  for (;;) {
    const trials = referrers
      .filter(({ chosen, count, untried }) => chosen.length < count && untried.length > 0)
      .map((referrer) => ({ referrer, spot: referrer.untried.shift()!, before: referrer.keysNow() }));
    if (trials.length === 0) return;
    workspace.tryOut(() => {
      applyWrites(
        trials.flatMap(({ referrer, spot }) => writesFor(referrer, [spot], workspace)),
        workspace,
        true,
      );
      for (const { referrer, spot, before } of trials) {
        const { oldValue, newValue } = spot.rename;
        if (referrer.keysNow().some((value, at) => value === newValue && before[at] === oldValue))
          referrer.chosen.push(spot);
      }
    });
  }
}

/** The same key in the other locale sheets, as when each language has its own file. */
function sameTexts(target: Target, { oldValue, key }: Rename, { snapshot }: Workspace): Write[] {
  return Array.from(snapshot.tables.values()).flatMap(({ contents }) => {
    if (!contents.missing || !target.contents.missing || contents === target.contents) return [];
    const keys = indexBy(contents, contents.table.indexes[0]![0]!);
    if (keys.has(key)) decline(`${contents.table.name} already has this key.`);
    const index = keys.get(oldValue as string);
    if (index === undefined) return [];
    return {
      contents,
      index,
      editable: contents.editablesOf(contents.records[index]!).get(TEXT_KEY)!,
      text: key,
    };
  });
}

/** What writes to one key field of a table would rename. Refuses keys that are invalid or taken. */
export function planRenames(own: readonly Write[], workspace: Workspace): Renames {
  const { contents, editable } = own[0]!;
  const field = editable.field!;
  const { records } = workspace.tryOut(() => {
    applyWrites(own, workspace, true);
    const open = workspace.table(contents.table.output);
    checkKeys(
      open,
      own.map(({ index }) => index),
      field,
    );
    return open.contents;
  });
  const owners = groupBy(contents.records, ({ value }) => value[field.name]);
  const renames = new Map<Value, Rename>();
  for (const { index, text: key } of own) {
    const [oldValue, newValue] = [contents.records, records].map((each) => each[index]!.value[field.name]);
    // References to a repeated key stay with the other record that has it.
    if (oldValue !== undefined && oldValue !== newValue && owners.get(oldValue)!.length === 1)
      renames.set(oldValue, { oldValue, newValue, key });
  }
  return renames;
}

/** Changes keys and all that refer to them. Returns a message if any reference changed. */
export function renameKeys(
  own: readonly Write[],
  renames: Renames,
  workspace: Workspace,
  overwritesFormulas = false,
): string | undefined {
  const { contents, editable } = own[0]!;

  // The key of a record that refers to this one may be referred to in turn.
  const targets: Target[] = renames.size > 0 ? [{ contents, field: editable.field! }] : [];
  const referrers: Referrer[] = [];
  for (const target of targets) {
    const found = findReferrers(target, renames, workspace);
    chooseSpots(found, workspace);
    for (const referrer of found) {
      referrers.push(referrer);
      const from = workspace.table(referrer.table).contents;
      for (const {
        editable: { field: changed, path },
      } of referrer.chosen) {
        const isKey = path?.length === 1 && from.table.indexes.flat().includes(changed!);
        if (isKey && !targets.some((each) => each.contents === from && each.field === changed))
          targets.push({ contents: from, field: changed! });
      }
    }
  }
  const byRecord = groupBy(referrers, ({ table, index: at }) => `${at} ${table}`);
  const writes = Array.from(byRecord.values()).flatMap((same) =>
    writesFor(
      same[0]!,
      same.flatMap(({ chosen }) => chosen),
      workspace,
    ),
  );
  const others = Array.from(renames.values()).flatMap((rename) => sameTexts(targets[0]!, rename, workspace));
  applyWrites([...own, ...others, ...writes], workspace, overwritesFormulas);

  const failed = referrers.find(({ keysNow, goal }) => !isDeepStrictEqual(keysNow(), goal));
  if (!failed)
    return byRecord.size > 0
      ? `Also changed the references in ${countOf(byRecord.size, 'record')}.`
      : undefined;
  const { contents: from } = workspace.table(failed.table);
  return decline(
    `${keyOf(from, failed.index)} in ${from.table.name} would not refer to the new key, so nothing was renamed.`,
  );
}
