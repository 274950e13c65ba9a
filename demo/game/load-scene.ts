import Phaser from 'phaser';
import { artUrl } from '../art.ts';
import { FOOTPRINTS, LOOT, WORLD } from './map.ts';
import { paintGround } from './paint-ground.ts';
import { PORTRAIT_SCALE } from './preview-scene.ts';
import { ZOOM } from './view.ts';

export class LoadScene extends Phaser.Scene {
  preload(): void {
    for (const key of [...Object.keys(FOOTPRINTS), 'hero', 'foot', 'slime', 'flame']) {
      this.load.svg(key, artUrl(`world/${key}`), { scale: ZOOM });
    }
    for (const key of ['hero', 'foot']) {
      this.load.svg(`${key}-large`, artUrl(`world/${key}`), { scale: PORTRAIT_SCALE });
    }
    for (const key of new Set(LOOT.map(({ goods }) => goods))) {
      this.load.svg(key, artUrl(`icons/${key}`), { width: 38 * ZOOM, height: 38 * ZOOM });
    }
  }

  create(): void {
    this.paint('ground', WORLD.width, WORLD.height, paintGround);
    this.paint('shadow', 48, 18, (brush) => {
      brush.fillStyle = '#1b3a3040';
      brush.ellipse(24, 9, 23, 8, 0, 0, Math.PI * 2);
      brush.fill();
    });
    this.paint('glow', 100, 100, (brush) => {
      const light = brush.createRadialGradient(50, 50, 0, 50, 50, 50);
      light.addColorStop(0, '#ffff');
      light.addColorStop(0.4, '#fff6');
      light.addColorStop(1, '#fff0');
      brush.fillStyle = light;
      brush.fillRect(0, 0, 100, 100);
    });
    this.scene.launch('preview').start('world');
  }

  private paint(
    key: string,
    width: number,
    height: number,
    draw: (brush: CanvasRenderingContext2D) => void,
  ): void {
    const canvas = Object.assign(document.createElement('canvas'), {
      width: width * ZOOM,
      height: height * ZOOM,
    });
    // Painted once, so the CPU is quicker than a trip to the GPU and back.
    const brush = canvas.getContext('2d', { willReadFrequently: true })!;
    brush.scale(ZOOM, ZOOM);
    draw(brush);
    this.textures.addCanvas(key, canvas);
  }
}
