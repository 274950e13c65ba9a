import type { Cell, Sprite } from '../../../features/canvas/atlas.ts';
import type { Frame } from '../../../features/canvas/hud-canvas.ts';
import type { Style, Styles } from '../../../features/canvas/styles.ts';
import { createColorStyles } from '../markers/colors.ts';
import { invalidMinimap } from './options.ts';

/** The colours that CSS gives a dot, the arrow or the view. */
export interface Look {
  readonly color: string;
  readonly outline: string;
  /** Its pictures in the atlas, by their size in device pixels. */
  readonly bySize: (Cell | undefined)[];
}

/** The looks of one part, by colour. `''` stands for no colour of its own. */
export function createLooks(parent: Element, part: 'dot' | 'arrow' | 'view'): Styles<Look> {
  return createColorStyles<Look>(
    parent,
    {
      prepare: (probe) => probe.setAttribute(`data-hud-minimap-${part}`, ''),
      read: (css) => ({ color: css.color, outline: css.outlineColor, bySize: [] }),
    },
    invalidMinimap,
  );
}

type Shape = (context: CanvasRenderingContext2D, radius: number) => void;

export const DOT: Shape = (context, radius) => context.arc(0, 0, radius, 0, 2 * Math.PI);

export const ARROW: Shape = (context, radius) => {
  context.moveTo(0, -radius);
  context.lineTo(radius * 0.8, radius);
  context.lineTo(0, radius * 0.5);
  context.lineTo(-radius * 0.8, radius);
  context.closePath();
};

/** Adds a shape of `size` device pixels at the transform of the frame's quads. */
export function addShape(frame: Frame, shape: Shape, style: Style<Look>, size: number): void {
  if (!frame.canPaint) return;
  const { values: look, cells } = style;
  let cell = look.bySize[size];
  if (!cell || cell.isEvicted) {
    const sprite = createSprite(shape, look, size, Math.max(1, Math.round(frame.ratio)));
    cell = look.bySize[size] = frame.atlas.add(cells, String(size), sprite);
  }
  if (!cell) return;
  cell.usedAt = frame.atlas.frame;
  frame.quads.add(cell, cell.left, cell.top);
}

function createSprite(shape: Shape, { color, outline }: Look, size: number, outlineWidth: number): Sprite {
  const side = size + 2 * outlineWidth;
  return {
    width: side,
    height: side,
    left: -(side >> 1),
    top: -(side >> 1),
    draw(context) {
      context.translate(side / 2, side / 2);
      shape(context, size / 2);
      context.lineWidth = 2 * outlineWidth;
      context.lineJoin = 'round';
      context.strokeStyle = outline;
      context.fillStyle = color;
      context.stroke();
      context.fill();
    },
  };
}
