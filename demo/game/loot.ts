import Phaser from 'phaser';
import type { ItemId } from '../data/items.ts';
import type { Point } from './map.ts';
import { addShadow, addSprite } from './sprites.ts';

const RESPAWN_MS = 25_000;

export class Loot extends Phaser.GameObjects.Container {
  readonly goods: ItemId;

  constructor(scene: Phaser.Scene, { goods, x, y }: Point & { goods: ItemId }) {
    super(scene, x, y);
    this.goods = goods;
    const figure = addSprite(scene, goods, { x: 0, y: -3 });
    this.add([addShadow(scene, { x: 0, y: 0 }, 0.55), figure]);
    scene.add.existing(this.setDepth(y));
    const bob = { y: -11, duration: 700, delay: (x + y) % 700, yoyo: true, repeat: -1, ease: 'Sine.InOut' };
    scene.tweens.add({ targets: figure, ...bob });
  }

  /** Flies to whoever took it, and grows back later. */
  take(taker: Point): void {
    const { x, y, scene } = this;
    this.setActive(false);
    scene.tweens.add({
      targets: this,
      x: taker.x,
      y: taker.y - 40,
      scale: 0,
      duration: 220,
      ease: 'Back.In',
    });
    scene.time.delayedCall(RESPAWN_MS, () => {
      this.setPosition(x, y).setActive(true);
      scene.tweens.add({ targets: this, scale: { from: 0, to: 1 }, duration: 400, ease: 'Back.Out' });
    });
  }
}
