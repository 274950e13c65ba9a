import Phaser from 'phaser';
import { owns } from '../state/bag.ts';
import { changeHealth } from '../state/health.ts';
import { START, type Point } from './map.ts';
import { floatText } from './float-text.ts';
import { addShadow, addSprite, type Sprite } from './sprites.ts';
import { distance, walk } from './walk.ts';

const SPEED = 230;
const SAFE_AFTER_HIT_MS = 900;

export class Hero extends Phaser.GameObjects.Container {
  /** Where he last walked, in radians clockwise from north. */
  heading = Math.PI / 2;
  private readonly figure: Sprite;
  private readonly feet: Sprite[];
  private safeUntil = 0;

  constructor(scene: Phaser.Scene) {
    super(scene, START.x, START.y);
    this.feet = [-4, 9].map((x) => addSprite(scene, 'foot', { x, y: 0 }));
    this.figure = addSprite(scene, 'hero', { x: 0, y: -7 });
    this.add([addShadow(scene, { x: 0, y: 0 }), ...this.feet, this.figure]);
    scene.add.existing(this.setDepth(this.y));
  }

  /** Heads for `goal`, or stands still without one. Returns whether he got anywhere. */
  move(goal: Point | undefined, seconds: number): boolean {
    const before = { x: this.x, y: this.y };
    const step = SPEED * (owns('boots') ? 1.35 : 1) * seconds;
    if (goal && Math.abs(goal.x - this.x) > 2) this.scaleX = Math.sign(goal.x - this.x);
    if (goal) walk(this, goal, step);
    const isWalking = distance(this, before) > step / 20;
    if (isWalking) this.heading = Math.atan2(this.x - before.x, before.y - this.y);
    this.pose(isWalking);
    return isWalking;
  }

  hurt(damage: number): void {
    if (this.scene.time.now < this.safeUntil) return;
    this.safeUntil = this.scene.time.now + SAFE_AFTER_HIT_MS;
    const taken = owns('shield') ? damage / 2 : damage;
    changeHealth(-taken);
    floatText(this, -taken, 'hurt');
    this.scene.cameras.main.shake(120, 0.004);
    this.scene.tweens.add({ targets: this, alpha: { from: 0.3, to: 1 }, duration: 150, repeat: 3 });
  }

  private pose(isWalking: boolean): void {
    const { now } = this.scene.time;
    const stride = isWalking ? Math.sin(now / 65) : 0;
    this.figure.setAngle(stride * 3).setY(-7 - Math.abs(stride) * 4 + Math.sin(now / 320));
    this.feet[0]!.setPosition(-4 + stride * 6, Math.min(0, stride * 4));
    this.feet[1]!.setPosition(9 - stride * 6, Math.min(0, -stride * 4));
    this.setDepth(this.y);
  }
}
