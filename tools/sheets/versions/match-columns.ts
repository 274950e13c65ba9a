import { contentOf, type Outline } from './outline.ts';
import { inPlace } from './pairing.ts';
import { mapVersions, trackItems, type Matcher, type Tracks, type Version, type Versions } from './tracks.ts';

/** Follows the columns, given by position, through the versions: by name, and a renamed or unnamed one by its cells. */
export function trackColumns(outlines: Versions<Outline>): Tracks<number> {
  const nameOf = (version: Version, column: number): string | undefined =>
    outlines[version].slots[column]!.name;

  /** Each value is tagged with its record, since two unrelated columns of true and false have the same values. */
  function valuesOf(version: Version, column: number): string[] {
    const { sheet, blocks, layout } = outlines[version];
    const { from } = layout.grid.key ?? layout.grid.root;
    return blocks.flatMap(({ kind, row }) => {
      const value = kind === 'record' && contentOf(sheet.rows[row]?.[column]);
      return value ? `${contentOf(sheet.rows[row]![from])} ${value}` : [];
    });
  }

  const known = mapVersions(() => new Map<number, Set<string>>());
  function distinctValuesOf(version: Version, column: number): Set<string> {
    if (!known[version].has(column)) known[version].set(column, new Set(valuesOf(version, column)));
    return known[version].get(column)!;
  }

  const positions = mapVersions((version) => Array.from(outlines[version].slots.keys()));
  const match: Matcher<number> = (pairing, first, second) => {
    const versionOf = (list: 0 | 1): Version => (list === 0 ? first : second);
    const other = second === 'ours' ? 'theirs' : 'ours';

    function holdAlike(before: number, after: number): boolean {
      const [old, current] = [distinctValuesOf(first, before), distinctValuesOf(second, after)];
      const shared = Array.from(old).filter((value) => current.has(value)).length;
      return old.size + current.size === 0 || shared * 2 > Math.max(old.size, current.size);
    }

    /** If the other side has the old name and the new one, they are two columns. */
    const isRename = (before: number, after: number): boolean =>
      holdAlike(before, after) &&
      ![nameOf(first, before), nameOf(second, after)].every(
        (name) => name !== undefined && outlines[other].slots.some((slot) => slot.name === name),
      );
    const unnamed = inPlace<number>((column, list) => (nameOf(versionOf(list), column) ? undefined : ''));

    pairing.passEqual((column, list) => nameOf(versionOf(list), column));
    if (first === 'base')
      pairing.pass(
        inPlace(() => ''),
        { accepts: isRename },
      );
    pairing.pass(unnamed);
    if (first !== 'base') return;
    pairing.pass((column, list) => (distinctValuesOf(versionOf(list), column).size > 1 ? '' : undefined), {
      accepts: isRename,
    });
  };
  // A column at the end may belong to the field before it.
  return trackItems(positions, match, 'beside');
}
