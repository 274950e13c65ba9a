import {
  forwardRef,
  memo,
  useCallback,
  useImperativeHandle,
  useRef,
  type CSSProperties,
  type ForwardedRef,
  type ReactElement,
  type ReactNode,
  type RefAttributes,
} from 'react';
import { checkNumbers } from '../check-numbers.ts';
import { KeepContext } from './keep-context.ts';
import type { Orientation } from './list-element.ts';
import type { VirtualProps } from './types.ts';
import { useKeptItems } from './use-kept-items.ts';
import { useListFocus } from './use-list-focus.ts';
import { useRows } from './use-rows.ts';

export interface VirtualListProps<Item> extends VirtualProps<Item> {
  /** A typical row's height in HUD pixels. Rows are measured, so they may differ from it. @default 48 */
  itemHeight?: number;
  /** The same for an item's width in a horizontal list. @default 48 */
  itemWidth?: number;
  /** Which way it scrolls. @default 'vertical' */
  orientation?: Orientation;
}

export interface VirtualGridProps<Item> extends VirtualProps<Item> {
  /** The least width of a cell in HUD pixels. The columns share what is left over. */
  itemWidth: number;
  /** The height of every cell in HUD pixels. @default itemWidth */
  itemHeight?: number;
  /** The number of columns. @default as many as fit */
  columns?: number;
}

/** A scrolling list that draws only the rows in view. */
export const VirtualList = /* @__PURE__ */ forwardRef(function VirtualList<Item>(
  props: VirtualListProps<Item>,
  ref: ForwardedRef<HTMLDivElement>,
) {
  // The positions along one axis mean nothing on the other.
  return <Virtual key={props.orientation ?? 'vertical'} {...props} isGrid={false} forwardedRef={ref} />;
}) as <Item>(props: VirtualListProps<Item> & RefAttributes<HTMLDivElement>) => ReactElement;

/** A scrolling grid of equal cells that draws only those in view. */
export const VirtualGrid = /* @__PURE__ */ forwardRef(function VirtualGrid<Item>(
  props: VirtualGridProps<Item>,
  ref: ForwardedRef<HTMLDivElement>,
) {
  return <Virtual {...props} itemHeight={props.itemHeight ?? props.itemWidth} isGrid forwardedRef={ref} />;
}) as <Item>(props: VirtualGridProps<Item> & RefAttributes<HTMLDivElement>) => ReactElement;

interface ViewProps<Item> extends VirtualListProps<Item>, Pick<VirtualGridProps<Item>, 'columns'> {
  isGrid: boolean;
  forwardedRef: ForwardedRef<HTMLDivElement>;
}

function Virtual<Item>(props: ViewProps<Item>): ReactElement {
  const { isGrid, forwardedRef, items, getKey, controlsRef, onRangeChange, empty, children, ...layout } =
    props;
  const {
    itemWidth = 48,
    itemHeight = 48,
    gap = 0,
    overscan = 3,
    columns: fixed,
    orientation = 'vertical',
    followEnd = false,
    snap = false,
    ...element
  } = layout;
  checkNumbers('A virtual list', { itemWidth, itemHeight, overscan, columns: fixed }, 1);
  checkNumbers('A virtual list', { gap }, 0);
  const ref = useRef<HTMLDivElement>(null);
  useImperativeHandle(forwardedRef, () => ref.current!);

  const count = items.length;
  // oxlint-disable-next-line react-hooks/exhaustive-deps -- a new function here means that the items have changed
  const keyOf = useCallback((index: number) => getKey?.(items[index]!, index) ?? index, [items]);
  const rows = useRows(ref, {
    count,
    keyOf,
    gap,
    overscan,
    orientation,
    followEnd,
    onRangeChange,
    rowSize: orientation === 'vertical' ? itemHeight : itemWidth,
    isGrid,
    columnsIn: (width) => Math.floor(fixed ?? Math.max(1, (width + gap) / (itemWidth + gap))),
  });
  const { columns } = rows;

  const { indexes, keep } = useKeptItems(ref, { count, keyOf });
  const snapAlign = snap === true ? 'start' : snap || undefined;
  const focus = useListFocus(ref, { count, rows, keep, snapAlign });
  useImperativeHandle(controlsRef, () => ({ scrollToIndex: focus.scrollToIndex }));

  // With its neighbours, so that the arrows find the next item and not the next one in view.
  const keptRows = indexes.flatMap((index) => [-1, 0, 1].map((step) => Math.floor(index / columns) + step));
  const mountedRows = Array.from(new Set([...rows.drawn, ...keptRows]))
    .filter((row) => row >= 0 && row * columns < count)
    .sort((a, b) => a - b);

  const cellStyle = (column: number): CSSProperties => ({
    insetInlineStart: `calc((100% + ${gap}px) * ${column / columns})`,
    width: `calc((100% + ${gap}px) / ${columns} - ${gap}px)`,
    height: itemHeight,
  });
  // Not nested in rows: an item keeps its element when it moves to another row.
  const cells = mountedRows.flatMap((row) =>
    Array.from({ length: Math.min(columns, count - row * columns) }, (_, column) => {
      const index = row * columns + column;
      return (
        <div
          key={keyOf(index)}
          role="listitem"
          aria-posinset={index + 1}
          aria-setsize={count}
          data-hud-virtual-item=""
          data-index={index}
          style={isGrid ? cellStyle(column) : undefined}
        >
          <Content item={items[index]} index={index} render={children as ContentProps['render']} />
        </div>
      );
    }),
  );

  return (
    <div
      role="group"
      {...element}
      ref={ref}
      data-hud-virtual={isGrid ? 'grid' : 'list'}
      data-orientation={orientation}
      data-snap={snapAlign}
      // In the capture phase, where an item cannot stop their propagation.
      onBlurCapture={focus.onBlur}
      onKeyDown={(event) => {
        element.onKeyDown?.(event);
        focus.onKeyDown(event.nativeEvent);
      }}
    >
      <div role={count > 0 ? 'list' : undefined} data-hud-virtual-rows="">
        <KeepContext.Provider value={keep}>{cells}</KeepContext.Provider>
      </div>
      {count === 0 && empty}
    </div>
  );
}

interface ContentProps {
  item: unknown;
  index: number;
  render: (item: unknown, index: number) => ReactNode;
}

/** A component of its own, so that scrolling renders only the items that it brings in. */
const Content = /* @__PURE__ */ memo(function Content({ item, index, render }: ContentProps) {
  return render(item, index);
});
