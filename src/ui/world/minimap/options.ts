import type { WorldPoint } from '../../../shared/camera.ts';
import { HudError, quote } from '../../../shared/hud-error.ts';
import type { MarkerColor, MarkerOptions } from '../markers/options.ts';

type Nothing = null | undefined | false;

/** The direction of the world that is up on the map. The world's +x is to the right. */
export type MinimapNorth = '-y' | '+y' | '-z' | '+z';

/** In world units, from the corner with the lowest coordinates. On the ground of a 3D world, `y` and `height` are along z. */
export interface MinimapBounds {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export interface MinimapOptions<Item> {
  /** The part of the world that the map covers. */
  bounds: MinimapBounds;
  /** The key of the map's picture in the `<AssetsProvider>`. It is stretched over `bounds`. @default none */
  image?: string;
  /** The point in the middle, usually the player's. @default the middle of `bounds` */
  center?: WorldPoint | (() => WorldPoint | Nothing);
  /** Where the player faces, in radians clockwise from north. It is shown as an arrow at `center`. @default no arrow */
  heading?: number | (() => number);
  /** Turns the map so that `heading` is up. @default false */
  turning?: boolean;
  /** At 1 `bounds` just fit, and at 2 everything is twice as large. @default 1 */
  zoom?: number | (() => number);
  /** The outline of the map. @default 'round' */
  shape?: 'round' | 'square';
  /** The direction in the world that is up on the map. @default by the camera: '-y' in 2D, '-z' in 3D, and '+z' in a left-handed engine */
  north?: MinimapNorth;
  /** The height of the ground in a 3D world, for the camera's view and for a press. @default 0 */
  ground?: number;
  /** Outlines the ground that the camera sees. @default true */
  showView?: boolean;
  /** An array or a Set, which the game may change in place, or a function that returns one. @default none */
  items?: MarkerOptions<Item>['items'];
  /** Where an item is in the world, or nothing to hide it. May reuse one object. Needed with `items`. */
  position?: MarkerOptions<Item>['position'];
  /** The colour of a dot. @default `--hud-danger` */
  color?: MarkerColor<Item>;
  /** The diameter of a dot, in HUD pixels. @default 5 */
  dotSize?: number | ((item: Item) => number);
  /** The key of a picture to draw in place of an item's dot. @default none */
  icon?: (item: Item) => string | Nothing;
  /** The side of the square that an icon is fitted into, in HUD pixels. @default 18 */
  iconSize?: number;
  /** Keeps a blip on the rim while its item is beyond it. @default false */
  clamp?: boolean | ((item: Item) => boolean | undefined);
}

/** HUD pixels. */
export const MAX_BLIP_SIZE = 200;

export function invalidMinimap(name: string, value: unknown, wanted: string): HudError {
  return new HudError('invalid-minimap', `<Minimap>'s ${name} is ${quote(value)}. Use ${wanted}.`);
}

function check(isValid: boolean, name: string, value: unknown, wanted: string): void {
  if (!isValid) throw invalidMinimap(name, value, wanted);
}

export function checkOptions<Item>(options: MinimapOptions<Item>): void {
  const { bounds, items, position, shape = 'round', north = '-y', ground = 0 } = options;
  const { x, y, width, height } = Object(bounds) as MinimapBounds;
  const hasArea = [x, y, width, height].every(Number.isFinite) && width > 0 && height > 0;
  check(hasArea, 'bounds', JSON.stringify(bounds), '{ x, y, width, height }, with sizes above 0');
  check(!items || typeof position === 'function', 'position', position, 'a function of the item');
  check(shape === 'round' || shape === 'square', 'shape', shape, "'round' or 'square'");
  check(/^[-+][yz]$/.test(north), 'north', north, "'-y', '+y', '-z' or '+z'");
  check(Number.isFinite(ground), 'ground', ground, 'a height in world units');
  for (const name of ['dotSize', 'iconSize'] as const) {
    const size = options[name];
    if (size === undefined || typeof size === 'function') continue;
    check(size > 0 && size <= MAX_BLIP_SIZE, name, size, `HUD pixels above 0, up to ${MAX_BLIP_SIZE}`);
  }
}
