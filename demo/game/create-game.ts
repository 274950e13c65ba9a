import Phaser from 'phaser';
import { hud } from '../hud.ts';
import { LoadScene } from './load-scene.ts';
import { VIEW_SIZE, ZOOM } from './view.ts';
import { WorldScene } from './world-scene.ts';

/** Resolves when the world is there to play in. */
export function createGame(parent: HTMLElement): Promise<Phaser.Game> {
  const size = VIEW_SIZE * ZOOM;
  const game = new Phaser.Game({
    parent,
    backgroundColor: '#16302b',
    banner: false,
    audio: { noAudio: true },
    // Every edge is inside a texture, so multisampling would add nothing.
    render: { antialiasGL: false },
    scale: { mode: Phaser.Scale.EXPAND, width: size, height: size },
    scene: [LoadScene, WorldScene],
  });

  // The HUD draws in the same frame as the canvas.
  game.events.on(Phaser.Core.Events.POST_STEP, hud.step);

  return new Promise((resolve) => game.events.once('world-ready', () => resolve(game)));
}
