import type { Shift, Shifts } from './move-formula.ts';
import { heightOf, type Outline } from './outline.ts';
import type { Track, Version, Versions } from './tracks.ts';

/** An order of the rows and columns of a sheet, which is turned so that its records are rows. */
export interface Arrangement {
  readonly outlines: Versions<Outline>;
  readonly rows: readonly Track<number>[];
  readonly columns: readonly Track<number>[];
}

/** The blank rows or columns after the last filled one keep their distance from it. */
function shiftOf(lines: readonly Track<number>[], version: Version, count: number): Shift {
  const positions = new Map(lines.map((line, at) => [line[version], at]));
  const shift: Shift = (position) =>
    position < count ? positions.get(position) : lines.length + position - count;
  const order = [...lines.flatMap((line) => line[version] ?? []), count];
  if (order.every((position, at) => at === 0 || order[at - 1]! < position)) return shift;

  const ranks = new Map(order.map((position, rank) => [position, rank]));
  function findSpan(from: number, to: number): [number, number] | undefined {
    if (from >= count) return [shift(from)!, shift(to)!];
    let [lowest, highest, size] = [Infinity, -1, 0];
    for (let position = from; position <= Math.min(to, count); position++) {
      const rank = ranks.get(position);
      if (rank !== undefined)
        [lowest, highest, size] = [Math.min(lowest, rank), Math.max(highest, rank), size + 1];
    }
    if (highest - lowest >= size) return undefined;
    return [shift(order[lowest]!)!, shift(to >= count ? to : order[highest]!)!];
  }
  const spans = new Map<string, ReturnType<typeof findSpan>>();
  function spanOf(from: number, to: number): ReturnType<typeof findSpan> {
    const id = `${from} ${to}`;
    if (!spans.has(id)) spans.set(id, findSpan(from, to));
    return spans.get(id);
  }
  return Object.assign(shift, { spanOf });
}

/** Maps the positions in one version's file to those in the arrangement, laid out as in that file. */
function shiftsOf({ outlines, rows, columns }: Arrangement, version: Version): Shifts {
  const outline = outlines[version];
  const [row, column] = [
    shiftOf(rows, version, heightOf(outline)),
    shiftOf(columns, version, outline.slots.length),
  ];
  return outline.sheet.transposedFrom ? { row: column, column: row } : { row, column };
}

/** Finds the shifts of a sheet by the name that it has in a version. */
export type ShiftFinder = (version: Version, sheet: string | undefined) => Shifts | undefined;

/** `list` is called when the first formula needs it. */
export function createShiftFinder(list: () => readonly Arrangement[]): ShiftFinder {
  const known = new Map<string, Shifts | undefined>();
  let arrangements: readonly Arrangement[] | undefined;
  return (version, sheet = '') => {
    const name = sheet.toLowerCase();
    const id = `${version} ${name}`;
    if (!known.has(id)) {
      arrangements ??= list();
      const found = arrangements.find(({ outlines }) => outlines[version].sheet.name?.toLowerCase() === name);
      known.set(id, found && shiftsOf(found, version));
    }
    return known.get(id);
  };
}
