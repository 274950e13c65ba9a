// The rules. They know neither three.js nor the HUD, and change their lists in place.
import { keepInArena } from './arena.ts';
import { advance, distanceBetween, headingTo, type Spot } from './body.ts';
import { createEnemy, KINDS, moveEnemy, respawn, separate, type Enemy } from './enemies.ts';
import { createHero, isDashing, stepHero, type Hero } from './hero.ts';
import { progress, rankOf, WEAPONS, type Weapon } from './progress.ts';

export interface GameEvents {
  onHit(enemy: Enemy, damage: number, isCritical: boolean): void;
  onHurt(hero: Hero, damage: number): void;
  onLevel(hero: Hero): void;
  onBossSlain(boss: Enemy): void;
  onDefeat(): void;
}

export interface Shot extends Spot {
  readonly weapon: Weapon;
  readonly heading: number;
  /** It passes through enemies, and hits each once. */
  readonly hit: Set<Enemy>;
  secondsLeft: number;
}

/** A fragment of a slain enemy. */
export interface Spark extends Spot {
  readonly heading: number;
  /** From 1 down to 0. */
  life: number;
}

const USUAL_ENEMIES = 1000;
export const MAX_ENEMIES = 5000;
const AIM_RANGE = 13;

export const novaRadius = (): number => 9 * (1 + 0.3 * rankOf('nova'));

export function createGame(events: GameEvents) {
  const hero = createHero();
  const enemies: Enemy[] = [];
  const shots = new Set<Shot>();
  const sparks = new Set<Spark>();

  function setEnemyCount(count: number): void {
    while (enemies.length < count) enemies.push(createEnemy(enemies.length, hero.top));
    enemies.length = count;
  }

  function strike(enemy: Enemy, baseDamage: number, recoil: number): void {
    const isCritical = Math.random() < 0.1;
    const luck = (0.85 + Math.random() * 0.3) * (isCritical ? 3 : 1);
    const damage = Math.round(baseDamage * (1 + 0.3 * rankOf('power')) * luck);
    enemy.health -= damage;
    enemy.flashLeft = 0.12;
    enemy.isHunting = true;
    enemy.recoil = recoil / KINDS[enemy.kind].radius;
    events.onHit(enemy, damage, isCritical);
    if (enemy.health <= 0) slay(enemy);
  }

  function slay(enemy: Enemy): void {
    if (enemy.kind === 'boss') {
      events.onBossSlain(enemy);
      enemy.maxHealth *= 2;
    }
    for (let index = 0; index < 5; index++)
      sparks.add({ x: enemy.top.x, z: enemy.top.z, heading: Math.random() * 2 * Math.PI, life: 1 });
    respawn(enemy, hero.top, 40);
    hero.kills++;
    hero.experience += KINDS[enemy.kind].experience / (40 * progress.getState().level);
    if (hero.experience < 1) return;
    hero.experience = 0;
    hero.health = hero.maxHealth;
    progress.setState(({ level, points }) => ({ level: level + 1, points: points + 1 }));
    events.onLevel(hero);
  }

  function shootNearest(): void {
    const { weapon } = progress.getState();
    const { interval, spread, life } = WEAPONS[weapon];
    if (hero.since.shot < interval / (1 + 0.25 * rankOf('haste'))) return;
    const distanceTo = ({ top }: Enemy): number => distanceBetween(top, hero.top);
    const target = enemies.reduce((best, enemy) => (distanceTo(enemy) < distanceTo(best) ? enemy : best));
    if (distanceTo(target) > AIM_RANGE) return;
    hero.since.shot = 0;
    const count = WEAPONS[weapon].shots + 2 * rankOf('shots');
    for (let index = 0; index < count; index++) {
      const heading = headingTo(hero.top, target.top) + (index - (count - 1) / 2) * spread;
      shots.add({ x: hero.top.x, z: hero.top.z, weapon, heading, hit: new Set(), secondsLeft: life });
    }
  }

  function moveShot(shot: Shot, seconds: number): void {
    const { speed, damage } = WEAPONS[shot.weapon];
    advance(shot, shot.heading, speed * seconds);
    for (const enemy of enemies) {
      if (distanceBetween(enemy.top, shot) > KINDS[enemy.kind].radius + 0.4 || shot.hit.has(enemy)) continue;
      shot.hit.add(enemy);
      strike(enemy, damage, 2);
    }
    shot.secondsLeft -= seconds;
    if (shot.secondsLeft <= 0) shots.delete(shot);
  }

  function moveSpark(spark: Spark, seconds: number): void {
    advance(spark, spark.heading, 7 * spark.life * seconds);
    spark.life -= 2 * seconds;
    if (spark.life <= 0) sparks.delete(spark);
  }

  function attackHero(enemy: Enemy): void {
    const { radius, damage } = KINDS[enemy.kind];
    if (enemy.restLeft > 0 || distanceBetween(enemy.top, hero.top) > radius + 0.7 || isDashing(hero)) return;
    enemy.restLeft = 1;
    hero.health -= damage;
    events.onHurt(hero, damage);
  }

  setEnemyCount(USUAL_ENEMIES);

  return {
    hero,
    enemies,
    shots,
    sparks,
    setEnemyCount,
    step(stick: { x: number; y: number }, seconds: number): void {
      if (hero.health <= 0) return;
      stepHero(hero, stick, seconds);
      shootNearest();
      for (const shot of shots) moveShot(shot, seconds);
      for (const spark of sparks) moveSpark(spark, seconds);
      separate(enemies);
      for (const enemy of enemies) {
        moveEnemy(enemy, hero.top, seconds);
        attackHero(enemy);
      }
      if (hero.health <= 0) events.onDefeat();
    },
    dash(): void {
      hero.since.dash = 0;
    },
    nova(): void {
      hero.since.nova = 0;
      const radius = novaRadius();
      for (const enemy of enemies) if (distanceBetween(enemy.top, hero.top) < radius) strike(enemy, 38, 12);
    },
    walkTo({ x, z = 0 }: { x: number; z?: number }): void {
      hero.goal = { x, z };
      keepInArena(hero.goal);
    },
    restart(): void {
      Object.assign(hero, createHero());
      progress.setState(progress.getInitialState());
      shots.clear();
      setEnemyCount(enemies.splice(0).length);
    },
  };
}
