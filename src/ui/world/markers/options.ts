import type { WorldPoint } from '../../../shared/camera.ts';
import type { TrailOptions } from '../../../features/live/paint-gauge.ts';
import type { Margin, Offscreen } from '../../../features/layout/screen-bounds.ts';

type Nothing = null | undefined | false;

/** A CSS colour, which may be a token such as `'var(--hud-danger)'`, or a function that picks one for an item. */
export type MarkerColor<Item> = string | ((item: Item) => string | undefined);

export interface MarkerPartPlace {
  /** HUD pixels from the item's point to the part's centre, rightwards. @default 0 */
  x?: number;
  /** The same, downwards. @default 0 */
  y?: number;
  /** Draws the part only while its marker is on screen, or only while it is clamped to the edge. @default always */
  when?: 'onscreen' | 'clamped';
}

export interface TextPart<Item> extends MarkerPartPlace {
  /** A number is rounded and written in the player's language. */
  text: (item: Item) => string | number | bigint | Nothing;
  /** @default from CSS: near white */
  color?: MarkerColor<Item>;
  /** The font size in HUD pixels. @default from CSS: 0.8em */
  size?: number;
  /** Which end of the text is at `x`. @default 'center' */
  align?: 'left' | 'center' | 'right';
  /** For CSS rules that set its font, colour and outline. */
  className?: string;
}

export interface BarPart<Item> extends MarkerPartPlace {
  /** How full it is, from 0 to 1. */
  bar: (item: Item) => number | Nothing;
  /** HUD pixels. @default 48 */
  width?: number;
  /** HUD pixels. @default 6 */
  height?: number;
  /** @default `--hud-bar-color`, else `--hud-accent` */
  color?: MarkerColor<Item>;
  /** Shows what was just lost. @default true */
  trail?: boolean | TrailOptions;
  /** For CSS rules that set its tokens. */
  className?: string;
}

export interface IconPart<Item> extends MarkerPartPlace {
  /** The key of an image or an atlas frame in the `<AssetsProvider>`. */
  icon: (item: Item) => string | Nothing;
  /** The side of the square that it is fitted into, in HUD pixels. @default 20 */
  size?: number;
}

/** A part whose function returns `undefined`, `null` or `false` is left out for that item. */
export type MarkerPart<Item> = TextPart<Item> | BarPart<Item> | IconPart<Item>;

export interface MarkerArrow<Item> {
  /** HUD pixels. @default 14 */
  size?: number;
  /** HUD pixels from the marker's point to the arrow's centre. @default just outside the parts */
  distance?: number;
  /** @default `--hud-accent` */
  color?: MarkerColor<Item>;
}

/** World units from the camera. In 2D, from the centre of its view. */
export interface DistanceRange {
  from: number;
  to: number;
}

export type MarkerItems<Item> = readonly Item[] | ReadonlySet<Item>;

export interface MarkerOptions<Item> {
  /** An array or a Set, which the game may change in place, or a function that returns one. */
  items: MarkerItems<Item> | (() => MarkerItems<Item> | null | undefined);
  /** Where an item is in the world, or nothing to hide it. May reuse one object. */
  position: (item: Item) => WorldPoint | Nothing;
  /** For objects from a pool: the id of the unit that an item stands for. A new id starts its marker afresh. */
  getKey?: (item: Item) => unknown;
  /** What is drawn for each item. A later part covers an earlier one. */
  parts: readonly MarkerPart<Item>[];
  /** What happens when an item leaves the screen. `'clamp'` keeps it at the edge. @default 'hide' */
  offscreen?: Offscreen;
  /**
   * In HUD pixels, for all sides or for each: how far out a marker goes before it hides, or how far in it is clamped.
   * @default 100 to hide, or 0 if the camera has only part of the canvas; 64 to clamp
   */
  margin?: Margin;
  /** The arrow from a clamped marker towards its item. @default true */
  arrow?: boolean | MarkerArrow<Item>;
  /** Fades markers out over this range of distances, and hides those beyond it. */
  fade?: DistanceRange;
  /** Shrinks markers over this range of distances, down to `scale`, which is 0.5 by default. */
  shrink?: DistanceRange & { scale?: number };
  /** Draws only this many markers: the nearest. @default all */
  max?: number;
}
