import { contentOf, type Block, type Outline } from './outline.ts';
import { VERSIONS, type Track, type Version, type Versions } from './tracks.ts';

const KEY_NAME = /^(id|key)$/i;
const MAX_KEY_COLUMNS = 3;

/** Undefined if the key's cells are all blank. */
export function keyOf(
  { layout }: Outline,
  version: Version,
  key: readonly Track<number>[],
  { row }: Block,
): string | undefined {
  const cells = layout.grid.sheet.rows[row];
  const parts = key.map((column) => contentOf(cells?.[column[version] ?? -1]).trim());
  return parts.some(Boolean) ? parts.join('\0') : undefined;
}

/**
 * The columns that identify a record. Where the layout names none, they are a column named `id` or `key`, or else the
 * first few, provided that they tell the records apart. Empty if there are no such columns.
 */
export function chooseKey(outlines: Versions<Outline>, columns: readonly Track<number>[]): Track<number>[] {
  const present = VERSIONS.filter((version) => outlines[version].blocks.length > 0);
  if (present.length === 0) return [];
  const [first] = present as [Version];
  const { slots, layout } = outlines[first];
  const slotOf = (column: Track<number>) => slots[column[first]!]!;
  const fields = columns
    .filter((column) => present.every((version) => column[version] !== undefined))
    .filter((column) => slotOf(column).field?.isMultiRow !== true && slotOf(column).field)
    .sort((a, b) => a[first]! - b[first]!);

  const names = layout.key ?? (layout.grid.key && [layout.grid.key.name]);
  const named = names?.map((name) => fields.find((column) => slotOf(column).field!.name === name));
  if (named?.every((column) => column !== undefined)) return named;

  const recordsOf = (version: Version): Block[] =>
    outlines[version].blocks.filter(({ kind }) => kind === 'record');
  const isUniqueIn = (version: Version, key: Track<number>[]): boolean => {
    const keys = recordsOf(version).map((block) => keyOf(outlines[version], version, key, block));
    return new Set(keys).size === keys.length;
  };
  const isUnique = (key: Track<number>[]): boolean => present.every((version) => isUniqueIn(version, key));

  const id = fields.find((column) => KEY_NAME.test(slotOf(column).name!));
  if (id && isUnique([id])) return [id];
  // The first field of a table of one record is a value like any other.
  if (present.every((version) => recordsOf(version).length <= 1)) return [];
  for (let length = 1; length <= Math.min(MAX_KEY_COLUMNS, fields.length - 1); length++)
    if (isUnique(fields.slice(0, length))) return fields.slice(0, length);
  return id && isUniqueIn(first, [id]) ? [id] : [];
}
