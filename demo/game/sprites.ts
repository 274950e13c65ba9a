import type Phaser from 'phaser';
import type { Point } from './map.ts';
import { ZOOM } from './view.ts';

export type Sprite = Phaser.GameObjects.Image;

export const SPRITE_SCALE = 1 / ZOOM;

// Whatever stands on the ground has its y as its depth, between these two.
export const ON_THE_GROUND = 1;
export const IN_THE_AIR = 10_000;

/** A picture that stands with its feet at a point, in front of all that stands further north. */
export function addSprite(scene: Phaser.Scene, key: string, { x, y }: Point, scale = 1): Sprite {
  return scene.add
    .image(x, y, key)
    .setOrigin(0.5, 0.94)
    .setScale(scale * SPRITE_SCALE)
    .setDepth(y);
}

export function addShadow(scene: Phaser.Scene, point: Point, scale = 1): Sprite {
  return addSprite(scene, 'shadow', point, scale).setOrigin(0.5).setDepth(ON_THE_GROUND);
}

export function addGlow(scene: Phaser.Scene, point: Point, color: number, scale: number): Sprite {
  return addSprite(scene, 'glow', point, scale).setOrigin(0.5).setTint(color).setDepth(IN_THE_AIR);
}

/** A ring of fire that spreads from a point and fades. */
export function addBurst(scene: Phaser.Scene, { x, y }: Point, radius: number): void {
  const ring = scene.add.circle(x, y, radius, 0xff8a30, 0.45).setStrokeStyle(10, 0xffe27a);
  scene.tweens.add({
    targets: ring.setDepth(ON_THE_GROUND),
    scale: { from: 0.2, to: 1, ease: 'Cubic.Out' },
    alpha: { value: 0, ease: 'Cubic.In' },
    duration: 500,
    onComplete: () => ring.destroy(),
  });
}
