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

/** A number that rises from a point and fades. */
export function floatText(scene: Phaser.Scene, { x, y }: Point, text: string, color: string): void {
  const font = { fontFamily: '"Fredoka Variable", sans-serif', fontSize: 28, fontStyle: '600' };
  const label = scene.add
    .text(x, y - 80, text, { ...font, color, stroke: '#3b2418', strokeThickness: 6, resolution: ZOOM })
    .setOrigin(0.5)
    .setDepth(IN_THE_AIR);
  scene.tweens.add({
    targets: label,
    y: { value: y - 130, ease: 'Cubic.Out' },
    alpha: { value: 0, ease: 'Expo.In' },
    duration: 900,
    onComplete: () => label.destroy(),
  });
}
