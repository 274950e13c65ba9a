import type { Cell } from '../../../features/canvas/atlas.ts';
import type { Frame } from '../../../features/canvas/hud-canvas.ts';
import { positionOf } from '../../../features/live/tween.ts';
import { createBarSprite, prepareBarProbe, readBarLook, type BarLook, type BarPiece } from './bar-sprite.ts';
import type { BarPart } from './options.ts';
import { ColoredState, createColorStyles, styleOf } from './colors.ts';
import { toDevice, type PartPainter } from './part.ts';

/** It is also the tween of the trail, whose `to` is the bar's value. */
class BarState extends ColoredState<BarLook> {
  from = 0;
  to = 0;
  startsAt = -Infinity;
  duration = 0;
  trail = 0;
  cells: Record<BarPiece, Cell> | undefined = undefined;
}

export function createBarPainter<Item>(
  parent: Element,
  part: BarPart<Item>,
): PartPainter<Item, BarPart<Item>, BarState> {
  const { className = '', width = 48, height = 6, trail = true } = part;
  const { delay = 400, duration = 500 } = typeof trail === 'object' ? trail : {};
  const styles = createColorStyles(parent, {
    prepare(probe) {
      probe.dataset.hudMarkerBar = '';
      probe.className = className;
      prepareBarProbe(probe);
    },
    read: readBarLook,
  });
  /** In device pixels, with the edge, which lies around the given size. */
  const box = { left: 0, top: 0, width: 0, height: 0, edge: 0 };

  function findCells({ atlas, ratio, canPaint }: Frame, { style }: BarState): BarState['cells'] {
    if (!canPaint) return undefined;
    const { cells, values } = style!;
    const [fill, lost, track] = (['fill', 'trail', 'track'] as const).map((piece) => {
      const cell = cells.get(piece) ?? atlas.add(cells, piece, createBarSprite(values, piece, box, ratio));
      if (cell) cell.usedAt = atlas.frame;
      return cell;
    });
    return fill && lost && track && { fill, trail: lost, track };
  }

  function drawPieces({ quads, atlas }: Frame, state: BarState, cells: Record<BarPiece, Cell>): void {
    const { left, top, width: whole, edge } = box;
    const inner = whole - 2 * edge;
    // Rounded up and kept short of the end, so that a bar looks empty or full only when it is.
    const filled =
      state.to === 1
        ? whole
        : state.to === 0
          ? 0
          : (edge + Math.min(Math.ceil(state.to * inner), inner - 1)) | 0;
    const trailed =
      state.trail > state.to ? Math.max(filled, edge + Math.round(state.trail * inner)) | 0 : filled;
    const { isRightToLeft } = state.style!.values;
    cells.fill.usedAt = cells.trail.usedAt = cells.track.usedAt = atlas.frame;
    if (isRightToLeft) {
      if (filled > 0) quads.add(cells.fill, left, top, whole - filled, whole);
      if (trailed > filled) quads.add(cells.trail, left, top, whole - trailed, whole - filled);
      if (trailed < whole) quads.add(cells.track, left, top, 0, whole - trailed);
    } else {
      if (filled > 0) quads.add(cells.fill, left, top, 0, filled);
      if (trailed > filled) quads.add(cells.trail, left, top, filled, trailed);
      if (trailed < whole) quads.add(cells.track, left, top, trailed, whole);
    }
  }

  return {
    createState: () => new BarState(),
    startFrame(frame, latest) {
      part = latest;
      box.edge = Math.max(1, toDevice(1, frame));
      box.width = toDevice(width, frame) + 2 * box.edge;
      box.height = Math.max(1, toDevice(height, frame)) + 2 * box.edge;
      box.left = toDevice(part.x ?? 0, frame) - (box.width >> 1);
      box.top = toDevice(part.y ?? 0, frame) - (box.height >> 1);
    },
    draw(frame, { item }, state) {
      const value = part.bar(item);
      if (value == null || value === false) return false;
      // NaN, as from 0 / 0, is empty.
      const share = value > 0 ? Math.min(value, 1) : 0;
      const isContinued = trail !== false && state.drawnAt === frame.atlas.frame - 1;
      if (!isContinued || share >= state.trail) {
        state.from = state.trail = share;
        state.startsAt = -Infinity;
      } else if (share < state.to) {
        // Only a loss restarts the delay, or steady regeneration would keep the trail from ever moving.
        state.from = state.trail;
        state.startsAt = frame.now + delay;
        state.duration = duration;
      }
      state.to = share;
      if (state.trail !== share) state.trail = positionOf(state, frame.now);

      const { style: lastStyle, cells } = state;
      const isRestyled = styleOf(item, part.color, state, styles) !== lastStyle;
      // The three are used together, and so are evicted together.
      if (isRestyled || !cells || cells.fill.isEvicted) state.cells = findCells(frame, state);
      if (state.cells) drawPieces(frame, state, state.cells);
      state.left = box.left;
      state.top = box.top;
      state.width = box.width;
      state.height = box.height;
      return true;
    },
    describe: (_, state) => ({
      type: 'bar',
      value: state.to,
      trail: state.trail,
      color: state.style!.values.fill,
    }),
    dispose: styles.dispose,
  };
}
