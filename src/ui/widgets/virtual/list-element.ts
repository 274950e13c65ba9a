import type { Row } from './lay-out.ts';

/** The elements of the items that are mounted, in order. */
export function itemsOf(list: Element): HTMLElement[] {
  return Array.from(list.firstElementChild!.children) as HTMLElement[];
}

export const indexOf = (item: Element): number => Number(item.getAttribute('data-index'));

export function itemAt(list: Element, index: number): HTMLElement | undefined {
  return itemsOf(list).find((item) => indexOf(item) === index);
}

/** The index of the item of `list` that holds an element, which may lie in a list within that item. */
export function indexAround(list: Element, element: Element): number | undefined {
  const item = itemsOf(list).find((child) => child.contains(element));
  return item && indexOf(item);
}

/** A list's element along the axis that scrolls, counted from its start in either writing direction. */
export interface Axis {
  /** Without the padding. 0 while the list is hidden. */
  viewSize(): number;
  maxPosition(): number;
  position(): number;
  scrollTo(position: number): void;
  scrollBy(distance: number): void;
  sizeOf(item: HTMLElement): number;
  place(item: HTMLElement, row: Row): void;
  setLength(length: number): void;
}

const NAMES = {
  vertical: {
    view: 'clientHeight',
    content: 'scrollHeight',
    position: 'scrollTop',
    side: 'top',
    size: 'offsetHeight',
    start: 'top',
    length: 'height',
    paddings: ['paddingTop', 'paddingBottom'],
  },
  horizontal: {
    view: 'clientWidth',
    content: 'scrollWidth',
    position: 'scrollLeft',
    side: 'left',
    size: 'offsetWidth',
    start: 'insetInlineStart',
    length: 'width',
    paddings: ['paddingLeft', 'paddingRight'],
  },
} as const;

export type Orientation = keyof typeof NAMES;

export function axisOf(list: HTMLElement, orientation: Orientation): Axis {
  const names = NAMES[orientation];
  const style = getComputedStyle(list);
  const sign = (): number => (orientation === 'horizontal' && style.direction === 'rtl' ? -1 : 1);
  const along = (distance: number): ScrollToOptions => ({
    [names.side]: distance * sign(),
    behavior: 'instant',
  });
  const maxPosition = (): number => list[names.content] - list[names.view];
  const withoutPadding = (): number =>
    names.paddings.reduce((size, padding) => size - parseFloat(style[padding]), list[names.view]);

  return {
    maxPosition,
    viewSize: () => list[names.view] && Math.max(1, withoutPadding()),
    // Safari reports positions beyond the ends while it bounces.
    position: () => Math.max(0, Math.min(maxPosition(), list[names.position] * sign())),
    scrollTo: (position) => list.scrollTo(along(position)),
    scrollBy: (distance) => list.scrollBy(along(distance)),
    sizeOf: (item) => item[names.size],
    place: (item, { start }) => void (item.style[names.start] = `${start}px`),
    setLength: (length) => void ((list.firstElementChild as HTMLElement).style[names.length] = `${length}px`),
  };
}

/**
 * An item is a grid, which stretches its one element, but would put each piece of a rich text on a line of its own.
 * CSS cannot tell the two apart, because its selectors do not see text nodes.
 */
export function markRichText(list: Element, isGrid: boolean): void {
  for (const item of itemsOf(list)) {
    const { childNodes, children } = item;
    const hasText = childNodes.length > children.length;
    item.toggleAttribute('data-flow', hasText || (!isGrid && children.length > 1));
  }
}
