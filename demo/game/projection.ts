import type Phaser from 'phaser';
import { combatText } from '../effects.ts';
import type { Point } from './map.ts';

/** In the canvas's own pixels, which `<WorldAnchor>` takes. */
export function toCanvas(scene: Phaser.Scene, { x, y }: Point, height: number): Point {
  const { worldView, zoom } = scene.cameras.main;
  return { x: (x - worldView.x) * zoom, y: (y - height - worldView.y) * zoom };
}

/** In the browser's pixels, which combat text and flying rewards take. */
export function toScreen(scene: Phaser.Scene, point: Point, height: number): Point {
  const { x, y } = toCanvas(scene, point, height);
  const { canvasBounds, displayScale } = scene.scale;
  return { x: canvasBounds.x + x / displayScale.x, y: canvasBounds.y + y / displayScale.y };
}

/** A number that rises from someone's head. */
export function floatText(
  over: Phaser.GameObjects.Container,
  text: string,
  kind: 'hit' | 'crit' | 'hurt' | 'heal',
): void {
  combatText.show(text, toScreen(over.scene, over, 70), { kind });
}
