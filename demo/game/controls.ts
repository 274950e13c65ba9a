import Phaser from 'phaser';
import type { Point } from './map.ts';
import { ON_THE_GROUND } from './sprites.ts';
import { distance } from './walk.ts';

/** Keys, or a click or tap on the ground. This is ordinary Phaser input, which knows nothing of the HUD. */
export class Controls {
  private readonly keys: Record<string, Phaser.Input.Keyboard.Key>;
  private readonly marker: Phaser.GameObjects.Ellipse;

  constructor(scene: Phaser.Scene) {
    this.keys = scene.input.keyboard!.addKeys('W,A,S,D,UP,LEFT,DOWN,RIGHT', false) as typeof this.keys;
    this.marker = scene.add.ellipse(0, 0, 36, 18).setStrokeStyle(3, 0xffffff, 0.9);
    this.marker.setDepth(ON_THE_GROUND).setVisible(false);

    const aim = (pointer: Phaser.Input.Pointer): void => {
      if (!pointer.isDown) return;
      const { x, y } = scene.cameras.main.getWorldPoint(pointer.x, pointer.y);
      this.marker.setPosition(x, y).setVisible(true);
    };
    scene.input.on(Phaser.Input.Events.POINTER_DOWN, aim).on(Phaser.Input.Events.POINTER_MOVE, aim);
  }

  /** Where the player wants the hero to head, if anywhere. */
  goal(hero: Point): Point | undefined {
    const held = (...names: string[]): number => Number(names.some((name) => this.keys[name]!.isDown));
    const east = held('D', 'RIGHT') - held('A', 'LEFT');
    const south = held('S', 'DOWN') - held('W', 'UP');

    if (east || south || distance(hero, this.marker) < 1) this.dropTarget();
    if (east || south) return { x: hero.x + east * 100, y: hero.y + south * 100 };
    return this.marker.visible ? this.marker : undefined;
  }

  dropTarget(): void {
    this.marker.setVisible(false);
  }
}
