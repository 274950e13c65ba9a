import type { ReportError } from '../../../shared/listeners.ts';
import type { Assets } from '../../../features/assets/types.ts';
import type { Frame } from '../../../features/canvas/hud-canvas.ts';
import { ColoredState, styleOf } from '../markers/colors.ts';
import { createIconPainter } from '../markers/icon-part.ts';
import type { Marker } from '../markers/part.ts';
import { addShape, createLooks, DOT, type Look } from './looks.ts';
import type { MapTransform } from './map-transform.ts';
import { invalidMinimap, MAX_BLIP_SIZE, type MinimapOptions } from './options.ts';

/** An item on the minimap. Lengths are in HUD pixels, and the place is from the minimap's middle. */
class Blip<Item> extends ColoredState<Look> {
  item!: Item;
  x = NaN;
  y = NaN;
  size = NaN;
  icon: string | undefined = undefined;
  isClamped = false;
}

export interface Blips<Item> {
  draw(frame: Frame, options: MinimapOptions<Item>): void;
  /** What the last frame drew, back to front. */
  list(): Readonly<Blip<Item>>[];
  dispose(): void;
}

interface BlipsContext {
  readonly element: Element;
  readonly transform: MapTransform;
  readonly assets: Assets | undefined;
  readonly iconSize: number;
  readonly reportFor: (source: string) => ReportError;
}

export function createBlips<Item>({
  element,
  transform,
  assets,
  iconSize,
  reportFor,
}: BlipsContext): Blips<Item> {
  const looks = createLooks(element, 'dot');
  const iconPart = { icon: (blip: Blip<Item>) => blip.icon, size: iconSize };
  const icons = createIconPainter(iconPart, assets, '<Minimap>');
  const iconState = icons.createState();
  const iconMarker = {} as { item: Blip<Item> };
  /** Reused from frame to frame. The first `count` are on the minimap. */
  const pool: Blip<Item>[] = [];
  let count = 0;
  let frame: Frame;
  let options: MinimapOptions<Item>;

  /** Returns whether the item is on the minimap. */
  function place(item: Item, blip: Blip<Item>): boolean {
    const { position, icon, dotSize = 5, clamp, shape } = options;
    const point = position!(item);
    if (!point) return false;
    transform.toMap(point, blip);
    blip.item = item;
    blip.icon = icon?.(item) || undefined;
    // Not one expression, whose result V8 would allocate if it is a fraction.
    if (blip.icon) blip.size = iconSize;
    else if (typeof dotSize === 'function') blip.size = dotSize(item);
    else blip.size = dotSize;
    if (!(blip.size >= 0 && blip.size <= MAX_BLIP_SIZE))
      throw invalidMinimap('dotSize', blip.size, `HUD pixels from 0 to ${MAX_BLIP_SIZE}`);

    const sticks = typeof clamp === 'function' ? clamp(item) : clamp;
    const margin = (sticks ? -blip.size : blip.size) / 2;
    const across = blip.x / (transform.halfWidth + margin);
    const down = blip.y / (transform.halfHeight + margin);
    // 1 at the rim.
    const reach =
      shape === 'square' ? Math.max(Math.abs(across), Math.abs(down)) : Math.sqrt(across ** 2 + down ** 2);
    blip.isClamped = reach > 1;
    if (blip.isClamped) {
      blip.x /= reach;
      blip.y /= reach;
    }
    return blip.size > 0 && reach <= (sticks ? Number.MAX_VALUE : 1);
  }

  /** On whole pixels, a picture is copied as it is and stays sharp. */
  function moveTo({ x, y }: Blip<Item>): void {
    frame.quads.x = Math.floor((transform.halfWidth + x) * frame.ratio + 0.5);
    frame.quads.y = Math.floor((transform.halfHeight + y) * frame.ratio + 0.5);
  }

  function drawDot(blip: Blip<Item>): void {
    const style = styleOf(blip.item, options.color, blip, looks);
    moveTo(blip);
    addShape(frame, DOT, style, Math.max(1, Math.round(blip.size * frame.ratio)) | 0);
  }

  function drawIcon(blip: Blip<Item>): void {
    iconMarker.item = blip;
    moveTo(blip);
    try {
      icons.draw(frame, iconMarker as Marker<Blip<Item>>, iconState);
    } catch (error) {
      reportFor('icon')(error);
    }
  }

  function visit(item: Item): void {
    const blip = (pool[count] ??= new Blip());
    try {
      if (!place(item, blip)) return;
      if (!blip.icon) drawDot(blip);
      count++;
    } catch (error) {
      reportFor('item')(error);
    }
  }

  return {
    draw(nextFrame, nextOptions) {
      frame = nextFrame;
      options = nextOptions;
      count = 0;
      icons.startFrame(frame, iconPart);
      const items = typeof options.items === 'function' ? options.items() : options.items;
      if (items == null) return;
      if (!Array.isArray(items) && !('add' in Object(items)))
        throw invalidMinimap('items', items, 'an array or a Set');
      items.forEach(visit);
      // Icons go over all dots, so that a crowd does not hide a boss.
      for (let index = 0; index < count; index++) if (pool[index]!.icon) drawIcon(pool[index]!);
      // The pool must not keep items alive that have left the list.
      const listed = 'size' in items ? items.size : items.length;
      if (pool.length > 2 * listed) pool.length = listed;
    },
    list: () => pool.slice(0, count).sort((a, b) => Number(Boolean(a.icon)) - Number(Boolean(b.icon))),
    dispose() {
      looks.dispose();
      icons.dispose();
    },
  };
}
