import { createProjection, type View } from '../../../shared/camera.ts';
import type { ReportError } from '../../../shared/listeners.ts';
import type { Frame } from '../../../features/canvas/hud-canvas.ts';
import { ScreenBounds } from '../../../features/layout/screen-bounds.ts';
import { invalidMarkers } from './check-options.ts';
import type { MarkerOptions } from './options.ts';
import type { Marker } from './part.ts';
import { RadixSorter } from './radix-sorter.ts';

const HIDE_MARGIN = 100;
const CLAMP_MARGIN = 64;
/** Keeps a range with equal ends from dividing 0 by 0. */
const LEAST_RANGE = 1e-9;

/** Finds the markers that are on screen, where they are, and in which order they are drawn. */
export class MarkerList<Item> {
  /** The first `count` are those to draw, back to front. */
  shown: Marker<Item>[] = [];
  count = 0;
  private spare: Marker<Item>[] = [];
  private readonly byItem = new Map<Item, Marker<Item>>();
  /** The marker at each place in the game's list, which saves the look-up while the list stays as it is. */
  private readonly byIndex: Marker<Item>[] = [];
  private listed = 0;
  private readonly projection = createProjection();
  private readonly bounds = new ScreenBounds();
  private readonly sorter = new RadixSorter();
  private frameNumber = 0;
  private view!: View;
  private options!: MarkerOptions<Item>;
  private readonly reportFor: (source: string) => ReportError;

  constructor(reportFor: (source: string) => ReportError) {
    this.reportFor = reportFor;
  }

  update(frame: Frame, options: MarkerOptions<Item>): void {
    this.options = options;
    this.frameNumber++;
    this.count = this.listed = 0;
    try {
      this.visitItems(frame);
    } catch (error) {
      this.reportFor('items')(error);
    }
    if (this.byItem.size > this.listed) this.forgetUnlisted();
    const { max = Infinity } = options;
    if (this.count > max) this.keepNearest(Math.floor(max));
    this.sortByDepth();
  }

  private visitItems(frame: Frame): void {
    const { items: given, offscreen, margin } = this.options;
    const items = typeof given === 'function' ? given() : given;
    if (items == null) return;
    const isArray = Array.isArray(items);
    if (!isArray && !('add' in Object(items))) throw invalidMarkers('items', items, 'an array or a Set');
    if ((isArray ? items.length : (items as Set<Item>).size) === 0) return;
    const view = frame.view();
    if (!view) return;

    this.view = view;
    const { area } = view;
    const usual = offscreen === 'clamp' ? CLAMP_MARGIN : area.width * area.height < 1 ? 0 : HIDE_MARGIN;
    this.bounds.set(area, frame.stage, offscreen, margin ?? usual);
    if (isArray) for (let index = 0; index < items.length; index++) this.visit(items[index] as Item);
    else (items as Set<Item>).forEach(this.visit, this);
  }

  private visit(item: Item): void {
    const index = this.listed++;
    let marker = this.byIndex[index];
    if (marker === undefined || marker.item !== item) marker = this.byIndex[index] = this.markerOf(item);
    marker.listedAt = this.frameNumber;

    const { projection, bounds } = this;
    const { position, getKey, fade, shrink, max } = this.options;
    try {
      const point = position(item);
      if (!point) return;
      if (getKey) this.rekey(marker, getKey(item));
      this.view.project(point, projection);
    } catch (error) {
      return this.reportFor('position')(error);
    }
    const placement = bounds.place(projection);
    const { distance } = projection;
    if (placement === 'hidden' || (fade && distance >= fade.to)) return;

    marker.x = bounds.x;
    marker.y = bounds.y;
    marker.angle = bounds.angle;
    marker.isClamped = placement === 'clamped';
    marker.depth = projection.depth;
    if (max !== undefined) marker.distance = distance;
    marker.opacity = fade ? Math.min(1, (fade.to - distance) / (fade.to - fade.from + LEAST_RANGE)) : 1;
    const shrunk = shrink ? (distance - shrink.from) / (shrink.to - shrink.from + LEAST_RANGE) : 0;
    marker.scale = shrunk > 0 ? 1 + Math.min(shrunk, 1) * ((shrink!.scale ?? 0.5) - 1) : 1;
    this.shown[this.count++] = marker;
  }

  /** An object from a pool that now stands for another unit must not inherit the trail of the last. */
  private rekey(marker: Marker<Item>, key: unknown): void {
    if (key !== marker.key) marker.partsVersion = -1;
    marker.key = key;
  }

  private markerOf(item: Item): Marker<Item> {
    const known = this.byItem.get(item);
    if (known) return known;
    const marker = {
      item,
      key: undefined,
      states: [],
      partsVersion: -1,
      listedAt: 0,
      x: NaN,
      y: NaN,
      // Whole numbers, which take no memory of their own until fading or shrinking makes fractions of them.
      scale: 1,
      opacity: 1,
      depth: NaN,
      distance: 0,
      isClamped: false,
      angle: 0,
    };
    this.byItem.set(item, marker);
    return marker;
  }

  private forgetUnlisted(): void {
    this.byItem.forEach(({ listedAt }, item) => listedAt === this.frameNumber || this.byItem.delete(item));
    this.byIndex.length = this.listed;
    this.shown.length = this.count;
    this.spare.length = 0;
  }

  /** They stay in the list's order, so that markers in 2D do not change places as they move. */
  private keepNearest(max: number): void {
    const { shown, count, sorter } = this;
    const keys = sorter.reserve(count);
    for (let index = 0; index < count; index++) keys[index] = shown[index]!.distance;
    const order = sorter.sort(count);
    for (let rank = max; rank < count; rank++) shown[order[rank]!]!.opacity = 0;
    this.count = 0;
    for (let index = 0; index < count; index++)
      if (shown[index]!.opacity > 0) shown[this.count++] = shown[index]!;
  }

  private sortByDepth(): void {
    const { shown, spare, count, sorter } = this;
    let nearest = Infinity;
    let farthest = -Infinity;
    for (let index = 0; index < count; index++) {
      nearest = Math.min(nearest, shown[index]!.depth);
      farthest = Math.max(farthest, shown[index]!.depth);
    }
    // In 2D all depths are 0, and the list's order holds.
    if (!(nearest < farthest)) return;

    // Filled and read backwards: keys are finest near the camera, and equal depths keep the list's order.
    const last = count - 1;
    const keys = sorter.reserve(count);
    for (let index = 0; index < count; index++) keys[index] = shown[last - index]!.depth - nearest;
    const order = sorter.sort(count);
    for (let index = 0; index < count; index++) spare[index] = shown[last - order[last - index]!]!;
    this.shown = spare;
    this.spare = shown;
  }
}
