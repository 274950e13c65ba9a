import {
  forwardRef,
  useCallback,
  useContext,
  useImperativeHandle,
  useRef,
  type ForwardedRef,
  type ReactElement,
  type RefAttributes,
} from 'react';
import { boxWithin } from '../../../shared/hud-pixels.ts';
import { undoAll } from '../../../shared/listen.ts';
import { useLanguage } from '../../../shared/react/language-context.ts';
import { useRuntime } from '../../../shared/react/runtime-context.ts';
import { useLatest } from '../../../shared/react/use-latest.ts';
import { useRequiredContext } from '../../../shared/react/use-required-context.ts';
import { AssetsContext } from '../../../features/assets/react/assets-context.ts';
import type { HudCanvas } from '../../../features/canvas/hud-canvas.ts';
import {
  NO_ROOM,
  useHudCanvas,
  type CanvasLayerProps,
} from '../../../features/canvas/react/use-hud-canvas.ts';
import { StageContext } from '../../../features/layout/react/stage-context.ts';
import { checkOptions } from '../markers/check-options.ts';
import { createMarkerLayer, type MarkerLayer } from '../markers/marker-layer.ts';
import type { MarkerOptions } from '../markers/options.ts';

export interface WorldMarkersProps<Item> extends MarkerOptions<Item>, CanvasLayerProps {}

export interface WorldMarkersHandle<Item> {
  /** The item whose marker is on top at a point in screen pixels, as a pointer's `clientX` and `clientY` are. */
  itemAt(x: number, y: number): Item | undefined;
}

function Markers<Item>(
  { id, className, style, ...options }: WorldMarkersProps<Item>,
  handleRef: ForwardedRef<WorldMarkersHandle<Item>>,
): ReactElement {
  checkOptions(options);
  const stage = useRequiredContext(StageContext, '<WorldMarkers>');
  const runtime = useRuntime('<WorldMarkers>');
  const assets = useContext(AssetsContext)?.assets;
  const language = useLanguage();
  const latest = useLatest(options);
  const attachedRef = useRef<{ host: Element; layer: MarkerLayer<Item> }>(undefined);

  const attach = useCallback(
    (canvas: HudCanvas, element: HTMLElement) => {
      const layer = createMarkerLayer(latest, { element, language, assets, report: runtime.report });
      attachedRef.current = { host: canvas.host, layer };
      canvas.wake();
      return undoAll(canvas.add(layer), layer.dispose, () => (attachedRef.current = undefined));
    },
    [latest, language, assets, runtime],
  );
  const ref = useHudCanvas(stage, runtime, attach);

  useImperativeHandle(
    handleRef,
    () => ({
      itemAt(x, y) {
        if (!attachedRef.current) return undefined;
        const point = boxWithin(attachedRef.current.host, { x, y });
        return attachedRef.current.layer.itemAt(point.x, point.y);
      },
    }),
    [],
  );

  return (
    <div ref={ref} id={id} className={className} style={{ ...style, ...NO_ROOM }} data-hud-world-markers="" />
  );
}

/** Draws a name, a bar or an icon for each of thousands of things in the game's world, on a canvas and with no render. */
export const WorldMarkers = /* @__PURE__ */ forwardRef(Markers) as <Item>(
  props: WorldMarkersProps<Item> & RefAttributes<WorldMarkersHandle<Item>>,
) => ReactElement;
