import Phaser from 'phaser';
import { connectPhaser } from 'visor-hud/engines';
import { hud } from '../hud.ts';
import { LoadScene } from './load-scene.ts';
import { PreviewScene } from './preview-scene.ts';
import { VIEW_SIZE, ZOOM } from './view.ts';
import { WorldScene } from './world-scene.ts';

/** Resolves when the world is there to play in. */
export function createGame(parent: HTMLElement): Promise<void> {
  const size = VIEW_SIZE * ZOOM;
  const game = new Phaser.Game({
    parent,
    backgroundColor: '#16302b',
    banner: false,
    audio: { noAudio: true },
    // Every edge is inside a texture, so multisampling would add nothing.
    render: { antialiasGL: false },
    scale: { mode: Phaser.Scale.EXPAND, width: size, height: size },
    scene: [LoadScene, WorldScene, PreviewScene],
  });

  // From here on each press goes to one of the two, and the HUD covers the canvas, draws in its frames and sees through its camera.
  connectPhaser(hud, game);

  return new Promise((resolve) => game.events.once('world-ready', resolve));
}
