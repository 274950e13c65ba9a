import Phaser from 'phaser';
import { connectPhaser } from 'visor-hud/engines';
import { collectGem, gem } from './gem.ts';
import { hud } from './hud.ts';

class World extends Phaser.Scene {
  create() {
    const shape = this.add.rectangle(0, 0, 44, 44, 0x5fd6c8).setInteractive();
    shape.on('pointerdown', collectGem);
    this.events.on('update', (time: number) => {
      shape.setPosition(gem.x, gem.y).setRotation(time / 1000);
      this.cameras.main.centerOn(0, 0);
    });
  }
}

export async function startGame(parent: HTMLElement) {
  const scale = { mode: Phaser.Scale.RESIZE };
  connectPhaser(hud, new Phaser.Game({ parent, scale, backgroundColor: '#16212e', scene: World }));
}
