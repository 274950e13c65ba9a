import { layOut, rowBeside, type Layout, type Row, type Ruler } from './lay-out.ts';
import { findPlace, type Keys, type Mark } from './marks.ts';
import { toDistance, toPosition } from './tall-scroll.ts';
import type { ItemKey, ScrollToOptions } from './types.ts';

type Align = NonNullable<ScrollToOptions['align']>;

export interface Shape extends Keys {
  columns: number;
  /** Of every row of a grid. In a list, the guess until a row has been measured. */
  rowSize: number;
  isGrid: boolean;
  gap: number;
  overscan: number;
  followEnd: boolean;
}

export interface Arrangement extends Layout {
  /** Of the scrolled element. */
  length: number;
  /** The items that hold the player's place. */
  marks: readonly Mark[];
  /** Where rows go that stay mounted outside `drawn`. */
  placeOutside(rows: readonly number[]): Row[];
}

/** Which rows of a list are drawn, and where. It has no DOM, and knows only the rows near the view. */
export interface RowWindow {
  reshape(shape: Shape): void;
  resize(viewSize: number): void;
  /** Takes the sizes of the mounted items, by index. */
  measure(sizes: ReadonlyMap<number, number>): void;
  /** The player has scrolled by `moved` to `position`, of at most `max`. */
  scrolled(position: number, moved: number, max: number): void;
  /** Scrolling has stopped, so the scroll position may be corrected without ending a fling. */
  rest(): void;
  goTo(index: number, align: Align): void;
  arrange(): Arrangement;
  /** Call when the last arrangement is drawn and measured. */
  commit(): void;
}

/** Only the scroll bar moves this many pixels at once. A wheel or a finger moves the rows one to one. */
const JUMP = 3000;
/** Browsers round the range of a scroll position, and not the position itself. */
const ROUNDING = 2;
/** Rows far smaller than the average take many renders to fill the view, and React allows 50. Past this many, the guess halves. */
const USUAL_PASSES = 6;
const SHARE_BEFORE = { start: 0, center: 0.5, end: 1 };
/** Until the list has been laid out, which in jsdom is never. */
export const ASSUMED_VIEW_SIZE = 400;

/**
 * Rows are laid out from an anchor, an item in view, so nothing that changes elsewhere moves them and no work depends
 * on the number of items. The rows that are not drawn count at the average size, which only the scroll bar shows.
 */
