import { useLayoutEffect, useRef, type CSSProperties, type RefObject } from 'react';
import { useIsShown } from '../../../shared/react/shown-context.ts';
import type { Runtime } from '../../../shared/runtime.ts';
import { surfaceOf } from '../../../shared/surfaces.ts';
import { createHudCanvas, type CanvasStage, type HudCanvas } from '../hud-canvas.ts';

/** The props of a component that draws on the canvas. Its element takes no room, and CSS styles the drawing through it. */
export interface CanvasLayerProps {
  /** Its element's id. */
  id?: string;
  /** Its element's class. */
  className?: string;
  /** Its element's inline style. */
  style?: CSSProperties;
}

export const NO_ROOM: CSSProperties = { position: 'absolute', width: 0, height: 0, overflow: 'hidden' };

const canvases = /* @__PURE__ */ new WeakMap<Element, { canvas: HudCanvas; users: number }>();

/**
 * Shares the canvas of the surface that the returned ref's element is in. Calls `attach` while that surface is shown,
 * and again if `attach` changes. The canvas outlasts being covered, so that its context is made only once.
 */
export function useHudCanvas(
  stage: CanvasStage,
  runtime: Runtime,
  attach: (canvas: HudCanvas, element: HTMLElement) => () => void,
): RefObject<HTMLDivElement | null> {
  const ref = useRef<HTMLDivElement>(null);
  const isShown = useIsShown();

  useLayoutEffect(() => {
    const surface = surfaceOf(ref.current!)!;
    const shared = canvases.get(surface) ?? { canvas: createHudCanvas(surface, stage, runtime), users: 0 };
    canvases.set(surface, shared);
    shared.users++;
    return () => {
      if (--shared.users > 0) return;
      canvases.delete(surface);
      shared.canvas.dispose();
    };
  }, [stage, runtime]);

  useLayoutEffect(() => {
    const element = ref.current!;
    return isShown ? attach(canvases.get(surfaceOf(element)!)!.canvas, element) : undefined;
  }, [attach, isShown]);

  return ref;
}
