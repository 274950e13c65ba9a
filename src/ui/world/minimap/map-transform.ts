import { createProjection, type View, type WorldPoint } from '../../../shared/camera.ts';
import { invalidMinimap, type MinimapNorth, type MinimapOptions } from './options.ts';

export interface Point {
  x: number;
  y: number;
}

/** Converts between the world and the minimap's own HUD pixels, which are measured from its middle. */
export class MapTransform {
  halfWidth = 0;
  halfHeight = 0;
  /** The world's point in the middle, along x and along the ground's other axis. */
  centerX = NaN;
  centerY = NaN;
  /** From the world's offset to pixels: `x = a dx + c dy` and `y = b dx + d dy`. */
  a = NaN;
  b = NaN;
  c = NaN;
  d = NaN;
  /** The player's heading on the minimap, in radians clockwise from up. NaN if there is none. */
  arrowAngle = NaN;
  north: MinimapNorth = '-y';
  /** Whether the ground's other axis is z. */
  is3d = false;
  /** Whether that axis points up the picture. */
  isFlipped = false;
  private ground = 0;
  private readonly findNorth = createNorthFinder();

  update<Item>(options: MinimapOptions<Item>, size: { width: number; height: number }, view?: View): void {
    const { bounds, turning } = options;
    const center = typeof options.center === 'function' ? options.center() : options.center;
    const heading = typeof options.heading === 'function' ? options.heading() : (options.heading ?? NaN);
    const zoom = typeof options.zoom === 'function' ? options.zoom() : (options.zoom ?? 1);
    if (!(zoom > 0 && zoom < Infinity)) throw invalidMinimap('zoom', zoom, 'a number above 0');

    this.north = options.north ?? (view ? this.findNorth(view) : this.north);
    this.is3d = this.north === '-z' || this.north === '+z';
    this.isFlipped = this.north === '+y' || this.north === '+z';
    this.ground = options.ground ?? 0;
    this.halfWidth = size.width / 2;
    this.halfHeight = size.height / 2;
    this.centerX = center ? center.x : bounds.x + bounds.width / 2;
    this.centerY = center ? (this.is3d ? (center.z ?? 0) : center.y) : bounds.y + bounds.height / 2;

    const turn = turning && Number.isFinite(heading) ? heading : 0;
    const scale = zoom * Math.min(size.width / bounds.width, size.height / bounds.height);
    const southward = this.isFlipped ? -scale : scale;
    this.a = scale * Math.cos(turn);
    this.b = -scale * Math.sin(turn);
    this.c = southward * Math.sin(turn);
    this.d = southward * Math.cos(turn);
    this.arrowAngle = center ? heading - turn : NaN;
  }

  toMap(point: WorldPoint, into: Point): void {
    const dx = point.x - this.centerX;
    const dy = (this.is3d ? (point.z ?? 0) : point.y) - this.centerY;
    into.x = this.a * dx + this.c * dy;
    into.y = this.b * dx + this.d * dy;
  }

  /** Leaves `z` as it is in 2D. */
  toWorld({ x, y }: Point, into: Point & { z?: number }): void {
    const { a, b, c, d } = this;
    const determinant = a * d - b * c;
    const along = this.centerY + (a * y - b * x) / determinant;
    into.x = this.centerX + (d * x - c * y) / determinant;
    into.y = this.is3d ? this.ground : along;
    if (this.is3d) into.z = along;
  }
}

/** Tells 2D from 3D, and right-handed from left-handed, by how the camera shows a small step along each axis. */
function createNorthFinder(): (view: View) => MinimapNorth {
  // Not at the origin, where many cameras start and a projection has no direction.
  const start = { x: 0.37, y: 0.11, z: 0.73 };
  const points = [start, { ...start, x: 0.371 }, { ...start, y: 0.111 }, { ...start, z: 0.731 }];
  const seen = points.map(createProjection);
  const [origin, x, y, z] = [seen[0]!, seen[1]!, seen[2]!, seen[3]!];

  return (view) => {
    for (let index = 0; index < 4; index++) view.project(points[index]!, seen[index]!);
    for (let index = 1; index < 4; index++) {
      const step = seen[index]!;
      step.x -= origin.x;
      step.y -= origin.y;
      step.depth -= origin.depth;
    }
    const volume =
      x.depth * (y.x * z.y - y.y * z.x) +
      y.depth * (z.x * x.y - z.y * x.x) +
      z.depth * (x.x * y.y - x.y * y.x);
    return volume > 0 ? '-z' : volume < 0 ? '+z' : '-y';
  };
}
