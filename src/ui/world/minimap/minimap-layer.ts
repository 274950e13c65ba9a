import type { WorldPoint } from '../../../shared/camera.ts';
import type { ReportError } from '../../../shared/listeners.ts';
import type { Picture } from '../../../features/assets/pictures.ts';
import type { AssetHandle, Assets } from '../../../features/assets/types.ts';
import type { Drawn } from '../../../features/canvas/drawn.ts';
import type { CanvasLayer, Frame } from '../../../features/canvas/hud-canvas.ts';
import { toDevice } from '../markers/part.ts';
import { reportBySource } from '../report-by-source.ts';
import { createBlips } from './blips.ts';
import { createGroundPainter, type GroundPainter } from './ground-painter.ts';
import { addShape, ARROW, createLooks } from './looks.ts';
import { MapTransform, type Point } from './map-transform.ts';
import type { MinimapOptions } from './options.ts';
import { FLOATS_PER_CORNER, ViewOutline } from './view-outline.ts';

export interface MinimapLayer extends CanvasLayer {
  /** The place in the world that the last frame showed at a point, which goes from -1 to 1 across the minimap. */
  placeAt(point: Point): WorldPoint | undefined;
  dispose(): void;
}

interface LayerContext {
  readonly element: Element;
  readonly assets: Assets | undefined;
  readonly image: { readonly current: AssetHandle<Picture> | undefined };
  readonly iconSize: number;
  readonly report: ReportError;
}

/** HUD pixels. */
const ARROW_SIZE = 12;

export function createMinimapLayer<Item>(
  latest: { readonly current: MinimapOptions<Item> },
  { element, assets, image, iconSize, report }: LayerContext,
): MinimapLayer {
  const reportFor = reportBySource(report);
  const transform = new MapTransform();
  const outline = new ViewOutline();
  const blips = createBlips<Item>({ element, transform, assets, iconSize, reportFor });
  const arrowLooks = createLooks(element, 'arrow');
  let ground: GroundPainter | undefined;

  function drawArrow(frame: Frame): void {
    const { quads, ratio } = frame;
    quads.x = Math.round(transform.halfWidth * ratio);
    quads.y = Math.round(transform.halfHeight * ratio);
    quads.a = quads.d = Math.cos(transform.arrowAngle);
    quads.b = Math.sin(transform.arrowAngle);
    quads.c = -quads.b;
    addShape(frame, ARROW, arrowLooks.get(''), toDevice(ARROW_SIZE, frame));
    quads.a = quads.d = 1;
    quads.b = quads.c = 0;
  }

  const fromCorner = ({ x, y }: Point): Point => ({
    x: transform.halfWidth + x,
    y: transform.halfHeight + y,
  });

  function describeView(): Drawn[] {
    if (outline.length === 0) return [];
    const corners = Array.from({ length: outline.length / FLOATS_PER_CORNER }, (_, index) => {
      const at = index * FLOATS_PER_CORNER;
      return fromCorner({ x: outline.corners[at]!, y: outline.corners[at + 1]! });
    });
    const [xs, ys] = [corners.map(({ x }) => x), corners.map(({ y }) => y)];
    const [left, top] = [Math.min(...xs), Math.min(...ys)];
    const [width, height] = [Math.max(...xs) - left, Math.max(...ys) - top];
    return [
      {
        type: 'map-view',
        corners,
        x: left + width / 2,
        y: top + height / 2,
        width,
        height,
        opacity: 1,
      },
    ];
  }

  const squareAt = (point: Point, size: number) => ({
    ...fromCorner(point),
    width: size,
    height: size,
    opacity: 1,
  });

  function describeBlips(): Drawn[] {
    return blips.list().map((blip) => {
      const { item, icon, isClamped, style, size } = blip;
      return {
        type: 'blip',
        item,
        icon,
        isClamped,
        color: icon ? '' : style!.values.color,
        ...squareAt(blip, size),
      };
    });
  }

  function describeArrow(): Drawn[] {
    const angle = transform.arrowAngle;
    return Number.isFinite(angle)
      ? [{ type: 'map-arrow', angle, ...squareAt({ x: 0, y: 0 }, ARROW_SIZE) }]
      : [];
  }

  return {
    element,
    rank: 0,
    draw(frame) {
      const options = latest.current;
      // With `display: none` around it, it has no size.
      if (frame.stage.width === 0 || frame.stage.height === 0) return false;
      try {
        const view = frame.view();
        transform.update(options, frame.stage, view);
        outline.update(transform, options.showView === false ? undefined : view);
        if (frame.canPaint) ground ??= createGroundPainter(element, transform, outline);
        ground?.paint(frame, options.bounds, image.current);
        blips.draw(frame, options);
        if (Number.isFinite(transform.arrowAngle)) drawArrow(frame);
      } catch (error) {
        reportFor('frame')(error);
      }
      // Nothing tells when the game changes its list, so each frame has to look.
      return true;
    },
    describe: () => [...describeView(), ...describeBlips(), ...describeArrow()],
    placeAt({ x, y }) {
      const place = { x: NaN, y: NaN };
      transform.toWorld({ x: x * transform.halfWidth, y: y * transform.halfHeight }, place);
      return Number.isFinite(place.x) ? place : undefined;
    },
    dispose() {
      blips.dispose();
      arrowLooks.dispose();
      ground?.dispose();
    },
  };
}
