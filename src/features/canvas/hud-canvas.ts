import type { Camera, View } from '../../shared/camera.ts';
import { HudError } from '../../shared/hud-error.ts';
import { reportingOnce } from '../../shared/report-once.ts';
import type { Runtime } from '../../shared/runtime.ts';
import type { Atlas } from './atlas.ts';
import type { CanvasHost, Drawn } from './drawn.ts';
import { Quads } from './quads.ts';
import { createScreen } from './screen.ts';
import { watchFonts } from './watch-fonts.ts';

interface Size {
  readonly width: number;
  readonly height: number;
}

/** What the canvas needs of the HUD's stage. */
export interface CanvasStage {
  readonly store: { getState(): Size & { readonly scale: number; readonly canvasSize: Size } };
  readonly camera: Camera;
}

/** What layers draw with. One object serves every frame. */
export interface Frame {
  readonly quads: Quads;
  readonly atlas: Atlas;
  /** False where there is no canvas, as in jsdom. Layers then only keep track of what they would draw. */
  readonly canPaint: boolean;
  /** In HUD pixels. */
  stage: Size;
  /** Device pixels to a HUD pixel. */
  ratio: number;
  /** Monotonic milliseconds. */
  now: number;
  /** The game's camera, if it has one. */
  view(): View | undefined;
}

export interface CanvasLayer {
  /** Its place in the document orders layers of one rank. */
  readonly element: Element;
  /** A higher rank is drawn on top. */
  readonly rank: number;
  /** Returns whether it needs another frame. */
  draw(frame: Frame): boolean | undefined;
  /** What its last frame drew, back to front. */
  describe(frame: Frame): Drawn[];
}

/** The canvas that all layers on one surface of the HUD share. */
export interface HudCanvas {
  /** Covers the same box as the canvas. */
  readonly host: HTMLElement;
  /** Returns the function that removes the layer. */
  add(layer: CanvasLayer): () => void;
  /** Draws in each frame from the next, until no layer needs another. */
  wake(): void;
  dispose(): void;
}

/** Browsers refuse larger canvases, or run out of memory with them. */
const MAX_CANVAS_SIZE = 8192;

export function createHudCanvas(surface: HTMLElement, stage: CanvasStage, runtime: Runtime): HudCanvas {
  const isMain = surface.hasAttribute('data-hud-main');
  const layers: CanvasLayer[] = [];
  const host: CanvasHost = Object.assign(document.createElement('div'), {
    readDrawn: () => layers.flatMap((layer) => layer.describe(frame)),
  });
  host.dataset.hudCanvas = '';
  host.setAttribute('aria-hidden', 'true');
  host.style.cssText = 'position:absolute;inset:0;pointer-events:none;contain:strict';
  // Under the main HUD's widgets. In a window it goes on top, or the window's panel would hide it.
  if (isMain) surface.prepend(host);
  else surface.append(host);

  const screen = createScreen(host, isMain);
  const canPaint = typeof CanvasRenderingContext2D !== 'undefined';
  const fonts = canPaint ? watchFonts() : undefined;
  let canvasSize: Size = { width: 0, height: 0 };
  let stopDrawing: (() => void) | undefined;
  let hasOverflowed = false;

  const frame: Frame = {
    quads: new Quads(),
    atlas: screen.atlas,
    canPaint,
    stage: canvasSize,
    ratio: 1,
    now: 0,
    view: reportingOnce(() => stage.camera.view(canvasSize), runtime.report),
  };

  function measure(): void {
    const state = stage.store.getState();
    frame.stage = state;
    canvasSize = state.canvasSize;
    // jsdom lays nothing out.
    if (!canPaint && state.width === 0) {
      frame.stage = canvasSize = canvasSize.width ? canvasSize : { width: innerWidth, height: innerHeight };
    }
    const longestSide = Math.max(state.width, state.height);
    const ratio = Math.min(state.scale * devicePixelRatio, MAX_CANVAS_SIZE / longestSide);
    if (fonts?.haveChanged() || ratio !== frame.ratio) frame.atlas.clear();
    frame.ratio = ratio;
    frame.now = runtime.timers.now();
  }

  function draw(): void {
    measure();
    const { quads, atlas, stage: size, ratio } = frame;
    const wasFull = atlas.isFull;
    screen.startFrame();
    quads.startFrame();
    let isBusy = false;
    for (let index = 0; index < layers.length; index++) if (layers[index]!.draw(frame)) isBusy = true;
    screen.show(quads, Math.round(size.width * ratio), Math.round(size.height * ratio));
    // Once alone is no overflow: the atlas is then packed anew, or has the cells of the frame before to evict.
    if (wasFull && atlas.isFull) reportOverflow();
    if (!isBusy) sleep();
  }

  function reportOverflow(): void {
    if (hasOverflowed) return;
    hasOverflowed = true;
    const problem =
      'More different texts and icons are on screen than the atlas holds, so some are left out.';
    runtime.report(
      new HudError('atlas-full', `${problem} Set max on <WorldMarkers>, or use a smaller font.`),
    );
  }

  function wake(): void {
    stopDrawing ??= runtime.frames.every(draw);
  }

  function sleep(): void {
    stopDrawing?.();
    stopDrawing = undefined;
  }

  return {
    host,
    wake,
    add(given) {
      const layer = { ...given, draw: reportingOnce(given.draw, runtime.report) };
      layers.push(layer);
      layers.sort((a, b) => a.rank - b.rank || (precedes(a.element, b.element) ? -1 : 1));
      return () => {
        layers.splice(layers.indexOf(layer), 1);
        if (layers.length > 0) return;
        sleep();
        screen.hide();
      };
    },
    dispose() {
      sleep();
      fonts?.dispose();
      screen.dispose();
      host.remove();
    },
  };
}

function precedes(first: Element, second: Element): boolean {
  return (first.compareDocumentPosition(second) & Node.DOCUMENT_POSITION_FOLLOWING) !== 0;
}
