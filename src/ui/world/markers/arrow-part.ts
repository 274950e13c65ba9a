import type { Cell, Sprite } from '../../../features/canvas/atlas.ts';
import type { MarkerArrow } from './options.ts';
import { ColoredState, createColorStyles, styleOf, toDevice, type PartPainter } from './part.ts';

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
  let distance = 0;

  return {
    createState: () => new ArrowState(),
    startFrame(frame, latest) {
      arrow = latest;
      size = toDevice(arrow.size ?? 14, frame);
      distance = toDevice(arrow.distance ?? 22, frame);
    },
    draw({ quads, atlas, canPaint }, marker, state) {
      const lastStyle = state.style;
      const style = styleOf(marker.item, arrow.color, state, styles);
      if (canPaint && (style !== lastStyle || !state.cell || state.cell.isEvicted)) {
        state.cell = style.cells.get('') ?? atlas.add(style.cells, '', createSprite(style.values, size));
      }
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
