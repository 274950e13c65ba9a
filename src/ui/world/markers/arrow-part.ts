import type { Cell, Sprite } from '../../../features/canvas/atlas.ts';
import type { Frame } from '../../../features/canvas/hud-canvas.ts';
import type { MarkerArrow } from './options.ts';
import { ColoredState, createColorStyles, styleOf } from './colors.ts';
import { toDevice, type Marker, type PartPainter } from './part.ts';

interface ArrowLook {
  readonly color: string;
  readonly edge: string;
}

class ArrowState extends ColoredState<ArrowLook> {
  cell: Cell | undefined = undefined;
}

/** It is a marker's last part, since it turns the transform of the quads. */
export function createArrowPainter<Item>(
  parent: Element,
  arrow: MarkerArrow<Item>,
): PartPainter<Item, MarkerArrow<Item>, ArrowState> {
  const styles = createColorStyles<ArrowLook>(parent, {
    prepare({ style }) {
      style.color = 'var(--hud-accent)';
      style.outlineColor = 'var(--hud-text-outline, #14110f)';
    },
    read: (css) => ({ color: css.color, edge: css.outlineColor }),
  });
  let size = 0;
  let givenDistance: number | undefined;

  return {
    createState: () => new ArrowState(),
    startFrame(frame, latest) {
      arrow = latest;
      size = toDevice(arrow.size ?? 14, frame);
      givenDistance = arrow.distance && toDevice(arrow.distance, frame);
    },
    draw(frame, marker, state) {
      const { quads, atlas, canPaint } = frame;
      const lastStyle = state.style;
      const style = styleOf(marker.item, arrow.color, state, styles);
      if (canPaint && (style !== lastStyle || !state.cell || state.cell.isEvicted)) {
        state.cell = style.cells.get('') ?? atlas.add(style.cells, '', createSprite(style.values, size));
      }
      const distance =
        givenDistance ??
        Math.min(reachOfParts(marker, atlas.frame) + size, roomOnScreen(marker, frame) - size);
      const cos = Math.cos(marker.angle);
      const sin = Math.sin(marker.angle);
      state.left = (cos * distance - size / 2) | 0;
      state.top = (sin * distance - size / 2) | 0;
      state.width = state.height = size;
      const { cell } = state;
      if (!cell) return true;
      cell.usedAt = atlas.frame;
      quads.a = quads.d = cos * marker.scale;
      quads.b = sin * marker.scale;
      quads.c = -quads.b;
      quads.add(cell, distance + cell.left, cell.top);
      return true;
    },
    describe: ({ angle }) => ({ type: 'arrow', angle }),
    dispose: styles.dispose,
  };
}

/** How far the box around a marker's other parts extends towards its target, in device pixels. */
function reachOfParts({ states, angle }: Marker<unknown>, frameNumber: number): number {
  const cos = Math.cos(angle);
  const sin = Math.sin(angle);
  let across = 0;
  let down = 0;
  for (let index = 0; index < states.length; index++) {
    const { drawnAt, left, top, width, height } = states[index]!;
    if (drawnAt !== frameNumber) continue;
    across = Math.max(across, cos > 0 ? left + width : -left);
    down = Math.max(down, sin > 0 ? top + height : -top);
  }
  // `| 0` also turns the NaN of 0 / 0 into 0.
  return Math.min(across / Math.abs(cos), down / Math.abs(sin)) | 0;
}

/** How far the screen's edge is in the same direction. An arrow beside a long name would otherwise be off screen. */
function roomOnScreen({ x, y, angle, scale }: Marker<unknown>, { stage, ratio }: Frame): number {
  const cos = Math.cos(angle);
  const sin = Math.sin(angle);
  const across = (cos > 0 ? stage.width - x : x) / Math.abs(cos);
  const down = (sin > 0 ? stage.height - y : y) / Math.abs(sin);
  return ((Math.min(across, down) * ratio) / scale) | 0;
}

/** Points to the right. */
function createSprite({ color, edge }: ArrowLook, size: number): Sprite {
  const half = Math.ceil(size * 0.6) + 1;
  return {
    width: 2 * half,
    height: 2 * half,
    left: -half,
    top: -half,
    draw(context) {
      context.transform(size, 0, 0, size, half, half);
      const outline = new Path2D('M.5 0L-.5 .5L-.25 0L-.5 -.5z');
      Object.assign(context, { strokeStyle: edge, fillStyle: color, lineWidth: 0.2, lineJoin: 'round' });
      context.stroke(outline);
      context.fill(outline);
    },
  };
}
