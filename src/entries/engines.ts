export { connectPhaser, type PhaserGame } from '../engines/connect-phaser.ts';
export { connectPixi, type PixiApp } from '../engines/connect-pixi.ts';
