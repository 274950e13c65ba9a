import type { ReportError } from '../../../shared/listeners.ts';
import type { Assets } from '../../../features/assets/types.ts';
import type { Drawn, DrawnBox } from '../../../features/canvas/drawn.ts';
import type { CanvasLayer, Frame } from '../../../features/canvas/hud-canvas.ts';
import { reportBySource } from '../report-by-source.ts';
import { createArrowPainter } from './arrow-part.ts';
import { createBarPainter } from './bar-part.ts';
import { createIconPainter } from './icon-part.ts';
import { keepOnScreen } from './keep-on-screen.ts';
import { MarkerList } from './marker-list.ts';
import type { MarkerOptions, MarkerPart } from './options.ts';
import type { Marker, PartPainter, PartState } from './part.ts';
import { createTextPainter } from './text-part.ts';

export interface MarkerLayer<Item> extends CanvasLayer {
  /** The item whose marker is on top at a point in HUD pixels. */
  itemAt(x: number, y: number): Item | undefined;
  dispose(): void;
}

interface LayerContext {
  readonly element: Element;
  readonly language: string | undefined;
  readonly assets: Assets | undefined;
  readonly report: ReportError;
}

interface Part<Item> {
  /** Equal for options that one painter can serve. */
  readonly key: string;
  readonly painter: PartPainter<Item, object>;
  readonly options: object;
  readonly when: 'onscreen' | 'clamped' | undefined;
}

/** Functions and places can change from frame to frame. The rest is drawn into the atlas, or sets up the styles. */
const keyOf = (options: object): string =>
  JSON.stringify(options, (name, value: unknown) =>
    /^(x|y|color)$/.test(name) ? undefined : typeof value === 'function' ? name : value,
  );

export function createMarkerLayer<Item>(
  latest: { readonly current: MarkerOptions<Item> },
  { element, language, assets, report }: LayerContext,
): MarkerLayer<Item> {
  const reportFor = reportBySource(report);
  const list = new MarkerList<Item>(reportFor);
  let options: MarkerOptions<Item> | undefined;
  let parts: Part<Item>[] = [];
  let partsVersion = 0;
  let lastFrame: Frame | undefined;

  function createPainter(part: MarkerPart<Item>): Part<Item>['painter'] {
    if ('text' in part) return createTextPainter(element, part, language);
    return 'bar' in part ? createBarPainter(element, part) : createIconPainter(part, assets);
  }

  function updateParts({ parts: given, offscreen, arrow = true }: MarkerOptions<Item>): void {
    const wanted = given.map((part) => ({
      options: part as object,
      when: part.when,
      create: () => createPainter(part),
    }));
    if (offscreen === 'clamp' && arrow) {
      const look = arrow === true ? {} : arrow;
      wanted.push({ options: look, when: 'clamped', create: () => createArrowPainter(element, look) });
    }
    const before = parts;
    parts = wanted.map(({ create, ...part }, index) => {
      const key = keyOf(part.options);
      return { ...part, key, painter: before[index]?.key === key ? before[index].painter : create() };
    });
    const dropped = before.filter(({ painter }, index) => painter !== parts[index]?.painter);
    for (const { painter } of dropped) painter.dispose();
    if (dropped.length > 0 || parts.length !== before.length) partsVersion++;
  }

  function drawMarker(frame: Frame, marker: Marker<Item>): void {
    if (marker.partsVersion !== partsVersion) {
      marker.partsVersion = partsVersion;
      marker.states = parts.map(({ painter }) => painter.createState());
    }
    const { quads, ratio } = frame;
    const firstQuad = quads.length;
    // On whole pixels, a cell is copied as it is and its text stays sharp.
    quads.x = Math.floor(marker.x * ratio + 0.5);
    quads.y = Math.floor(marker.y * ratio + 0.5);
    quads.a = quads.d = marker.scale;
    quads.b = quads.c = 0;
    quads.opacity = marker.opacity;
    const skipped = marker.isClamped ? 'onscreen' : 'clamped';
    for (let index = 0; index < parts.length; index++) {
      const { painter, when } = parts[index]!;
      if (when === skipped) continue;
      const state = marker.states[index]!;
      try {
        if (painter.draw(frame, marker, state)) state.drawnAt = frame.atlas.frame;
      } catch (error) {
        reportFor(`parts[${index}]`)(error);
      }
    }
    if (options!.offscreen === 'clamp') keepOnScreen(frame, marker, firstQuad);
  }

  /** The box that the last frame drew a part in, if it did. */
  function boxOf({ x, y, scale, opacity }: Marker<Item>, state: PartState): DrawnBox | undefined {
    if (state.drawnAt !== lastFrame?.atlas.frame) return undefined;
    const zoom = scale / lastFrame.ratio;
    const [width, height] = [state.width * zoom, state.height * zoom];
    return {
      x: x + state.left * zoom + width / 2,
      y: y + state.top * zoom + height / 2,
      width,
      height,
      opacity,
    };
  }

  return {
    element,
    rank: 0,
    draw(frame) {
      if (options !== latest.current) updateParts((options = latest.current));
      lastFrame = frame;
      list.update(frame, options);
      for (let index = 0; index < parts.length; index++)
        parts[index]!.painter.startFrame(frame, parts[index]!.options);
      const { shown, count } = list;
      for (let index = 0; index < count; index++) drawMarker(frame, shown[index]!);
      // Nothing tells when the game changes its list, so each frame has to look.
      return true;
    },
    describe: () =>
      list.shown.slice(0, list.count).flatMap((marker) =>
        marker.states.flatMap((state, index): Drawn[] => {
          const box = boxOf(marker, state);
          return box ? [{ ...parts[index]!.painter.describe(marker, state), ...box, item: marker.item }] : [];
        }),
      ),
    itemAt(x, y) {
      const isHit = (box: DrawnBox | undefined): boolean =>
        box !== undefined && Math.abs(x - box.x) <= box.width / 2 && Math.abs(y - box.y) <= box.height / 2;
      for (let index = list.count - 1; index >= 0; index--) {
        const marker = list.shown[index]!;
        if (marker.states.some((state) => isHit(boxOf(marker, state)))) return marker.item;
      }
      return undefined;
    },
    dispose: () => parts.forEach(({ painter }) => painter.dispose()),
  };
}
