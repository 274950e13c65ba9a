import Phaser from 'phaser';
import { previewHole } from '../state/world.ts';
import { addGlow, addShadow } from './sprites.ts';

/** The hero is drawn this many times larger than in the world. */
export const PORTRAIT_SCALE = 4;
const STAGE_HEIGHT = 125;

/** The hero, close up. Its camera draws only into the hole that the bag's `<Viewport>` reports. */
export class PreviewScene extends Phaser.Scene {
  constructor() {
    super('preview');
  }

  create(): void {
    const addLarge = (key: string, x: number, y: number): Phaser.GameObjects.Image =>
      this.add
        .image(x, y, `${key}-large`)
        .setOrigin(0.5, 0.94)
        .setScale(1 / PORTRAIT_SCALE)
        .setDepth(2);

    addGlow(this, { x: 0, y: -42 }, 0xe9fff4, 1.6).setDepth(0);
    this.add.ellipse(0, 28, 190, 84, 0x7cbc55).setStrokeStyle(2, 0x62a449);
    addShadow(this, { x: 0, y: 0 });
    for (const x of [-4, 9]) addLarge('foot', x, 0);
    const breathing = { y: -9, duration: 900, yoyo: true, repeat: -1, ease: 'Sine.InOut' };
    this.tweens.add({ targets: addLarge('hero', 0, -7), ...breathing });

    const camera = this.cameras.main.setBackgroundColor('#4fb7b5').setVisible(false);
    previewHole.subscribe(({ rect }) => {
      camera.setVisible(rect !== undefined);
      if (!rect) return;
      camera.setViewport(rect.x, rect.y, rect.width, rect.height);
      camera.setZoom(Math.min(rect.height / STAGE_HEIGHT, rect.width / 80)).centerOn(0, -36);
    });
  }
}
