import type { Chart, FieldId, Query, RecordId } from '../../protocol.ts';
import { valueIn } from '../records/editable.ts';
import { keyOf } from '../records/keys.ts';
import type { Contents, OpenTable } from '../snapshot.ts';
import type { Workspace } from '../workspace.ts';
import { isEdited, isMissing, numberOf, savedRecord } from './cells.ts';
import { compareNumbers, compareTexts, createFilter } from './filter.ts';
import { editableAt } from './problems.ts';

const MAX_KEPT_QUERIES = 32;
const MAX_POINTS = 1000;

function createSelector(open: OpenTable, query: Query, workspace: Workspace): (index: number) => boolean {
  const { contents, faultsByRecord } = open;
  const { filter = '', only, onlyIn } = query;
  const matches = createFilter(filter, contents, workspace.snapshot);
  const isWanted = (field: FieldId | undefined): boolean => onlyIn === undefined || field === onlyIn;

  function qualifies(index: number): boolean {
    const record = contents.records[index]!;
    if (only === 'problems')
      return (
        faultsByRecord.get(index)?.some((fault) => isWanted(editableAt(fault, record, contents)?.id)) ?? false
      );
    const saved = savedRecord(contents, index, workspace);
    if (only === 'edited' && saved?.record === record) return false;
    return Array.from(contents.editablesOf(record).values()).some(
      (editable) =>
        isWanted(editable.id) &&
        (only === 'edited' ? isEdited(record, editable, saved) : isMissing(contents, record, editable.id)),
    );
  }
  return (index) => (!only || qualifies(index)) && matches(contents.records[index]!);
}

/** Numbers, dates and enums sort by value, and before texts. Blanks come last in either direction. */
function sortIndexes(indexes: number[], contents: Contents, sort: NonNullable<Query['sort']>): number[] {
  const comparers = sort.map(({ field, isDescending }) => {
    const keys: (number | bigint | string | undefined)[] = [];
    for (const index of indexes) {
      const record = contents.records[index]!;
      const editable = contents.editablesOf(record).get(field);
      const value = editable && (numberOf(record, editable) ?? valueIn(record, editable));
      const isNumber = typeof value === 'number' || typeof value === 'bigint';
      keys[index] = isNumber
        ? value
        : typeof value === 'boolean'
          ? Number(value)
          : editable?.read(record) || undefined;
    }
    return (first: number, second: number): number => {
      const [a, b] = [keys[first], keys[second]];
      if (a === undefined || b === undefined) return Number(a === undefined) - Number(b === undefined);
      const order =
        typeof a === 'string'
          ? typeof b === 'string'
            ? compareTexts(a, b)
            : 1
          : typeof b === 'string'
            ? -1
            : compareNumbers(a, b);
      return isDescending ? -order : order;
    };
  });
  return indexes.sort((a, b) => comparers.reduce((order, compare) => order || compare(a, b), 0));
}

/** The records of a query, in order. It throws a `FilterError` for a filter that cannot be used. */
export type Lister = (query: Query) => readonly RecordId[];

export function createLister(workspace: Workspace): Lister {
  /** `all` holds the ids that the table had when `listed` was last brought up to date. */
  const results = new Map<string, { all: Pick<Contents, 'ids' | 'indexOf'>; listed: readonly RecordId[] }>();

  function run(open: OpenTable, query: Query): RecordId[] {
    const { contents } = open;
    const indexes = Array.from(contents.records.keys()).filter(createSelector(open, query, workspace));
    return sortIndexes(indexes, contents, query.sort ?? []).map((index) => contents.ids[index]!);
  }

  /** Drops the records that are gone. Adds the new ones that match, and those that the user added. */
  function update(
    open: OpenTable,
    query: Query,
    known: NonNullable<ReturnType<typeof results.get>>,
  ): RecordId[] {
    const { contents } = open;
    const selects = createSelector(open, query, workspace);
    const added = contents.ids.filter(
      (id, index) =>
        known.all.indexOf(id) === undefined && (selects(index) || !savedRecord(contents, index, workspace)),
    );
    const listed = [...known.listed.filter((id) => contents.indexOf(id) !== undefined), ...added];
    return query.sort?.length ? listed : listed.sort((a, b) => contents.indexOf(a)! - contents.indexOf(b)!);
  }

  return (query) => {
    const { table, filter = '', sort = [], only, onlyIn, stamp } = query;
    const open = workspace.table(table);
    const { ids, indexOf } = open.contents;
    if (filter.trim() === '' && sort.length === 0 && !only) return ids;
    const name = JSON.stringify([table, filter, sort, only, onlyIn, stamp]);
    const known = results.get(name);
    const listed = !known
      ? run(open, query)
      : known.all.ids === ids
        ? known.listed
        : update(open, query, known);
    // A map keeps the order of insertion, so its first entry is the one that was used longest ago.
    results.delete(name);
    results.set(name, { all: { ids, indexOf }, listed });
    if (results.size > MAX_KEPT_QUERIES) results.delete(results.keys().next().value!);
    return listed;
  };
}

export function viewChart(contents: Contents, listed: readonly RecordId[], field: FieldId): Chart {
  const numbers: { position: number; index: number; value: number }[] = [];
  listed.forEach((id, position) => {
    const index = contents.indexOf(id)!;
    const record = contents.records[index]!;
    const editable = contents.editablesOf(record).get(field);
    const value = editable && numberOf(record, editable);
    if (value !== undefined && Number.isFinite(Number(value)))
      numbers.push({ position, index, value: Number(value) });
  });
  const count = numbers.length;
  const runLength = count <= MAX_POINTS ? 1 : Math.ceil((2 * count) / MAX_POINTS);
  const extremes = Array.from({ length: Math.ceil(count / runLength) }, (_, at) => {
    const run = numbers.slice(at * runLength, (at + 1) * runLength);
    const byValue = run.toSorted((a, b) => a.value - b.value);
    return run.filter((each) => each === byValue[0] || each === byValue.at(-1));
  });
  const sorted = Float64Array.from(numbers, ({ value }) => value).sort();
  const at = (position: number): number => sorted[position] ?? 0;
  return {
    points: extremes.flat().map(({ index, ...point }) => ({
      ...point,
      record: contents.ids[index]!,
      key: keyOf(contents, index),
    })),
    count,
    min: at(0),
    max: at(count - 1),
    mean: sorted.reduce((sum, value) => sum + value, 0) / (count || 1),
    median: (at((count - 1) >> 1) + at(count >> 1)) / 2,
  };
}
