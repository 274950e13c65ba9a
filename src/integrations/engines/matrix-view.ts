import {
  WHOLE_CANVAS,
  type Projection,
  type View,
  type ViewArea,
  type WorldPoint,
} from '../../shared/camera.ts';

/** A 2D transform from the world to pixels: `x' = a x + c y + tx` and `y' = b x + d y + ty`. */
export type Affine = Readonly<Record<'a' | 'b' | 'c' | 'd' | 'tx' | 'ty', number>>;

export interface Camera3d {
  /** From the world to the camera's own space: 4 by 4, column by column. */
  readonly view: ArrayLike<number>;
  /** From there to clip space. Its depth row is not read, since that differs between graphics APIs. */
  readonly projection: ArrayLike<number>;
  readonly near: number;
  readonly far: number;
  /** Whether the camera looks along +z rather than -z. */
  readonly isLeftHanded?: boolean;
  /** Measured from the bottom left, as in WebGL. */
  readonly area?: Readonly<ViewArea>;
}

/** One world-to-view matrix, which any engine's camera can fill. */
export interface MatrixView extends View {
  /** `transform` leads to the pixels of a picture of this size, which fills `area`. */
  set2d(transform: Affine, width: number, height: number, area?: Readonly<ViewArea>): View;
  set3d(camera: Camera3d): View;
}

/** Where each row starts. X and Y, divided by W, are measured from the centre of the area in its widths and heights. */
const [X, Y, DEPTH, W] = [0, 4, 8, 12];

/** Keeps a point exactly beside the camera from dividing by zero. */
const LEAST_W = 1e-9;

export function createMatrixView(): MatrixView {
  const matrix = new Float64Array(16);
  const area = { ...WHOLE_CANVAS };
  const eye = { x: 0, y: 0, z: 0 };
  const range = { near: 0, far: 0 };
  let isFlat = true;

  function project(point: WorldPoint, into: Projection): void {
    const { x, y } = point;
    const z = isFlat ? 0 : (point.z ?? 0);
    const w = matrix[12]! * x + matrix[13]! * y + matrix[14]! * z + matrix[15]!;
    const scale = 1 / Math.max(Math.abs(w), LEAST_W);
    const across = (matrix[0]! * x + matrix[1]! * y + matrix[2]! * z + matrix[3]!) * scale;
    const down = (matrix[4]! * x + matrix[5]! * y + matrix[6]! * z + matrix[7]!) * scale;
    const depth = matrix[8]! * x + matrix[9]! * y + matrix[10]! * z + matrix[11]!;
    into.x = area.x + (across + 0.5) * area.width;
    into.y = area.y + (down + 0.5) * area.height;
    into.depth = depth;
    into.distance = Math.sqrt((x - eye.x) ** 2 + (y - eye.y) ** 2 + (z - eye.z) ** 2);
    into.isBehind = w <= 0;
    into.isInRange = depth >= range.near && depth <= range.far;
  }

  function set2d({ a, b, c, d, tx, ty }: Affine, width: number, height: number, part = WHOLE_CANVAS): View {
    const left = tx - width / 2;
    const top = ty - height / 2;
    matrix.fill(0);
    matrix[X] = a / width;
    matrix[X + 1] = c / width;
    matrix[X + 3] = left / width;
    matrix[Y] = b / height;
    matrix[Y + 1] = d / height;
    matrix[Y + 3] = top / height;
    matrix[W + 3] = 1;
    const determinant = a * d - b * c;
    eye.x = (c * top - d * left) / determinant;
    eye.y = (b * left - a * top) / determinant;
    eye.z = range.near = range.far = 0;
    isFlat = true;
    Object.assign(area, part);
    return self;
  }

  function set3d({ view, projection, near, far, isLeftHanded, area: part = WHOLE_CANVAS }: Camera3d): View {
    function clip(row: number, column: number): number {
      let sum = 0;
      for (let index = 0; index < 4; index++) sum += projection[index * 4 + row]! * view[column * 4 + index]!;
      return sum;
    }
    for (let column = 0; column < 4; column++) {
      matrix[X + column] = clip(0, column) / 2;
      matrix[Y + column] = -clip(1, column) / 2;
      matrix[DEPTH + column] = view[column * 4 + 2]! * (isLeftHanded ? 1 : -1);
      matrix[W + column] = clip(3, column);
    }
    // The rows of a view matrix are the camera's axes, and each ends with the origin's offset along that axis.
    eye.x = eye.y = eye.z = 0;
    for (let row = 0; row < 3; row++) {
      const [x, y, z] = [view[row]!, view[row + 4]!, view[row + 8]!];
      const offset = -view[row + 12]! / (x * x + y * y + z * z);
      eye.x += x * offset;
      eye.y += y * offset;
      eye.z += z * offset;
    }
    range.near = near;
    range.far = far;
    isFlat = false;
    Object.assign(area, { x: part.x, y: 1 - part.y - part.height, width: part.width, height: part.height });
    return self;
  }

  const self: MatrixView = { area, project, set2d, set3d };
  return self;
}
