import Phaser from 'phaser';
import { SLIME_HEALTH } from '../state/world.ts';
import type { Hero } from './hero.ts';
import type { Point } from './map.ts';
import { floatText } from './float-text.ts';
import { addShadow, addSprite, SPRITE_SCALE, type Sprite } from './sprites.ts';
import { distance, walk } from './walk.ts';

const TERRITORY = 220;
const DAMAGE = 20;
const KNOCKBACK = 70;
const RESPAWN_MS = 15_000;

export class Slime extends Phaser.GameObjects.Container {
  isChasing = false;
  health = SLIME_HEALTH;
  private readonly figure: Sprite;
  private age: number;

  constructor(
    scene: Phaser.Scene,
    private readonly home: Point,
  ) {
    super(scene, home.x, home.y);
    // So that no two hop in step.
    this.age = home.x;
    this.figure = addSprite(scene, 'slime', { x: 0, y: 0 });
    this.add([addShadow(scene, { x: 0, y: -3 }, 1.3), this.figure]);
    scene.add.existing(this);
  }

  /** Strolls round its home, and goes for a hero who comes near it. */
  prowl(hero: Hero, seconds: number): void {
    if (this.health === 0) return;
    this.age += seconds;
    this.isChasing = distance(hero, this.home) < TERRITORY;
    const stroll = {
      x: this.home.x + Math.cos(this.age / 2) * 70,
      y: this.home.y + Math.sin(this.age / 2) * 35,
    };
    const goal = this.isChasing ? hero : stroll;

    if (Math.abs(goal.x - this.x) > 4) this.scaleX = Math.sign(goal.x - this.x);
    if (distance(this, hero) < 36) hero.hurt(DAMAGE);
    else walk(this, goal, (this.isChasing ? 135 : 35) * seconds);

    const hop = Math.abs(Math.sin(this.age * (this.isChasing ? 7 : 3.5)));
    this.figure
      .setY(-hop * 10)
      .setScale((1.08 - hop * 0.14) * SPRITE_SCALE, (0.88 + hop * 0.2) * SPRITE_SCALE);
    this.setDepth(this.y);
  }

  /** Takes a blow that comes from a point. Returns whether that was the end of it. */
  hit(from: Point, damage: number, isCritical: boolean): boolean {
    this.health = Math.max(0, this.health - damage);
    floatText(this, damage, isCritical ? 'crit' : 'hit');
    walk(this, { x: 2 * this.x - from.x, y: 2 * this.y - from.y }, KNOCKBACK);
    if (this.health > 0) return false;

    this.isChasing = false;
    this.scene.tweens.add({ targets: this, alpha: 0, duration: 250 });
    this.scene.time.delayedCall(RESPAWN_MS, () => {
      this.setPosition(this.home.x, this.home.y).setAlpha(1);
      this.health = SLIME_HEALTH;
    });
    return true;
  }
}
