import { boxWithin } from '../../../shared/hud-pixels.ts';
import type { Timers } from '../../../shared/timers.ts';
import { keepNodeWidths } from './keep-node-widths.ts';
import type { PanZoomBounds, PanZoomView, Point } from './types.ts';

export interface ViewportOptions {
  minZoom: number;
  maxZoom: number;
  bounds: PanZoomBounds | undefined;
  defaultView: Partial<PanZoomView> | undefined;
  onViewChange: ((view: PanZoomView) => void) | undefined;
}

/** `'direct'` follows a pointer or a stick, and `'glide'` is a CSS transition. */
export type Motion = 'direct' | 'glide';

/** The view of one `<PanZoom>`. Each move returns whether the view changed, which it does not at a limit. */
export interface Viewport {
  readonly area: HTMLElement;
  readonly content: HTMLElement;
  view(): PanZoomView;
  moveTo(view: Partial<PanZoomView>, motion: Motion): boolean;
  /** Moves the view by HUD pixels. */
  panBy(distance: Point, motion: Motion): boolean;
  /** `pivot` stays where it is. It is in HUD pixels from the centre. */
  zoomBy(factor: number, motion: Motion, pivot?: Point): boolean;
  fit(): void;
  reveal(element: Element, motion: Motion): void;
  /** Converts a point on screen to HUD pixels from the centre. */
  fromCentre(point: Point): Point;
  /** Call when the size, the content or the limits may have changed. */
  measure(): void;
  dispose(): void;
}

/** HUD pixels kept between a revealed element and the edge. */
const MARGIN = 24;
/** Milliseconds without a move, after which the content is drawn sharp again. */
const REST = 250;
const CENTRE: Point = { x: 0, y: 0 };

/** Limits `value`. If the limits cross, it is their middle. */
function within(value: number, min: number, max: number): number {
  return min > max ? (min + max) / 2 : Math.min(max, Math.max(min, value));
}

/** The box around the content's children, which may be positioned outside the content's own box. */
function extentOf(content: HTMLElement): PanZoomBounds {
  const children = document.createRange();
  children.selectNodeContents(content);
  const { x, y, width, height } = boxWithin(content, children.getBoundingClientRect());
  // A wrapper of positioned nodes has no size of its own.
  if (width * height === 0) return { x: 0, y: 0, width: content.scrollWidth, height: content.scrollHeight };
  // Rounded, because a box measured through a transform differs a little at each zoom.
  return { x: Math.round(x), y: Math.round(y), width: Math.round(width), height: Math.round(height) };
}

const centreOf = ({ x, y, width, height }: PanZoomBounds): Point => ({ x: x + width / 2, y: y + height / 2 });

export function createViewport(area: HTMLElement, timers: Timers, options: () => ViewportOptions): Viewport {
  const content = area.firstElementChild as HTMLElement;
  let size = { width: 0, height: 0 };
  /** Undefined until there is something to show. */
  let bounds: PanZoomBounds | undefined;
  /** What has been asked for by then. */
  let pending: Partial<PanZoomView> | undefined = { ...options().defaultView };
  let view: PanZoomView = { ...CENTRE, zoom: 1 };
  let stopWaiting: (() => void) | undefined;

  const limitZoom = (zoom: number): number => within(zoom, options().minZoom, options().maxZoom);

  function limit(wanted: Partial<PanZoomView>): PanZoomView {
    const { x = view.x, y = view.y } = wanted;
    const zoom = limitZoom(wanted.zoom ?? view.zoom);
    if (!bounds) return { x, y, zoom };
    const [halfWidth, halfHeight] = [size.width / 2 / zoom, size.height / 2 / zoom];
    return {
      x: within(x, bounds.x + halfWidth, bounds.x + bounds.width - halfWidth),
      y: within(y, bounds.y + halfHeight, bounds.y + bounds.height - halfHeight),
      zoom,
    };
  }

  function show(next: PanZoomView): boolean {
    const { x, y, zoom } = next;
    const isNew = x !== view.x || y !== view.y || zoom !== view.zoom;
    // Whole pixels keep text sharp.
    const [left, top] = [size.width / 2 - x * zoom, size.height / 2 - y * zoom].map(Math.round);
    content.style.transform = `translate(${left}px, ${top}px) scale(${zoom})`;
    if (!isNew) return false;
    view = next;
    options().onViewChange?.(view);
    return true;
  }

  function moveTo(wanted: Partial<PanZoomView>, motion: Motion): boolean {
    if (!bounds) pending = { ...pending, ...wanted };
    if (content.dataset.motion !== motion) content.dataset.motion = motion;
    stopWaiting?.();
    stopWaiting = timers.after(REST, () => delete content.dataset.motion);
    return show(limit(wanted));
  }

  return {
    area,
    content,
    moveTo,
    view: () => view,
    panBy: ({ x, y }, motion) => moveTo({ x: view.x + x / view.zoom, y: view.y + y / view.zoom }, motion),
    zoomBy(factor, motion, pivot = CENTRE) {
      const zoom = limitZoom(view.zoom * factor);
      const shift = 1 / view.zoom - 1 / zoom;
      return moveTo({ x: view.x + pivot.x * shift, y: view.y + pivot.y * shift, zoom }, motion);
    },
    fit() {
      if (!bounds) return;
      const zoom = Math.min(size.width / bounds.width, size.height / bounds.height);
      moveTo({ ...centreOf(bounds), zoom }, 'glide');
    },
    reveal(element, motion) {
      const { left, top, right, bottom } = boxWithin(content, element.getBoundingClientRect());
      const reach = (length: number): number => (length / 2 - MARGIN) / view.zoom;
      const x = within(view.x, right - reach(size.width), left + reach(size.width));
      const y = within(view.y, bottom - reach(size.height), top + reach(size.height));
      moveTo({ x, y }, motion);
    },
    fromCentre(point) {
      const { x, y } = boxWithin(area, point);
      return { x: x - area.clientLeft - size.width / 2, y: y - area.clientTop - size.height / 2 };
    },
    measure() {
      // In a hidden window, and in jsdom, everything measures 0.
      if (area.clientWidth > 0) {
        size = { width: area.clientWidth, height: area.clientHeight };
        keepNodeWidths(content);
        const box = options().bounds ?? extentOf(content);
        if (box.width > 0 && box.height > 0) bounds = box;
      }
      const wanted = pending ? { ...(bounds && centreOf(bounds)), ...pending } : view;
      if (bounds) pending = undefined;
      show(limit(wanted));
    },
    dispose: () => stopWaiting?.(),
  };
}
