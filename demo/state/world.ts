import { useStore } from 'zustand';
import { createStore } from 'zustand/vanilla';
import { createLiveValue, type Rect } from 'visor-hud';
import type { ItemId } from '../data/items.ts';
import type { Point } from '../game/map.ts';

export const SLIME_HEALTH = 50;

export interface Monster extends Point {
  readonly health: number;
}

/** All that the HUD knows of the running scene. It reads these in each frame, with no render. */
export interface World {
  readonly hero: Point & { readonly heading: number };
  readonly slimes: readonly Monster[];
  /** A piece is not `active` from when it is taken until it has grown back. */
  readonly loot: readonly (Point & { readonly goods: ItemId; readonly active: boolean })[];
  /** Milliseconds until the skill can be cast again. */
  readonly cooldown: number;
  castSkill(): void;
  walkTo(place: Point): void;
  nearest(goods: ItemId): Point | undefined;
}

/** Another one each time that the scene starts. */
export const world = createStore<{ current?: World }>(() => ({}));

export const useWorld = (): World | undefined => useStore(world, (state) => state.current);

/** Which way the joystick is pushed. The scene reads it in each frame. */
export const stick = createLiveValue({ x: 0, y: 0 });

/** Where the bag has left a hole for the game to draw the hero in. */
export const previewHole = createStore<{ rect?: Rect }>(() => ({}));
