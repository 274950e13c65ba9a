import { createAtlas, type Atlas } from './atlas.ts';
import { choosePainter } from './choose-painter.ts';
import { isTaintError, type Draw, type Painter } from './painter.ts';
import type { AtlasRect, Quads } from './quads.ts';

/** A painter and its atlas. The painter is made when something is first drawn, and replaced if it fails. */
export interface Screen {
  readonly atlas: Atlas;
  startFrame(): void;
  /** The size is in device pixels. */
  show(quads: Quads, width: number, height: number): void;
  hide(): void;
  dispose(): void;
}

const CHOICE = 'data-hud-painter';

export function createScreen(host: HTMLElement, mayUseWebgl: boolean): Screen {
  const atlas = createAtlas(store);
  let painter: Painter | undefined;
  let isShown = false;
  let isBroken = false;
  /** Kept until it is restored, since the browser restores only a context that something refers to. */
  let lost: Painter | undefined;

  const replace = (): void => void (isBroken = true);

  function start(): Painter {
    const wanted = mayUseWebgl && !lost ? host.closest(`[${CHOICE}]`)?.getAttribute(CHOICE) : '2d';
    const started = choosePainter(wanted, replace);
    const { canvas, kind } = started;
    canvas.style.cssText = 'position:absolute;inset:0;width:100%;height:100%;visibility:hidden';
    // The quads go to a 2D canvas for as long as the context is lost.
    canvas.addEventListener('webglcontextlost', (event) => {
      if (painter !== started) return;
      event.preventDefault();
      lost = started;
      stop();
    });
    canvas.addEventListener('webglcontextrestored', () => {
      started.dispose();
      lost = undefined;
      stop();
    });
    host.dataset.hudCanvas = kind;
    host.replaceChildren(canvas);
    return started;
  }

  function store(slot: AtlasRect, draw: Draw): void {
    try {
      (painter ??= start()).store(slot, draw);
    } catch (error) {
      recoverFromTaint(error);
    }
  }

  function paint(quads: Quads): void {
    try {
      painter!.paint(quads);
    } catch (error) {
      recoverFromTaint(error);
    }
  }

  /** WebGL cannot take a picture from another origin, but a 2D canvas can still show it. */
  function recoverFromTaint(error: unknown): void {
    if (!isTaintError(error)) throw error;
    mayUseWebgl = false;
    replace();
  }

  function stop(): void {
    if (painter !== lost) painter?.dispose();
    painter = undefined;
    isShown = isBroken = false;
    host.replaceChildren();
    atlas.clear();
  }

  function setShown(next: boolean): void {
    if (!painter || next === isShown) return;
    isShown = next;
    painter.canvas.style.visibility = next ? '' : 'hidden';
  }

  return {
    atlas,
    startFrame() {
      if (isBroken) stop();
      atlas.startFrame();
    },
    show(quads, width, height) {
      if (!painter || quads.length === 0) return setShown(false);
      const { canvas } = painter;
      const isResized = canvas.width !== width || canvas.height !== height;
      if (isResized) Object.assign(canvas, { width, height });
      if (isResized || !isShown || atlas.hasChanged || quads.differsFromLastFrame()) paint(quads);
      setShown(true);
    },
    hide: () => setShown(false),
    dispose: stop,
  };
}
