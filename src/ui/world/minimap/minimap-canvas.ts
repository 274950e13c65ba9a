import type { Runtime } from '../../../shared/runtime.ts';
import { createHudCanvas, type CanvasLayer, type CanvasStage } from '../../../features/canvas/hud-canvas.ts';

/** The stylesheet's size, for jsdom, which lays nothing out. */
const DEFAULT_SIZE = 180;

/** Draws a layer on a 2D canvas that fills `element`, and not the HUD. Returns the function that removes it. */
export function mountCanvas(
  element: HTMLElement,
  layer: CanvasLayer,
  stage: CanvasStage,
  runtime: Runtime,
): () => void {
  const state = { ...stage.store.getState(), width: DEFAULT_SIZE, height: DEFAULT_SIZE };

  function getState(): typeof state {
    const { scale, canvasSize } = stage.store.getState();
    state.scale = scale;
    state.canvasSize = canvasSize;
    return state;
  }

  function measure(): void {
    const { width, height } = getComputedStyle(element);
    const hasBox = element.offsetWidth > 0;
    state.width = hasBox ? parseFloat(width) : 0;
    state.height = hasBox ? parseFloat(height) : 0;
    canvas.wake();
  }

  const canvas = createHudCanvas(element, { store: { getState }, camera: stage.camera }, runtime);
  const sizes = globalThis.ResizeObserver && new ResizeObserver(measure);
  sizes?.observe(element);
  if (sizes) measure();
  canvas.add(layer);
  canvas.wake();
  return () => {
    sizes?.disconnect();
    canvas.dispose();
  };
}
