import type { HTMLAttributes, ReactNode, Ref } from 'react';

export type ItemKey = string | number;

export interface ScrollToOptions {
  /** Where in view the item ends up; `'auto'` scrolls as little as it can. @default 'auto' */
  align?: 'auto' | 'start' | 'center' | 'end';
  /** Also focuses the item's first control. @default false */
  focus?: boolean;
}

/** The indexes of the items that are in view, wholly or in part. */
export interface VisibleRange {
  first: number;
  last: number;
}

export interface VirtualControls {
  /** An index past either end goes to that end. */
  scrollToIndex(index: number, options?: ScrollToOptions): void;
}

export interface VirtualProps<Item> extends Omit<HTMLAttributes<HTMLDivElement>, 'children'> {
  /** Pass a new array when it changes, and only then. */
  items: readonly Item[];
  /** An item's identity, which its state, focus and the view follow when the items move. @default its index */
  getKey?: (item: Item, index: number) => ItemKey;
  /** HUD pixels between items. @default 0 */
  gap?: number;
  /** Rows drawn beyond each edge of the view; at least 1. @default 3 */
  overscan?: number;
  /** Starts at the end and stays there as items come, unless the player has scrolled away. @default false */
  followEnd?: boolean;
  /** Scrolling comes to rest with an item at the start of the view, or in its centre. @default false */
  snap?: boolean | 'center';
  /** Called when other items are in view. */
  onRangeChange?: (range: VisibleRange) => void;
  /** Receives the list's `scrollToIndex`. */
  controlsRef?: Ref<VirtualControls>;
  /** Shown when there are no items. */
  empty?: ReactNode;
  /** Renders one item. */
  children: (item: Item, index: number) => ReactNode;
}
