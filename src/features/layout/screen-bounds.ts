import type { Projection, ViewArea } from '../../shared/camera.ts';
import type { Size } from './fit-stage.ts';

/** HUD pixels: one number for all sides, or one for each. A side that is left out has 0. */
export type Margin = number | Readonly<Partial<Record<'top' | 'right' | 'bottom' | 'left', number>>>;

export type Offscreen = 'hide' | 'clamp';
export type Placement = 'onscreen' | 'clamped' | 'hidden';

const ROUNDING_ERROR = 1e-6;

const sideOf = (margin: Margin, side: keyof Exclude<Margin, number>): number =>
  typeof margin === 'number' ? margin : (margin[side] ?? 0);

/** The box that markers are shown in or clamped to. Call `set` once a frame, then `place` for each point. */
export class ScreenBounds {
  /** Where the last point went, in HUD pixels. */
  x = 0;
  y = 0;
  /** If it was clamped, the direction of its target in radians, clockwise from the right. */
  angle = 0;
  private isClamping = false;
  private stageWidth = 0;
  private stageHeight = 0;
  private viewCentreX = 0;
  private viewCentreY = 0;
  private centreX = 0;
  private centreY = 0;
  private halfWidth = 0;
  private halfHeight = 0;

  /** The margin widens the camera's area for `'hide'`, and narrows it for `'clamp'`. */
  set(area: Readonly<ViewArea>, stage: Size, offscreen: Offscreen | undefined, margin: Margin): void {
    this.isClamping = offscreen === 'clamp';
    const inwards = this.isClamping ? 0.5 : -0.5;
    const top = sideOf(margin, 'top') * inwards;
    const right = sideOf(margin, 'right') * inwards;
    const bottom = sideOf(margin, 'bottom') * inwards;
    const left = sideOf(margin, 'left') * inwards;
    this.stageWidth = stage.width;
    this.stageHeight = stage.height;
    this.viewCentreX = (area.x + area.width / 2) * stage.width;
    this.viewCentreY = (area.y + area.height / 2) * stage.height;
    this.centreX = this.viewCentreX + left - right;
    this.centreY = this.viewCentreY + top - bottom;
    // Margins that leave no room clamp everything to one line or point.
    this.halfWidth = Math.max((area.width * stage.width) / 2 - left - right, ROUNDING_ERROR);
    this.halfHeight = Math.max((area.height * stage.height) / 2 - top - bottom, ROUNDING_ERROR);
  }

  place(projection: Projection): Placement {
    const { isBehind } = projection;
    const { halfWidth, halfHeight } = this;
    this.x = projection.x * this.stageWidth;
    this.y = projection.y * this.stageHeight;
    // A point behind the camera has no place on screen, only a side of the line of sight.
    const x = this.x - (isBehind ? this.viewCentreX : this.centreX);
    const y = this.y - (isBehind ? this.viewCentreY : this.centreY);
    const isInside = !isBehind && Math.abs(x) <= halfWidth && Math.abs(y) <= halfHeight;
    // A clamped marker also shows a target that is too far or too near for the camera to draw.
    if (isInside && (projection.isInRange || this.isClamping)) return 'onscreen';
    if (!this.isClamping || !Number.isFinite(x + y)) return 'hidden';

    const reach = Math.max(Math.abs(x) / halfWidth, Math.abs(y) / halfHeight);
    // What is straight behind the camera has no side, and goes to the bottom.
    const hasSide = reach > ROUNDING_ERROR;
    this.x = this.centreX + (hasSide ? x / reach : 0);
    this.y = this.centreY + (hasSide ? y / reach : halfHeight);
    this.angle = hasSide ? Math.atan2(y, x) : Math.PI / 2;
    return 'clamped';
  }
}
