// The ground, which both the scene and the minimap's picture are made from.

export const ARENA_RADIUS = 56;
export const TILE_RADIUS = 1.9;
/** The square of the world that has ground. */
export const MAP_BOUNDS = { x: -66, y: -66, width: 132, height: 132 };

export interface Tile {
  readonly x: number;
  readonly z: number;
  readonly color: string;
  /** Whether it lies outside the arena, where trees grow. */
  readonly isForest: boolean;
  readonly hasCrystal: boolean;
}

/** A number from 0 to 1 that looks random, and is the same for a place in every run. */
export function noiseAt(x: number, z: number): number {
  return Math.abs(Math.sin(x * 12.9898 + z * 78.233) * 43758.5453) % 1;
}

function createTile(x: number, z: number): Tile {
  const radius = Math.hypot(x, z);
  const grain = noiseAt(x, z);
  const patch = Math.sin(x * 0.13 + 1) * Math.cos(z * 0.11) + Math.sin((x + z) * 0.07);
  const isForest = radius > ARENA_RADIUS + 1;
  const isRoad = radius < 7 || Math.abs(radius - 32) < 2 || Math.min(Math.abs(x), Math.abs(z)) < 1.7;
  const [hue, saturation, lightness] = isForest
    ? [195, 40, 15]
    : isRoad
      ? [232, 18, 33]
      : [178 + patch * 14, 40, 22];
  const color = `hsl(${Math.round(hue)}, ${saturation}%, ${Math.round(lightness + grain * 4)}%)`;
  return { x, z, color, isForest, hasCrystal: !isForest && !isRoad && grain > 0.93 };
}

function createTiles(): Tile[] {
  const tiles: Tile[] = [];
  for (let column = -30; column <= 30; column++) {
    for (let row = -25; row <= 25; row++) {
      const x = column * TILE_RADIUS * 1.5;
      const z = (row + (column & 1) / 2) * TILE_RADIUS * Math.sqrt(3);
      if (Math.hypot(x, z) < MAP_BOUNDS.width / 2 - TILE_RADIUS) tiles.push(createTile(x, z));
    }
  }
  return tiles;
}

export const TILES = createTiles();

export function keepInArena(point: { x: number; z: number }): void {
  const excess = Math.sqrt(point.x ** 2 + point.z ** 2) / ARENA_RADIUS;
  if (excess <= 1) return;
  point.x /= excess;
  point.z /= excess;
}
