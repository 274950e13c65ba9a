import { ARENA_RADIUS, keepInArena } from './arena.ts';
import { advance, distanceBetween, headingTo, type Body, type Spot } from './body.ts';

/** Lengths are world units, and speeds are for a second. */
export const KINDS = {
  slime: { name: 'Slime', health: 50, speed: 1.5, radius: 0.55, height: 1.2, damage: 1, experience: 1 },
  imp: { name: 'Imp', health: 75, speed: 2.3, radius: 0.5, height: 1.7, damage: 2, experience: 1 },
  golem: { name: 'Golem', health: 260, speed: 1.2, radius: 0.95, height: 2.8, damage: 5, experience: 5 },
  boss: {
    name: 'The Hollow King',
    health: 2500,
    speed: 1.1,
    radius: 2.2,
    height: 7,
    damage: 15,
    experience: 80,
  },
};
export type Kind = keyof typeof KINDS;

export interface Enemy extends Body {
  readonly kind: Kind;
  readonly name: string;
  /** Seconds until it can strike again, and for which it still flashes after a hit. */
  restLeft: number;
  flashLeft: number;
  /** The speed at which it is thrown back from the hero. */
  recoil: number;
  /** Whether it chases the hero at any distance. */
  isHunting: boolean;
}

const GOLEM_NAMES = [
  'Grimjaw',
  'Mossback',
  'Old Flint',
  'Rubble',
  'Cragfist',
  'Ironhide',
  'Slate',
  'Boulderkin',
];
/** Within this distance of the hero, an enemy gives chase. */
const SIGHT = 16;
/** The share of the horde that hunts from the start. The others join once they have been hit. */
const HUNTER_SHARE = 0.3;

/** Puts it somewhere in the arena that is at least `clearance` from the hero, at full health. */
export function respawn(enemy: Enemy, hero: Spot, clearance: number): void {
  do {
    enemy.top.x = enemy.top.z = 0;
    advance(enemy.top, Math.random() * 2 * Math.PI, ARENA_RADIUS * Math.sqrt(Math.random()));
  } while (distanceBetween(enemy.top, hero) < clearance);
  enemy.health = enemy.maxHealth;
  enemy.recoil = enemy.flashLeft = 0;
}

/** The first is the boss. */
export function createEnemy(index: number, hero: Spot): Enemy {
  const kind = index === 0 ? 'boss' : index % 15 === 0 ? 'golem' : index % 3 === 1 ? 'imp' : 'slime';
  const { name, health, height } = KINDS[kind];
  const enemy: Enemy = {
    kind,
    name: kind === 'golem' ? GOLEM_NAMES[index % GOLEM_NAMES.length]! : name,
    top: { x: 0, y: height, z: 0 },
    heading: Math.random() * 2 * Math.PI,
    health,
    maxHealth: health,
    restLeft: 0,
    flashLeft: 0,
    recoil: 0,
    isHunting: kind === 'boss' || Math.random() < HUNTER_SHARE,
  };
  respawn(enemy, hero, kind === 'boss' ? 48 : 9);
  return enemy;
}

export function moveEnemy(enemy: Enemy, hero: Spot, seconds: number): void {
  const { speed, radius } = KINDS[enemy.kind];
  const distance = distanceBetween(enemy.top, hero);
  if (distance < SIGHT || enemy.isHunting) {
    enemy.heading = headingTo(enemy.top, hero);
    advance(enemy.top, enemy.heading, ((distance > radius + 0.5 ? speed : 0) - enemy.recoil) * seconds);
  } else {
    enemy.heading += (Math.random() - 0.4) * 4 * seconds;
    advance(enemy.top, enemy.heading, speed * 0.4 * seconds);
  }
  keepInArena(enemy.top);
  enemy.recoil *= Math.exp(-6 * seconds);
  enemy.restLeft -= seconds;
  enemy.flashLeft -= seconds;
}

const CELL = 2;
const COLUMNS = Math.ceil((2 * ARENA_RADIUS) / CELL) + 6;
const cells: Enemy[][] = Array.from({ length: COLUMNS ** 2 }, () => []);

/** Pushes overlapping enemies apart. A grid keeps each from being compared with all the others. */
export function separate(enemies: readonly Enemy[]): void {
  for (const cell of cells) cell.length = 0;
  for (const enemy of enemies) {
    const column = Math.floor(enemy.top.x / CELL + COLUMNS / 2);
    const row = Math.floor(enemy.top.z / CELL + COLUMNS / 2);
    for (let down = -1; down <= 1; down++)
      for (let across = -1; across <= 1; across++)
        for (const other of cells[(row + down) * COLUMNS + column + across]!) pushApart(enemy, other);
    cells[row * COLUMNS + column]!.push(enemy);
  }
}

function pushApart(first: Enemy, second: Enemy): void {
  const reach = KINDS[first.kind].radius + KINDS[second.kind].radius;
  const overlap = reach - distanceBetween(first.top, second.top);
  if (overlap <= 0) return;
  const heading = headingTo(second.top, first.top);
  const share = KINDS[second.kind].radius / reach;
  advance(first.top, heading, overlap * share * 0.5);
  advance(second.top, heading, overlap * (share - 1) * 0.5);
}
