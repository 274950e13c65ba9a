import { useContext, useLayoutEffect, useRef, type ReactElement, type ReactNode } from 'react';
import { attempt } from '../../../shared/attempt.ts';
import type { WorldPoint } from '../../../shared/camera.ts';
import { HudError } from '../../../shared/hud-error.ts';
import { undoAll } from '../../../shared/listen.ts';
import { useRuntime } from '../../../shared/react/runtime-context.ts';
import { useIsShown } from '../../../shared/react/shown-context.ts';
import { useLatest } from '../../../shared/react/use-latest.ts';
import { useRequiredContext } from '../../../shared/react/use-required-context.ts';
import type { Picture } from '../../../features/assets/pictures.ts';
import { AssetsContext } from '../../../features/assets/react/assets-context.ts';
import type { AssetHandle } from '../../../features/assets/types.ts';
import type { CanvasLayerProps } from '../../../features/canvas/react/use-hud-canvas.ts';
import { StageContext } from '../../../features/layout/react/stage-context.ts';
import type { Point } from './map-transform.ts';
import { mountCanvas } from './minimap-canvas.ts';
import { createMinimapLayer, type MinimapLayer } from './minimap-layer.ts';
import { checkOptions, type MinimapOptions } from './options.ts';
import { PressArea } from './press-area.tsx';

export interface MinimapProps<Item> extends MinimapOptions<Item>, CanvasLayerProps {
  /** Gets the place in the world that the player pressed, and the event if it was by mouse or touch. */
  onPress?: (place: WorldPoint, pointer?: PointerEvent) => void;
  /** Names it for screen readers. Give one with `onPress`. */
  'aria-label'?: string;
  /** Shown over the map, such as zoom buttons. */
  children?: ReactNode;
}

const NAME = '<Minimap>';

/** A map with a blip for each of thousands of things in the game's world, drawn with no render. */
export function Minimap<Item>(props: MinimapProps<Item>): ReactElement {
  const { id, className, style, children, onPress, 'aria-label': label } = props;
  const { image: imageKey, shape = 'round', iconSize = 18 } = props;
  checkOptions(props);
  const stage = useRequiredContext(StageContext, NAME);
  const runtime = useRuntime(NAME);
  const assets = useContext(AssetsContext)?.assets;
  const isShown = useIsShown();
  const latest = useLatest(props);
  const faceRef = useRef<HTMLDivElement>(null);
  const imageRef = useRef<AssetHandle<Picture>>(undefined);
  const layerRef = useRef<MinimapLayer>(undefined);
  if (!assets && (imageKey || props.icon)) {
    const problem = `${NAME} needs an <AssetsProvider> for its image and icons.`;
    throw new HudError('outside-assets', `${problem} Put one around <UIStack>.`);
  }

  useLayoutEffect(() => {
    const handle = imageKey ? assets?.acquire<Picture>(imageKey, { user: NAME }) : undefined;
    imageRef.current = handle;
    return () => handle?.release();
  }, [assets, imageKey]);

  useLayoutEffect(() => {
    if (!isShown) return undefined;
    const element = faceRef.current!;
    const layer = createMinimapLayer(latest, {
      element,
      assets,
      image: imageRef,
      iconSize,
      report: runtime.report,
    });
    layerRef.current = layer;
    return undoAll(mountCanvas(element, layer, stage, runtime), layer.dispose);
  }, [isShown, latest, assets, iconSize, stage, runtime]);

  function reportPress(point: Point, pointer?: PointerEvent): void {
    const place = layerRef.current?.placeAt(point);
    if (place) attempt(runtime.report, () => onPress?.(place, pointer));
  }

  return (
    <div id={id} className={className} style={style} data-hud-minimap="" data-shape={shape}>
      <div
        ref={faceRef}
        data-hud-minimap-face=""
        {...(label && !onPress && { role: 'img', 'aria-label': label })}
      />
      {onPress && <PressArea label={label} isRound={shape === 'round'} onPress={reportPress} />}
      {children}
    </div>
  );
}
