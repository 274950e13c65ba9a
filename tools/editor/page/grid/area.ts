/** A cell's position among the listed rows and the table's columns, from 0. */
export interface Point {
  readonly row: number;
  readonly column: number;
}

/** A rectangle of cells. */
export interface Area {
  readonly top: number;
  readonly left: number;
  readonly height: number;
  readonly width: number;
}

export const areaBetween = (one: Point, other: Point): Area => ({
  top: Math.min(one.row, other.row),
  left: Math.min(one.column, other.column),
  height: Math.abs(one.row - other.row) + 1,
  width: Math.abs(one.column - other.column) + 1,
});

export const cornersOf = ({ top, left, height, width }: Area): [Point, Point] => [
  { row: top, column: left },
  { row: top + height - 1, column: left + width - 1 },
];

/** Extends `source` to `point`, along the one axis on which the point is further away. */
export function fillArea(source: Area, point: Point): Area {
  const [first, last] = cornersOf(source);
  const distance = (axis: keyof Point): number =>
    Math.max(first[axis] - point[axis], point[axis] - last[axis], 0);
  const axis = distance('row') >= distance('column') ? 'row' : 'column';
  return areaBetween(
    { ...first, [axis]: Math.min(first[axis], point[axis]) },
    { ...last, [axis]: Math.max(last[axis], point[axis]) },
  );
}

/** Where a navigation key leads, before it is clamped to the grid. `last` is the last cell that has a record. */
export function destinationOf(
  event: KeyboardEvent,
  from: Point,
  last: Point,
  pageRows: number,
): Point | undefined {
  const isFar = event.ctrlKey || event.metaKey;
  const change: Partial<Point> | undefined = {
    ArrowUp: { row: isFar ? 0 : from.row - 1 },
    ArrowDown: { row: isFar ? last.row : from.row + 1 },
    ArrowLeft: { column: isFar ? 0 : from.column - 1 },
    ArrowRight: { column: isFar ? last.column : from.column + 1 },
    PageUp: { row: from.row - pageRows },
    PageDown: { row: from.row + pageRows },
    Home: { column: 0, row: isFar ? 0 : from.row },
    End: isFar ? last : { column: last.column },
  }[event.key];
  return change && { ...from, ...change };
}
