import { countBelow, type Span } from '../axis.ts';
import type { Area } from '../xlsx/area.ts';
import type { Line } from './alignment.ts';
import type { MergedSheet } from './merge.ts';
import { heightOf } from './outline.ts';

export type AxisName = keyof Area;

/** How the filled rows, or columns, of one version of a sheet correspond to those of another. */
export interface LineMap {
  /** The number of filled lines in each of the two. */
  readonly counts: readonly [from: number, to: number];
  readonly forward: ReadonlyMap<number, number>;
  readonly backward: ReadonlyMap<number, number>;
  readonly isReordered: boolean;
  /**
   * How far the blank lines after the filled ones may have moved. Inserting a row moves them and typing into a blank
   * row does not, and the cells do not show which was done.
   */
  readonly drift: Span;
  /** The new positions of the nearest lines before and after this one that both versions have. */
  around(position: number): Span;
}

export type SheetMap = Readonly<Record<AxisName, LineMap>>;

/** The result is the merged sheet. */
export type SheetMaps = Readonly<Record<'baseToTheirs' | 'baseToResult' | 'theirsToResult', SheetMap>>;

function createLineMap(
  pairs: readonly (readonly [number | undefined, number | undefined])[],
  counts: LineMap['counts'],
): LineMap {
  const kept = pairs.filter((pair): pair is Span => !pair.includes(undefined)).sort((a, b) => a[0] - b[0]);
  const forward = new Map(kept);
  const froms = [...forward.keys()];
  return {
    counts,
    forward,
    backward: new Map(kept.map(([from, to]) => [to, from])),
    isReordered: kept.some(([, to], at) => at > 0 && to < kept[at - 1]![1]),
    drift: [forward.size - counts[0], counts[1] - forward.size],
    around: (position) => [
      kept[countBelow(froms, position) - 1]?.[1] ?? -1,
      kept[countBelow(froms, position + 1)]?.[1] ?? counts[1],
    ],
  };
}

/** The axes are those of the file, also in a transposed sheet. */
export function mapLines(merged: MergedSheet): SheetMaps {
  const all = merged.toArrangement();

  function mapAxis(axis: AxisName): Record<keyof SheetMaps, LineMap> {
    const own = (axis === 'rows') === merged.isSideways ? 'columns' : 'rows';
    const lines: readonly Line[] = merged[own];
    const countOf = (version: 'base' | 'theirs'): number =>
      own === 'rows' ? heightOf(all.outlines[version]) : all.outlines[version].slots.length;
    const toResult = (version: 'base' | 'theirs'): LineMap =>
      createLineMap(
        lines.map((line, at) => [line[version], at]),
        [countOf(version), lines.length],
      );
    // The merged lines pair the rows within a record best, but lack those that ours removed.
    const paired = lines.filter(({ base, theirs }) => base !== undefined && theirs !== undefined);
    const [inBase, inTheirs] = [
      new Set(paired.map(({ base }) => base)),
      new Set(paired.map(({ theirs }) => theirs)),
    ];
    const others = all[own].filter(({ base, theirs }) => !inBase.has(base) && !inTheirs.has(theirs));
    return {
      baseToTheirs: createLineMap(
        [...paired, ...others].map(({ base, theirs }) => [base, theirs]),
        [countOf('base'), countOf('theirs')],
      ),
      baseToResult: toResult('base'),
      theirsToResult: toResult('theirs'),
    };
  }

  const [rows, columns] = [mapAxis('rows'), mapAxis('columns')];
  const both = (name: keyof SheetMaps): SheetMap => ({ rows: rows[name], columns: columns[name] });
  return {
    baseToTheirs: both('baseToTheirs'),
    baseToResult: both('baseToResult'),
    theirsToResult: both('theirsToResult'),
  };
}

/** How many lines the two sides added and removed in all. */
export const countResized = ({ baseToResult }: SheetMaps, axis: AxisName): number =>
  baseToResult[axis].drift[1] - baseToResult[axis].drift[0];
