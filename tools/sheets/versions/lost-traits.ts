import { isWithin } from '../axis.ts';
import { WHOLE_SHEET } from '../xlsx/area.ts';
import { countResized, type AxisName, type LineMap, type SheetMap, type SheetMaps } from './line-maps.ts';
import type { CellTrait, Compared, SheetExtras } from './workbook-extras.ts';

// Finds the cells whose style, note or other trait theirs changed, and the result does not show.

export type Place = readonly [row: number, column: number];

/** How far the blank rows and columns after the filled ones moved between two versions. */
type Offsets = Readonly<Record<AxisName, number>>;

/** The position of a line that a version does not have. A cell in it shows only the style of its row or column. */
const NOWHERE = -1;

function findInFilledCells(
  trait: CellTrait,
  { base, theirs, result }: Compared<SheetExtras>,
  maps: SheetMaps,
): Place[] {
  const { baseToTheirs, theirsToResult } = maps;
  const columns = Array.from(theirsToResult.columns.forward, ([column, merged]) => ({
    column,
    merged,
    old: baseToTheirs.columns.backward.get(column) ?? NOWHERE,
  }));
  const places: Place[] = [];
  for (const [row, mergedRow] of theirsToResult.rows.forward) {
    const oldRow = baseToTheirs.rows.backward.get(row) ?? NOWHERE;
    for (const { column, merged, old } of columns) {
      const wanted = theirs.traitAt(trait, row, column);
      const before = base?.traitAt(trait, oldRow, old) ?? '';
      if (wanted !== before && wanted !== result.traitAt(trait, mergedRow, merged))
        places.push([mergedRow, merged]);
    }
  }
  return places;
}

/** The likely offsets: that of the last formatted line, that of the last filled line, and none. */
function listOffsets(
  from: SheetExtras | undefined,
  to: SheetExtras,
  mapOf: (axis: AxisName) => Pick<LineMap, 'counts' | 'drift'>,
): Offsets[] {
  const along = (axis: AxisName): number[] => {
    const { counts, drift } = mapOf(axis);
    if (drift[0] === drift[1]) return [0];
    const likely = [to.extent[axis] - (from?.extent[axis] ?? 0), counts[1] - counts[0], 0];
    return [...new Set(likely)].filter((offset) => isWithin(drift, offset));
  };
  return along('rows').flatMap((rows) => along('columns').map((columns) => ({ rows, columns })));
}

/** The fewest places that any of the choices gives. */
function fewest<Choice>(choices: readonly Choice[], find: (choice: Choice) => Place[]): Place[] {
  let best = find(choices[0]!);
  for (const choice of choices.slice(1)) {
    if (best.length === 0) break;
    const found = find(choice);
    if (found.length < best.length) best = found;
  }
  return best;
}

/** The lines of the base that one of theirs may have its traits from. */
function originsOf(map: LineMap, axis: AxisName, position: number, offset: number): number[] {
  const old = map.backward.get(position);
  if (old !== undefined) return [old];
  const blank = Math.min(position - offset, WHOLE_SHEET[axis][1]);
  return position >= map.counts[1] ? [blank] : [blank, NOWHERE];
}

/** The places in their sheet, outside its filled cells, that differ from the base. */
function findChangedBlanks(
  trait: CellTrait,
  { base, theirs }: Compared<SheetExtras>,
  { rows, columns }: SheetMap,
  offsets: Offsets,
): Place[] {
  const places: Place[] = [];
  // One more row and column stand for all the rest, which have only the styles of whole columns and rows.
  const height = Math.max(theirs.extent.rows, (base?.extent.rows ?? 0) + offsets.rows, rows.counts[1]);
  for (let row = 0; row <= Math.min(height, WHOLE_SHEET.rows[1]); row++) {
    const oldRows = originsOf(rows, 'rows', row, offsets.rows);
    const widthOf = (sheet: SheetExtras | undefined, at: number): number =>
      (row === height ? sheet?.styledColumns : sheet?.widthAt(at)) ?? 0;
    const first = row < rows.counts[1] ? columns.counts[1] : 0;
    const width = Math.max(widthOf(theirs, row), widthOf(base, oldRows[0]!) + columns.drift[1], first);
    for (let column = first; column <= Math.min(width, WHOLE_SHEET.columns[1]); column++) {
      const wanted = theirs.traitAt(trait, row, column);
      const oldColumns = originsOf(columns, 'columns', column, offsets.columns);
      const isOld = oldRows.some((oldRow) =>
        oldColumns.some((oldColumn) => wanted === (base?.traitAt(trait, oldRow, oldColumn) ?? '')),
      );
      if (!isOld) places.push([row, column]);
    }
  }
  return places;
}

function findInBlankCells(trait: CellTrait, extras: Compared<SheetExtras>, maps: SheetMaps): Place[] {
  const { base, theirs, result } = extras;
  const { baseToTheirs, theirsToResult } = maps;
  const readings = listOffsets(base, theirs, (axis) => baseToTheirs[axis]).map((offsets) => ({
    map: baseToTheirs,
    offsets,
  }));
  // A sort leaves the cells beside the records where they are.
  if (baseToTheirs.rows.isReordered)
    readings.push({
      map: { ...baseToTheirs, rows: { ...baseToTheirs.rows, backward: new Map() } },
      offsets: { rows: 0, columns: 0 },
    });
  const changed = fewest(readings, ({ map, offsets }) => findChangedBlanks(trait, extras, map, offsets));

  function positionOf(axis: AxisName, position: number, offsets: Offsets): number | undefined {
    const { counts, forward } = theirsToResult[axis];
    return position < counts[0]
      ? forward.get(position)
      : Math.min(position + offsets[axis], WHOLE_SHEET[axis][1]);
  }
  return fewest(
    listOffsets(theirs, result, (axis) => ({
      counts: theirsToResult[axis].counts,
      drift: [-countResized(maps, axis), countResized(maps, axis)],
    })),
    (offsets) =>
      changed.flatMap(([row, column]): Place[] => {
        const [mergedRow, mergedColumn] = [
          positionOf('rows', row, offsets),
          positionOf('columns', column, offsets),
        ];
        if (mergedRow === undefined || mergedColumn === undefined) return [];
        const isThere = theirs.traitAt(trait, row, column) === result.traitAt(trait, mergedRow, mergedColumn);
        return isThere ? [] : [[mergedRow, mergedColumn]];
      }),
  );
}

/** The places are those in the result. */
export const findLostTrait = (trait: CellTrait, extras: Compared<SheetExtras>, maps: SheetMaps): Place[] =>
  findInFilledCells(trait, extras, maps).concat(findInBlankCells(trait, extras, maps));
