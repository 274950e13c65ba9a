import { keepInArena } from './arena.ts';
import { advance, distanceBetween, headingTo, type Body, type Spot } from './body.ts';
import { rankOf } from './progress.ts';

export interface Hero extends Body {
  kills: number;
  /** From 0 to 1 within a level. */
  experience: number;
  /** Where it walks while the player does not steer. */
  goal: Spot | undefined;
  /** Seconds since each was last used. */
  readonly since: { dash: number; nova: number; shot: number };
}

/** Seconds. */
export const COOLDOWNS = { dash: 1.5, nova: 5 };
const DASH_TIME = 0.2;

export const createHero = (): Hero => ({
  top: { x: 0, y: 2.6, z: 0 },
  heading: Math.PI,
  health: 100,
  maxHealth: 100,
  kills: 0,
  experience: 0,
  goal: undefined,
  since: { dash: Infinity, nova: Infinity, shot: 0 },
});

export const isDashing = (hero: Hero): boolean => hero.since.dash < DASH_TIME;

export function stepHero(hero: Hero, stick: { x: number; y: number }, seconds: number): void {
  const push = Math.hypot(stick.x, stick.y);
  if (push > 0 || (hero.goal && distanceBetween(hero.top, hero.goal) < 1)) hero.goal = undefined;
  if (push > 0) hero.heading = Math.atan2(stick.x, -stick.y);
  if (hero.goal) hero.heading = headingTo(hero.top, hero.goal);
  const pace = isDashing(hero) ? 5 : hero.goal ? 1 : push;
  advance(hero.top, hero.heading, pace * 6.5 * (1 + 0.15 * rankOf('speed')) * seconds);
  keepInArena(hero.top);

  hero.maxHealth = 100 + 50 * rankOf('health');
  hero.health = Math.min(hero.maxHealth, hero.health + 2 * seconds);
  hero.since.dash += seconds;
  hero.since.nova += seconds;
  hero.since.shot += seconds;
}
