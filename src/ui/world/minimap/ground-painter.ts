import type { Picture } from '../../../features/assets/pictures.ts';
import type { AssetHandle } from '../../../features/assets/types.ts';
import type { Frame } from '../../../features/canvas/hud-canvas.ts';
import { createContext2d } from '../../../features/canvas/painter.ts';
import { drawAtlasFrame } from '../markers/icon.ts';
import { createLooks } from './looks.ts';
import type { MapTransform } from './map-transform.ts';
import type { MinimapBounds } from './options.ts';
import { FLOATS_PER_CORNER, type ViewOutline } from './view-outline.ts';

export interface GroundPainter {
  /** Does nothing if the canvas would look the same. */
  paint(frame: Frame, bounds: MinimapBounds, image: AssetHandle<Picture> | undefined): void;
  dispose(): void;
}

const VIEW_FILL_OPACITY = 0.12;

/** Paints the map's picture and the camera's view on a canvas under the blips. */
export function createGroundPainter(
  parent: Element,
  transform: MapTransform,
  outline: ViewOutline,
): GroundPainter {
  const context = createContext2d(0, 0);
  const { canvas } = context;
  const looks = createLooks(parent, 'view');
  /** From the picture as a unit square to device pixels. */
  const matrix = new Float64Array(6);
  const painted = {
    matrix: new Float64Array(6),
    corners: new Float64Array(outline.corners.length),
    length: 0,
    picture: undefined as Picture | undefined,
    color: '',
  };
  canvas.addEventListener('contextrestored', () => (painted.color = ''));
  parent.prepend(canvas);

  function updateMatrix({ ratio }: Frame, { x, y, width, height }: MinimapBounds): void {
    const { a, b, c, d, isFlipped } = transform;
    const dx = x - transform.centerX;
    const dy = (isFlipped ? y + height : y) - transform.centerY;
    const down = isFlipped ? -height : height;
    matrix[0] = a * width * ratio;
    matrix[1] = b * width * ratio;
    matrix[2] = c * down * ratio;
    matrix[3] = d * down * ratio;
    matrix[4] = (transform.halfWidth + a * dx + c * dy) * ratio;
    matrix[5] = (transform.halfHeight + b * dx + d * dy) * ratio;
  }

  function hasMoved(): boolean {
    if (outline.length !== painted.length) return true;
    for (let at = 0; at < matrix.length; at++) if (matrix[at] !== painted.matrix[at]) return true;
    for (let at = 0; at < outline.length; at++) if (outline.corners[at] !== painted.corners[at]) return true;
    return false;
  }

  function paintPicture({ element, frame, width, height }: Picture): void {
    if (!element) return;
    context.setTransform(matrix[0]!, matrix[1]!, matrix[2]!, matrix[3]!, matrix[4]!, matrix[5]!);
    context.imageSmoothingQuality = 'medium';
    if (!frame) return context.drawImage(element, 0, 0, 1, 1);
    context.scale(1 / width, 1 / height);
    drawAtlasFrame(context, element, frame);
  }

  function paintView({ ratio }: Frame, color: string): void {
    const { corners, length } = outline;
    context.setTransform(ratio, 0, 0, ratio, transform.halfWidth * ratio, transform.halfHeight * ratio);
    context.beginPath();
    for (let at = 0; at < length; at += FLOATS_PER_CORNER) context.lineTo(corners[at]!, corners[at + 1]!);
    context.closePath();
    context.fillStyle = context.strokeStyle = color;
    context.stroke();
    context.globalAlpha = VIEW_FILL_OPACITY;
    context.fill();
    context.globalAlpha = 1;
  }

  return {
    paint(frame, bounds, image) {
      const width = Math.round(frame.stage.width * frame.ratio);
      const height = Math.round(frame.stage.height * frame.ratio);
      const picture = image?.state.status === 'done' ? image.state.value : undefined;
      const { color } = looks.get('').values;
      const isResized = canvas.width !== width || canvas.height !== height;
      updateMatrix(frame, bounds);
      if (!isResized && picture === painted.picture && color === painted.color && !hasMoved()) return;

      if (isResized) Object.assign(canvas, { width, height });
      context.resetTransform();
      context.clearRect(0, 0, width, height);
      if (picture) paintPicture(picture);
      paintView(frame, color);
      painted.matrix.set(matrix);
      painted.corners.set(outline.corners);
      painted.length = outline.length;
      painted.picture = picture;
      painted.color = color;
    },
    dispose() {
      looks.dispose();
      // Safari frees a canvas's memory late unless it is emptied.
      canvas.width = 0;
      canvas.remove();
    },
  };
}
