import { ATLAS_SIZE, GUTTER, ROW_STEP, type Draw } from './painter.ts';
import type { AtlasRect } from './quads.ts';

/** A picture to put in the atlas. Sizes are whole device pixels. */
export interface Sprite {
  readonly width: number;
  readonly height: number;
  /** Its top left corner, from the point that it is placed by. */
  readonly left: number;
  readonly top: number;
  /** For text, how far it moves the pen. */
  readonly advance?: number;
  readonly draw: Draw;
}

/** A picture in the atlas. Whoever keeps one checks `isEvicted` and sets `usedAt` in each frame that draws it. */
export interface Cell extends AtlasRect {
  readonly left: number;
  readonly top: number;
  readonly advance: number;
  usedAt: number;
  isEvicted: boolean;
}

/** The cells of one style, by name. The atlas removes those that it evicts. */
export type Cells = Map<string, Cell>;

export interface Atlas {
  /** The number of the current frame. */
  readonly frame: number;
  /** Whether this frame has stored a picture. */
  readonly hasChanged: boolean;
  /** Whether this frame has asked for more than fits. */
  readonly isFull: boolean;
  startFrame(): void;
  /** Stores a picture under a name. Returns nothing if there is no room. */
  add(cells: Cells, name: string, sprite: Sprite): Cell | undefined;
  /** Evicts everything. */
  clear(): void;
}

/** The greatest width and height of a picture. */
export const MAX_SPRITE_SIZE = 2046;
const COLUMN_STEP = 8;
/** Until the rows reach this far down, nothing is evicted. */
const FIRST_BUDGET = 256;

/** The slots of one height. Sizes are rounded up, so that a freed slot fits many other pictures. */
interface Shelf {
  /** Where the next new slot goes. */
  x: number;
  y: number;
  /** By width, in steps. */
  readonly free: AtlasRect[][];
}

interface Entry {
  readonly cell: Cell;
  readonly slot: AtlasRect;
  readonly cells: Cells;
  readonly name: string;
}

const roundUp = (size: number, step: number): number => Math.ceil(size / step) * step;

/** Packs pictures into rows. When its budget of rows is used up it evicts what is not on screen, and only then grows. */
export function createAtlas(store: (slot: AtlasRect, draw: Draw) => void): Atlas {
  const shelves = new Map<number, Shelf>();
  let entries: Entry[] = [];
  let bottom = 0;
  let budget = FIRST_BUDGET;
  let sweptAt = -1;

  function takeSlot(width: number, height: number): AtlasRect | undefined {
    const shelf = shelves.get(height) ?? { x: ATLAS_SIZE, y: 0, free: [] };
    shelves.set(height, shelf);
    const steps = width / COLUMN_STEP;
    for (let wider = steps; wider <= steps * 2; wider++) {
      const slot = shelf.free[wider]?.pop();
      if (slot) return slot;
    }
    if (shelf.x + width > ATLAS_SIZE) {
      if (bottom + height > budget) return undefined;
      shelf.x = 0;
      shelf.y = bottom;
      bottom += height;
    }
    shelf.x += width;
    return { x: shelf.x - width, y: shelf.y, width, height };
  }

  function evict({ cell, slot, cells, name }: Entry): void {
    cell.isEvicted = true;
    cells.delete(name);
    (shelves.get(slot.height)!.free[slot.width / COLUMN_STEP] ??= []).push(slot);
  }

  /** What the last frame drew stays, since this one may not have reached it yet. */
  function sweep(): void {
    sweptAt = atlas.frame;
    for (const entry of entries) if (entry.cell.usedAt < atlas.frame - 1) evict(entry);
    entries = entries.filter(({ cell }) => !cell.isEvicted);
  }

  function findSlot(width: number, height: number): AtlasRect | undefined {
    for (;;) {
      const slot = takeSlot(width, height);
      if (slot) return slot;
      if (sweptAt !== atlas.frame) sweep();
      else if (budget < ATLAS_SIZE) budget *= 2;
      else return undefined;
    }
  }

  function isFragmented(): boolean {
    return entries.reduce((area, { slot }) => area + slot.width * slot.height, 0) < ATLAS_SIZE ** 2 / 4;
  }

  const atlas = {
    frame: 0,
    hasChanged: false,
    isFull: false,
    startFrame() {
      if (atlas.isFull && isFragmented()) atlas.clear();
      atlas.frame++;
      atlas.hasChanged = atlas.isFull = false;
    },
    add(cells: Cells, name: string, { left, top, advance = 0, draw, ...size }: Sprite) {
      const width = Math.min(size.width, MAX_SPRITE_SIZE);
      const height = Math.min(size.height, MAX_SPRITE_SIZE);
      const slot = findSlot(roundUp(width + 2 * GUTTER, COLUMN_STEP), roundUp(height + 2 * GUTTER, ROW_STEP));
      if (!slot) {
        atlas.isFull = true;
        return undefined;
      }
      // `| 0` keeps these fields small integers, which are read and passed with no allocation.
      const cell: Cell = {
        x: (slot.x + GUTTER) | 0,
        y: (slot.y + GUTTER) | 0,
        width: width | 0,
        height: height | 0,
        left: left | 0,
        top: top | 0,
        advance,
        usedAt: atlas.frame,
        isEvicted: false,
      };
      entries.push({ cell, slot, cells, name });
      cells.set(name, cell);
      atlas.hasChanged = true;
      store(slot, draw);
      return cell;
    },
    clear() {
      entries.splice(0).forEach(evict);
      shelves.clear();
      bottom = 0;
    },
  };
  return atlas;
}
