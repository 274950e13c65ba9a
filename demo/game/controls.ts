import Phaser from 'phaser';
import { stick } from '../state/world.ts';
import type { Point } from './map.ts';
import { ON_THE_GROUND } from './sprites.ts';
import { distance } from './walk.ts';

/** The HUD's joystick, the arrows, or a press on the ground. The last two are ordinary Phaser input, which knows nothing of the HUD. */
export class Controls {
  private readonly arrows: Record<'UP' | 'LEFT' | 'DOWN' | 'RIGHT', Phaser.Input.Keyboard.Key>;
  private readonly marker: Phaser.GameObjects.Ellipse;

  constructor(scene: Phaser.Scene) {
    this.arrows = scene.input.keyboard!.addKeys('UP,LEFT,DOWN,RIGHT', false) as typeof this.arrows;
    this.marker = scene.add.ellipse(0, 0, 36, 18).setStrokeStyle(3, 0xffffff, 0.9);
    this.marker.setDepth(ON_THE_GROUND).setVisible(false);

    const follow = ({ isDown, x, y }: Phaser.Input.Pointer): void => {
      if (isDown) this.setTarget(scene.cameras.main.getWorldPoint(x, y));
    };
    scene.input.on(Phaser.Input.Events.POINTER_DOWN, follow).on(Phaser.Input.Events.POINTER_MOVE, follow);
  }

  /** Where the player wants the hero to head, if anywhere. */
  goal(hero: Point): Point | undefined {
    const { UP, LEFT, DOWN, RIGHT } = this.arrows;
    const arrows = { x: +RIGHT.isDown - +LEFT.isDown, y: +DOWN.isDown - +UP.isDown };
    const push = [stick.get(), arrows].find(({ x, y }) => x !== 0 || y !== 0);
    if (push || distance(hero, this.marker) < 1) this.dropTarget();
    if (push) return { x: hero.x + push.x * 100, y: hero.y + push.y * 100 };
    return this.marker.visible ? this.marker : undefined;
  }

  setTarget({ x, y }: Point): void {
    this.marker.setPosition(x, y).setVisible(true);
  }

  dropTarget(): void {
    this.marker.setVisible(false);
  }
}
