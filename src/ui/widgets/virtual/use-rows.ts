import { useLayoutEffect, useMemo, useRef, useState, type RefObject } from 'react';
import { shallow } from 'zustand/shallow';
import { useRuntime } from '../../../shared/react/runtime-context.ts';
import { useLatest } from '../../../shared/react/use-latest.ts';
import { bindRows, type BoundRows } from './bind-rows.ts';
import type { Orientation } from './list-element.ts';
import { findPlace, type Mark } from './marks.ts';
import { ASSUMED_VIEW_SIZE, type Arrangement, type RowWindow, type Shape } from './row-window.ts';
import type { VisibleRange } from './types.ts';

interface RowsOptions extends Omit<Shape, 'columns'> {
  orientation: Orientation;
  columnsIn: (width: number) => number;
  onRangeChange: ((range: VisibleRange) => void) | undefined;
}

export interface Rows extends Pick<RowWindow, 'goTo'>, Pick<BoundRows, 'scrollByPages' | 'itemsPerPage'> {
  columns: number;
  /** The rows to render. */
  drawn: readonly number[];
  /** The items in view, once there are any. */
  visible: () => VisibleRange | undefined;
}

/** What was last arranged, for the items and columns of that time. */
interface Range {
  first: number;
  size: number;
  columns: number;
  /** Of a grid. */
  width: number;
  marks: readonly Mark[];
}

function guessRange({ count, rowSize, gap, overscan, followEnd }: RowsOptions): Range {
  const size = Math.ceil(ASSUMED_VIEW_SIZE / (rowSize + gap)) + overscan;
  return { first: followEnd ? count : 0, size, columns: 1, width: 0, marks: [] };
}

function isSameRange({ marks, ...range }: Range, { marks: otherMarks, ...other }: Range): boolean {
  const isSameMark = (mark: Mark, at: number): boolean =>
    Object.is(mark.key, otherMarks[at]!.key) && mark.index === otherMarks[at]!.index;
  return shallow(range, other) && marks.length === otherMarks.length && marks.every(isSameMark);
}

/** Which rows to render, for a list of any length. */
export function useRows(ref: RefObject<HTMLDivElement | null>, options: RowsOptions): Rows {
  const { orientation, columnsIn, onRangeChange, ...rest } = options;
  const { count, keyOf, isGrid } = options;
  const { timers } = useRuntime('A virtual list');
  const [range, setRange] = useState(() => guessRange(options));
  const [goal, setGoal] = useState<Parameters<RowWindow['goTo']>>();
  const bound = useRef<BoundRows>(undefined);
  const reached = useRef<typeof goal>(undefined);
  const visible = useRef<VisibleRange>(undefined);
  const columns = isGrid ? columnsIn(range.width) : 1;
  const shape = { ...rest, columns };

  function onArrange({ drawn, marks, visible: rows }: Arrangement, isDrawn: boolean): void {
    // A hidden grid measures 0, and keeps its columns.
    const width = (isGrid && ref.current!.firstElementChild!.clientWidth) || range.width;
    const next = { first: drawn[0]?.row ?? 0, size: drawn.length, columns, width, marks };
    if (!isSameRange(next, range)) setRange(next);
    if (!isDrawn || width !== range.width) return;

    const seen = rows[0] && {
      first: rows[0].row * columns,
      last: Math.min(count, (rows.at(-1)!.row + 1) * columns) - 1,
    };
    if (shallow(seen, visible.current)) return;
    visible.current = seen;
    if (seen) onRangeChange?.(seen);
  }
  const latest = useLatest({ shape, onArrange });

  useLayoutEffect(() => {
    bound.current = bindRows(ref.current!, latest.current.shape, {
      orientation,
      timers,
      onArrange: (...result) => latest.current.onArrange(...result),
    });
    return bound.current.dispose;
  }, [ref, orientation, timers, latest]);

  useLayoutEffect(() => {
    bound.current!.rendered(shape, goal === reached.current ? undefined : goal);
    reached.current = goal;
  });

  // The range follows its items in the very render that moves them, so that they keep their elements and state.
  const place = useMemo(() => findPlace(range.marks, { count, keyOf }), [range, count, keyOf]);
  const shift = place ? Math.floor(place.index / columns) - Math.floor(place.mark.index / range.columns) : 0;
  const rowCount = Math.ceil(count / columns);
  const size = Math.min(range.size, rowCount);
  const first = Math.max(0, Math.min(range.first + shift, rowCount - size));

  return {
    columns,
    drawn: Array.from({ length: size }, (_, offset) => first + offset),
    visible: () => visible.current,
    goTo: (...next) => setGoal(next),
    scrollByPages: (pages) => bound.current!.scrollByPages(pages),
    itemsPerPage: (index) => bound.current!.itemsPerPage(index),
  };
}
