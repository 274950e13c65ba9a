import { createProjection, type View } from '../../../shared/camera.ts';
import type { MapTransform } from './map-transform.ts';

/** A corner is its place on the minimap (2 floats) and in the camera's view, as homogeneous x, y and w (3). */
export const FLOATS_PER_CORNER = 5;
const [VIEW_X, VIEW_Y, W] = [2, 3, 4];
/** Each of four cuts adds at most one corner to a rectangle. */
const MAX_CORNERS = 8;
/** HUD pixels by which the outline may pass the minimap's edge, so that no line is drawn along that edge. */
const OVERHANG = 4;

/**
 * The polygon of ground that the camera sees: the minimap's rectangle, cut by the four sides of the view.
 * That also holds for a camera that sees the horizon, where the corners of the view meet no ground.
 */
export class ViewOutline {
  corners = new Float64Array(MAX_CORNERS * FLOATS_PER_CORNER);
  /** How many floats of `corners` are in use. */
  length = 0;
  private spare = new Float64Array(MAX_CORNERS * FLOATS_PER_CORNER);
  private readonly onMap = { x: NaN, y: NaN };
  private readonly inWorld = { x: NaN, y: NaN, z: 0 };
  private readonly projection = createProjection();

  update(transform: MapTransform, view: View | undefined): void {
    this.length = 0;
    if (!view) return;
    this.projectRectangle(transform, view);
    this.restorePerspective();
    this.cut(VIEW_X, 1);
    this.cut(VIEW_X, -1);
    this.cut(VIEW_Y, 1);
    this.cut(VIEW_Y, -1);
  }

  /** The view spans -1 to 1. Of w, only the sign is known here. */
  private projectRectangle(transform: MapTransform, view: View): void {
    const { corners, onMap, inWorld, projection } = this;
    const { area } = view;
    inWorld.z = 0;
    for (let index = 0; index < 4; index++) {
      const at = index * FLOATS_PER_CORNER;
      corners[at] = onMap.x = (transform.halfWidth + OVERHANG) * (index === 1 || index === 2 ? 1 : -1);
      corners[at + 1] = onMap.y = (transform.halfHeight + OVERHANG) * (index >= 2 ? 1 : -1);
      transform.toWorld(onMap, inWorld);
      view.project(inWorld, projection);
      corners[at + VIEW_X] = ((projection.x - area.x) / area.width) * 2 - 1;
      corners[at + VIEW_Y] = ((projection.y - area.y) / area.height) * 2 - 1;
      corners[at + W] = projection.isBehind ? -1 : 1;
    }
    this.length = 4 * FLOATS_PER_CORNER;
  }

  /**
   * Undoes the perspective divide. Before it, the sums of a rectangle's opposite corners are equal, so each
   * corner's weight is in proportion to the determinant of the other three.
   */
  private restorePerspective(): void {
    const { corners, spare: weights } = this;
    for (let index = 0; index < 4; index++) {
      const p = ((index + 1) % 4) * FLOATS_PER_CORNER;
      const q = ((index + 2) % 4) * FLOATS_PER_CORNER;
      const r = ((index + 3) % 4) * FLOATS_PER_CORNER;
      let determinant = 0;
      for (let axis = 0; axis < 3; axis++) {
        const next = VIEW_X + ((axis + 1) % 3);
        const last = VIEW_X + ((axis + 2) % 3);
        const minor = corners[q + next]! * corners[r + last]! - corners[q + last]! * corners[r + next]!;
        determinant += corners[p + VIEW_X + axis]! * minor;
      }
      weights[index] = Math.abs(determinant);
    }
    for (let index = 0; index < 4; index++)
      for (let axis = VIEW_X; axis <= W; axis++)
        corners[index * FLOATS_PER_CORNER + axis]! *= weights[index]!;
  }

  /** One step of Sutherland-Hodgman clipping: keeps what is inside one side of the view. */
  private cut(axis: number, side: number): void {
    const { corners, spare, length } = this;
    let kept = 0;
    for (let at = 0; at < length; at += FLOATS_PER_CORNER) {
      const next = (at + FLOATS_PER_CORNER) % length;
      const inside = corners[at + W]! - side * corners[at + axis]!;
      const nextInside = corners[next + W]! - side * corners[next + axis]!;
      if (inside > 0)
        for (let part = 0; part < FLOATS_PER_CORNER; part++) spare[kept++] = corners[at + part]!;
      if (inside > 0 === nextInside > 0) continue;
      const share = inside / (inside - nextInside);
      for (let part = 0; part < FLOATS_PER_CORNER; part++)
        spare[kept++] = corners[at + part]! + share * (corners[next + part]! - corners[at + part]!);
    }
    this.corners = spare;
    this.spare = corners;
    this.length = kept;
  }
}
