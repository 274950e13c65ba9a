import { flushSync } from 'react-dom';
import { listen, undoAll } from '../../../shared/listen.ts';
import type { Timers } from '../../../shared/timers.ts';
import { axisOf, indexOf, itemAt, itemsOf, markRichText, type Orientation } from './list-element.ts';
import { createRowWindow, type Arrangement, type RowWindow, type Shape } from './row-window.ts';
import { turnWheelSideways } from './sideways-wheel.ts';

interface BindOptions {
  orientation: Orientation;
  timers: Timers;
  /** Hears each arrangement. Until `isDrawn`, it has rows that are still to be rendered. */
  onArrange: (arrangement: Arrangement, isDrawn: boolean) => void;
}

export interface BoundRows {
  /** Call after each render, with the item to scroll to if there is one. */
  rendered(shape: Shape, goal?: Parameters<RowWindow['goTo']>): void;
  scrollByPages(pages: number): void;
  /** How many items the size of this mounted one fill the view. */
  itemsPerPage(index: number): number;
  dispose(): void;
}

/** Milliseconds without a scroll event, after which scrolling counts as stopped. */
const REST = 250;

/** Measures a list's items, follows its scrolling, and writes the items' positions to the DOM. */
export function bindRows(list: HTMLElement, initial: Shape, options: BindOptions): BoundRows {
  const { orientation, timers, onArrange } = options;
  const { isGrid } = initial;
  const axis = axisOf(list, orientation);
  const rows = createRowWindow(initial);
  let { columns } = initial;
  /** The element's scroll position when it was last read or set. Undefined while the list is hidden. */
  let lastPosition: number | undefined;
  let stopWaiting: (() => void) | undefined;
  let observed = new Set<Element>();
  // jsdom has no ResizeObserver.
  const resizes = 'ResizeObserver' in window ? new ResizeObserver(() => update()) : undefined;
  const mutations = new MutationObserver(() => markRichText(list, isGrid));

  function readScroll(): void {
    if (lastPosition === undefined || axis.viewSize() === 0) return;
    const [position, max] = [axis.position(), axis.maxPosition()];
    // A view that grows pulls the position back, which is not the player's doing.
    const moved = position - Math.min(lastPosition, max);
    lastPosition = position;
    if (moved === 0) return;
    rows.scrolled(position, moved, max);
    stopWaiting?.();
    stopWaiting = timers.after(REST, () => {
      rows.rest();
      update();
    });
  }

  function observe(items: readonly Element[]): void {
    const next = new Set(items);
    for (const item of observed) if (!next.has(item)) resizes?.unobserve(item);
    for (const item of next) if (!observed.has(item)) resizes?.observe(item);
    observed = next;
  }

  function draw(goal?: Parameters<RowWindow['goTo']>): void {
    const items = itemsOf(list);
    const rowOf = (item: Element): number => Math.floor(indexOf(item) / columns);
    const viewSize = axis.viewSize();
    if (viewSize > 0) rows.resize(viewSize);
    else lastPosition = undefined;
    if (!isGrid) rows.measure(new Map(items.map((item) => [indexOf(item), axis.sizeOf(item)])));
    if (goal) rows.goTo(...goal);

    const arrangement = rows.arrange();
    const { drawn, visible, length, position } = arrangement;
    const mounted = new Set(items.map(rowOf));
    // After a jump the DOM waits for the new rows, or the browser would snap back to an old one.
    if (visible.length === 0 || visible.some(({ row }) => mounted.has(row))) {
      const places = new Map(
        [...drawn, ...arrangement.placeOutside([...mounted])].map((row) => [row.row, row]),
      );
      for (const item of items) axis.place(item, places.get(rowOf(item))!);
      axis.setLength(length);
      if (viewSize > 0) {
        if (Math.abs(axis.position() - position) >= 1) axis.scrollTo(position);
        lastPosition = axis.position();
      }
    }
    const isDrawn = drawn.every(({ row }) => mounted.has(row));
    if (isDrawn) rows.commit();
    onArrange(arrangement, isDrawn);
  }

  function update(): void {
    readScroll();
    draw();
  }

  resizes?.observe(list);
  mutations.observe(list, { childList: true, subtree: true });
  return {
    rendered(shape, goal) {
      markRichText(list, isGrid);
      readScroll();
      rows.reshape(shape);
      columns = shape.columns;
      if (!isGrid) observe(itemsOf(list));
      draw(goal);
    },
    scrollByPages: (pages) => axis.scrollBy(pages * axis.viewSize()),
    itemsPerPage: (index) =>
      Math.max(1, Math.floor(axis.viewSize() / axis.sizeOf(itemAt(list, index)!)) || 1) * columns,
    dispose: undoAll(
      listen(list, 'scroll', () => flushSync(update)),
      orientation === 'horizontal' ? turnWheelSideways(list, axis) : undefined,
      () => {
        stopWaiting?.();
        resizes?.disconnect();
        mutations.disconnect();
      },
    ),
  };
}