export function createRowWindow(initial: Shape): RowWindow {
  let shape = initial;
  let viewSize = ASSUMED_VIEW_SIZE;
  let position = 0;
  let length = 0;
  let anchor = { index: 0, start: 0 };
  /** The item to align in view, until the rows around it have been measured. */
  let target: { index: number; align: keyof typeof SHARE_BEFORE } | undefined;
  let marks: (Mark & { start: number })[] = [];
  let visible: Row[] = [];
  let isScrolling = false;
  let isAtEnd = shape.followEnd;
  const sizes = new Map<ItemKey, number>();
  let mounted = new Set<ItemKey>();
  const measured = { sum: 0, count: 0 };
  let average: number | undefined;
  /** Arrangements since the last commit. */
  let passes = 0;

  const rowOf = (index: number): number => Math.floor(index / shape.columns);
  const rowCount = (): number => Math.ceil(shape.count / shape.columns);
  const clamp = (index: number): number => Math.max(0, Math.min(shape.count - 1, index));
  const typicalSize = (): number => average ?? shape.rowSize;
  const guessSize = (): number => Math.max(1, typicalSize() / 2 ** Math.max(0, passes - USUAL_PASSES));
  const sizeOf = (row: number): number =>
    shape.isGrid ? shape.rowSize : (sizes.get(shape.keyOf(row)) ?? guessSize());
  const ruler = (): Ruler => ({ rowCount: rowCount(), gap: shape.gap, sizeOf });
  const stride = (): number => typicalSize() + shape.gap;
  /** Where a row starts if the scroll bar is exact. */
  const nominalStart = (row: number): number => toPosition(row * stride(), rowCount() * stride());

  function layOutFromAnchor(): Layout {
    const row = rowOf(anchor.index);
    const view = { position, size: viewSize, overscan: shape.overscan };
    return layOut({ row, start: anchor.start, end: anchor.start + sizeOf(row) }, view, ruler());
  }

  function nearestEdge(index: number): 'start' | 'end' | undefined {
    const rows = layOutFromAnchor().visible;
    const row = rows.find((each) => each.row === rowOf(index));
    if (!row) return rowOf(index) < rows[0]!.row ? 'start' : 'end';
    if (row.end - row.start > viewSize) return undefined;
    if (row.start < position - 1) return 'start';
    return row.end > position + viewSize + 1 ? 'end' : undefined;
  }

  /**
   * The room to leave for rows that are not drawn. While the player scrolls it stays as it is unless it is far off: a new
   * scroll position ends a fling on iOS, and a new length makes Chromium's scroll bar slip from under the pointer.
   */
  function roomFor(present: number, nominal: number): number {
    return isScrolling && present >= nominal / 2 && present <= nominal * 2 ? present : nominal;
  }

  /** Moves the rows and the view together, so that the room before the rows suits their number. */
  function correctDrift(layout: Layout): Layout {
    const { row, start } = layout.drawn[0]!;
    const drift = roomFor(start, nominalStart(row)) - start;
    anchor.start += drift;
    position = layout.position + drift;
    return drift === 0 ? layout : layOutFromAnchor();
  }

  function markPlace(drawn: readonly Row[]): typeof marks {
    // As in a browser's scroll anchoring, a list at its very start shows what is added there. A chat loads history there.
    if (position < 1 && !shape.followEnd) return [];
    const { columns, count, keyOf } = shape;
    const first = visible[0]!.row;
    const from = rowOf(anchor.index) === first ? anchor.index : first * columns;
    const to = Math.min(count, (drawn.at(-1)!.row + 1) * columns);
    return Array.from({ length: to - from }, (_, offset) => {
      const index = from + offset;
      return { index, key: keyOf(index), start: drawn[rowOf(index) - drawn[0]!.row]!.start };
    });
  }

  function placeAway(from: Row, rows: readonly number[]): Row[] {
    let last = from;
    return rows.map(
      (row) => (last = rowBeside(last, row, ruler(), (Math.abs(row - last.row) - 1) * stride())),
    );
  }

  function arrange(): Arrangement {
    if (shape.count === 0) {
      [position, anchor, marks, visible] = [0, { index: 0, start: 0 }, [], []];
      return { drawn: [], visible, position, length: 0, marks, placeOutside: () => [] };
    }
    passes++;
    if (!isScrolling && measured.count > 0) average = Math.round(measured.sum / measured.count);
    if (shape.followEnd && isAtEnd) target = { index: Infinity, align: 'end' };
    if (target) {
      const index = clamp(target.index);
      const before = (viewSize - sizeOf(rowOf(index))) * SHARE_BEFORE[target.align];
      anchor = { index, start: position + Math.floor(before) };
    }

    const layout = correctDrift(layOutFromAnchor());
    const [first, last] = [layout.drawn[0]!, layout.drawn.at(-1)!];
    length = last.end + roomFor(length - last.end, nominalStart(rowCount()) - nominalStart(last.row + 1));
    visible = layout.visible;
    marks = markPlace(layout.drawn);
    return {
      ...layout,
      marks,
      length,
      placeOutside: (rows) => [
        ...placeAway(first, rows.filter((row) => row < first.row).reverse()),
        ...placeAway(
          last,
          rows.filter((row) => row > last.row),
        ),
      ],
    };
  }

  return {
    arrange,
    reshape(next) {
      const hasMoved =
        next.keyOf !== shape.keyOf || next.count !== shape.count || next.columns !== shape.columns;
      shape = next;
      if (!hasMoved) return;
      const place = findPlace(marks, shape);
      anchor = place ? { index: clamp(place.index), start: place.mark.start } : { index: 0, start: 0 };
    },
    resize: (size) => void (viewSize = size),
    measure(byIndex) {
      mounted = new Set(Array.from(byIndex.keys(), shape.keyOf));
      for (const [index, size] of byIndex) {
        const key = shape.keyOf(index);
        if (size > 0 && !sizes.has(key)) {
          measured.sum += size;
          measured.count++;
        }
        // In a hidden window everything measures 0.
        sizes.set(key, size || (sizes.get(key) ?? typicalSize()));
      }
    },
    scrolled(to, moved, max) {
      position = to;
      isScrolling = true;
      isAtEnd = moved > 0 && to > max - ROUNDING;
      if (isAtEnd) target = { index: Infinity, align: 'end' };
      else target = to <= 0 ? { index: 0, align: 'start' } : undefined;

      if (Math.abs(moved) > JUMP) {
        const distance = toDistance(to, rowCount() * stride());
        const index = clamp(Math.floor(distance / stride()) * shape.columns);
        anchor = { index, start: to - (distance % stride()) };
      }
      // The items may change before the next arrangement, and the place is kept from here.
      arrange();
    },
    rest: () => void (isScrolling = false),
    goTo(index, align) {
      const edge = align === 'auto' ? shape.count > 0 && nearestEdge(clamp(index)) : align;
      if (!edge) return;
      target = { index: clamp(index), align: edge };
      isScrolling = isAtEnd = false;
    },
    commit() {
      const [first, last] = [visible[0], visible.at(-1)];
      target = undefined;
      passes = 0;
      if (first) anchor = { index: marks[0]?.index ?? 0, start: first.start };
      if (!isScrolling)
        isAtEnd = !last || (last.row === rowCount() - 1 && last.end < position + viewSize + 1);
      for (const key of sizes.keys()) if (!mounted.has(key)) sizes.delete(key);
    },
  };
}
