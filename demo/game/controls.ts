import Phaser from 'phaser';
import { TAP_SLOP, type JoystickScene } from './joystick-scene.ts';
import type { Point } from './map.ts';
import { ON_THE_GROUND } from './sprites.ts';
import { distance } from './walk.ts';

const DEAD_ZONE = 0.25;

/** Keys, pad, joystick, or a click or tap on the ground. It is ordinary Phaser input, which knows nothing of the HUD. */
export class Controls {
  private readonly keys: Record<string, Phaser.Input.Keyboard.Key>;
  private readonly marker: Phaser.GameObjects.Ellipse;

  constructor(private readonly scene: Phaser.Scene) {
    this.keys = scene.input.keyboard!.addKeys('W,A,S,D,UP,LEFT,DOWN,RIGHT', false) as typeof this.keys;
    this.marker = scene.add.ellipse(0, 0, 36, 18).setStrokeStyle(3, 0xffffff, 0.9);
    this.marker.setDepth(ON_THE_GROUND).setVisible(false);

    const aim = (pointer: Phaser.Input.Pointer): void => {
      const { x, y } = scene.cameras.main.getWorldPoint(pointer.x, pointer.y);
      this.marker.setPosition(x, y).setVisible(true);
    };
    const followMouse = (pointer: Phaser.Input.Pointer): void => {
      if (pointer.isDown && !pointer.wasTouch) aim(pointer);
    };
    scene.input
      .on(Phaser.Input.Events.POINTER_DOWN, followMouse)
      .on(Phaser.Input.Events.POINTER_MOVE, followMouse)
      .on(Phaser.Input.Events.POINTER_UP, (pointer: Phaser.Input.Pointer) => {
        if (pointer.wasTouch && !pointer.wasCanceled && pointer.getDistance() < TAP_SLOP) aim(pointer);
      });
  }

  /** Where the player wants the hero to head, if anywhere. */
  goal(hero: Point): Point | undefined {
    const push = this.pushes().find(({ x, y }) => Math.hypot(x, y) > DEAD_ZONE);
    if (push || distance(hero, this.marker) < 1) this.dropTarget();
    if (push) return { x: hero.x + push.x * 100, y: hero.y + push.y * 100 };
    return this.marker.visible ? this.marker : undefined;
  }

  dropTarget(): void {
    this.marker.setVisible(false);
  }

  private pushes(): Point[] {
    const held = (...names: string[]): number => Number(names.some((name) => this.keys[name]!.isDown));
    const pads = this.scene.input.gamepad?.getAll() ?? [];
    return [
      { x: held('D', 'RIGHT') - held('A', 'LEFT'), y: held('S', 'DOWN') - held('W', 'UP') },
      this.scene.scene.get<JoystickScene>('joystick').tilt,
      ...pads.map((pad) => pad.leftStick),
      ...pads.map((pad) => ({ x: +pad.right - +pad.left, y: +pad.down - +pad.up })),
    ];
  }
}
