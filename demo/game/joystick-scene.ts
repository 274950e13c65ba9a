import Phaser from 'phaser';
import type { Point } from './map.ts';
import { ZOOM } from './view.ts';

const REACH = 80 * ZOOM;
/** A touch that moves less than this is a tap. */
export const TAP_SLOP = 20 * ZOOM;

/** A stick that appears under a finger that drags. Its own scene keeps it clear of the world's camera. */
export class JoystickScene extends Phaser.Scene {
  /** How far it is pushed on each axis, from -1 to 1. */
  readonly tilt = new Phaser.Math.Vector2();

  constructor() {
    super('joystick');
  }

  create(): void {
    const base = this.add.circle(0, 0, REACH, 0x172a29, 0.35).setStrokeStyle(4 * ZOOM, 0xfff8e6, 0.7);
    const knob = this.add.circle(0, 0, REACH / 2, 0xfff8e6, 0.9).setStrokeStyle(4 * ZOOM, 0x3b2418);
    const stick = this.add.container(0, 0, [base, knob]).setVisible(false);

    const push = ({ x, y }: Point): void => {
      this.tilt.set(x / REACH, y / REACH).limit(1);
      knob.setPosition(this.tilt.x * REACH, this.tilt.y * REACH);
    };
    this.input.on(Phaser.Input.Events.POINTER_MOVE, (finger: Phaser.Input.Pointer) => {
      if (!finger.wasTouch || !finger.isDown || (!stick.visible && finger.getDistance() < TAP_SLOP)) return;
      stick.setPosition(finger.downX, finger.downY).setVisible(true);
      push({ x: finger.x - finger.downX, y: finger.y - finger.downY });
    });

    const letGo = (): void => {
      stick.setVisible(false);
      push({ x: 0, y: 0 });
    };
    this.input.on(Phaser.Input.Events.POINTER_UP, letGo).on(Phaser.Input.Events.POINTER_UP_OUTSIDE, letGo);
  }
}
