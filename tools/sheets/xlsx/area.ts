import { MAX_COLS, MAX_ROWS, parseA1Range, toCol, type RangeA1 } from '@borgar/fx/xlsx';
import { isWithin, type Axis, type Span } from '../axis.ts';
import type { Plan } from '../plan.ts';

/** A rectangle of cells. */
export interface Area {
  readonly rows: Span;
  readonly columns: Span;
}

export const WHOLE_SHEET: Area = { rows: [0, MAX_ROWS], columns: [0, MAX_COLS] };

export const cellArea = (row: number, column: number): Area => ({
  rows: [row, row],
  columns: [column, column],
});

export const lengthOf = ([first, last]: Span): number => last - first + 1;

export const positionsIn = (span: Span): number[] =>
  Array.from({ length: lengthOf(span) }, (_, at) => span[0] + at);

export const isOneCell = ({ rows, columns }: Area): boolean => lengthOf(rows) * lengthOf(columns) === 1;

export const contains = ({ rows, columns }: Area, row: number, column: number): boolean =>
  isWithin(rows, row) && isWithin(columns, column);

const spanAround = (a: Span, b: Span): Span => [Math.min(a[0], b[0]), Math.max(a[1], b[1])];

export const areaAround = (areas: readonly Area[]): Area =>
  areas.reduce((a, b) => ({ rows: spanAround(a.rows, b.rows), columns: spanAround(a.columns, b.columns) }));

export const areaOf = ({ top, left, bottom, right }: RangeA1): Area => ({
  rows: [top ?? 0, bottom ?? MAX_ROWS],
  columns: [left ?? 0, right ?? MAX_COLS],
});

export function parseArea(text: string | undefined): Area | undefined {
  const range = text ? parseA1Range(text) : undefined;
  return range ? areaOf(range) : undefined;
}

export const parseAreaList = (list: string): Area[] =>
  list.split(/\s+/).flatMap((text) => parseArea(text) ?? []);

export const addressOf = (row: number, column: number): string => toCol(column) + (row + 1);

export function areaText(area: Area): string {
  const first = addressOf(area.rows[0], area.columns[0]);
  return isOneCell(area) ? first : `${first}:${addressOf(area.rows[1], area.columns[1])}`;
}

export type Resize = 'moveSpan' | 'growSpan';

/** A span that reaches the end of the sheet keeps reaching it. */
export function moveWithin(
  axis: Axis,
  span: Span,
  end: number,
  resize: Resize = 'moveSpan',
): Span | undefined {
  if (lengthOf(span) > end) return span;
  const moved = axis[resize](span);
  if (!moved || moved[0] > end) return undefined;
  return [moved[0], span[1] === end && span[0] < end ? end : Math.min(moved[1], end)];
}

/** Undefined if all of the area is removed. */
export function moveArea(area: Area, plan: Plan, resize?: Resize): Area | undefined {
  const rows = moveWithin(plan.rows, area.rows, MAX_ROWS, resize);
  const columns = moveWithin(plan.columns, area.columns, MAX_COLS, resize);
  return rows && columns && { rows, columns };
}

/** Moves a list such as `A1:B2 D4`. The result is empty if all of it is removed. */
export const moveAreaList = (list: string, plan: Plan, resize?: Resize): string =>
  list
    .trim()
    .split(/\s+/)
    .flatMap((text) => {
      const area = parseArea(text);
      const moved = area && moveArea(area, plan, resize);
      if (!area || (moved && areaText(moved) === areaText(area))) return text;
      return moved ? areaText(moved) : [];
    })
    .join(' ');

export const isReshaped = ({ rows, columns }: Plan): boolean => rows.isChanged || columns.isChanged;
