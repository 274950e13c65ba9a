import type Phaser from 'phaser';
import { SCENERY } from './forest.ts';
import { CAMPFIRE, WORLD } from './map.ts';
import { addGlow, addSprite, IN_THE_AIR, SPRITE_SCALE } from './sprites.ts';

const FLICKER = { yoyo: true, repeat: -1, ease: 'Sine.InOut' };

export function addScenery(scene: Phaser.Scene): void {
  addSprite(scene, 'ground', { x: 0, y: 0 }).setOrigin(0);

  for (const { kind, x, y, scale } of SCENERY) {
    addSprite(scene, kind, { x, y }, scale);
    if (kind === 'lantern') addLight(scene, x + 8, y - 60, 0xffe27a, 0.9);
    if (kind === 'crystal') addLight(scene, x, y - 65, 0x9ff0ff, 2.2);
  }

  const flame = addSprite(scene, 'flame', { x: CAMPFIRE.x, y: CAMPFIRE.y - 20 }).setDepth(CAMPFIRE.y + 1);
  scene.tweens.add({ targets: flame, scaleY: SPRITE_SCALE * 1.18, duration: 230, ...FLICKER });
  scene.tweens.add({ targets: flame, angle: { from: -4, to: 4 }, duration: 370, ...FLICKER });
  addLight(scene, flame.x, flame.y - 15, 0xffb648, 2.6);

  addSparks(scene, {
    x: flame.x,
    y: flame.y - 35,
    speedX: { min: -14, max: 14 },
    speedY: -42,
    tint: 0xff8a30,
  });
  addSparks(scene, {
    x: { min: 0, max: WORLD.width },
    y: { min: 0, max: WORLD.height },
    speed: 12,
    lifespan: 6000,
    tint: 0xfffbc8,
  });
}

function addLight(scene: Phaser.Scene, x: number, y: number, color: number, scale: number): void {
  const glow = addGlow(scene, { x, y }, color, scale).setAlpha(0.55);
  scene.tweens.add({ targets: glow, alpha: 0.35, duration: 900, ...FLICKER });
}

function addSparks(
  scene: Phaser.Scene,
  config: Phaser.Types.GameObjects.Particles.ParticleEmitterConfig,
): void {
  const scale = { values: [0, 0.16 * SPRITE_SCALE, 0.12 * SPRITE_SCALE, 0] };
  scene.add
    .particles(0, 0, 'glow', { frequency: 160, lifespan: 1600, scale, ...config })
    .setDepth(IN_THE_AIR);
}
