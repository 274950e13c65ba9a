import {
  forwardRef,
  useEffect,
  useImperativeHandle,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
  type HTMLAttributes,
  type ReactNode,
} from 'react';
import { HudError, quote } from '../../../shared/hud-error.ts';
import { useIsShown } from '../../../shared/react/shown-context.ts';
import { useLatest } from '../../../shared/react/use-latest.ts';
import type { Picture } from '../pictures.ts';
import type { AssetState } from '../types.ts';
import { useAssetsView } from './assets-context.ts';
import { PictureView } from './picture-view.tsx';
import { useAsset } from './use-asset.ts';

export interface ImageProps extends Omit<HTMLAttributes<HTMLSpanElement>, 'children' | 'placeholder'> {
  /** The key of an image or an atlas frame. With none, as for an empty slot, the placeholder shows. */
  asset: string | undefined;
  /** Its accessible name; the empty string for decoration. */
  alt: string;
  /** Pixels, or a CSS length. @default the picture's own */
  width?: number | string;
  /** Pixels, or a CSS length. @default the picture's own */
  height?: number | string;
  /** Shows while there is no picture, also after a failure. @default a faint box */
  placeholder?: ReactNode;
  /** Loads it even while it is out of view or hidden. @default false */
  eager?: boolean;
  /** Called each time that a picture appears: also for another language, and on coming back into view. */
  onDone?: (picture: Picture) => void;
  /** Called when the picture cannot be loaded. */
  onFailed?: (error: unknown) => void;
}

function requirePicture(state: AssetState<Picture>, asset: string | undefined): AssetState<Picture> {
  if (state.status !== 'done' || typeof state.value?.url === 'string') return state;
  const message = `The asset ${quote(asset)} is no picture. Give <Image> an image, or a frame as "atlas#frame".`;
  return { status: 'failed', error: new HudError('not-a-picture', message) };
}

/** A picture by key, which is held only while it can be seen. */
export const Image = /* @__PURE__ */ forwardRef<HTMLSpanElement, ImageProps>(function Image(props, outerRef) {
  const { asset, alt, width, height, placeholder, eager = false, onDone, onFailed, style, ...rest } = props;
  const { assets, watchNearness } = useAssetsView();
  const ref = useRef<HTMLSpanElement>(null);
  useImperativeHandle(outerRef, () => ref.current!, []);

  const isShown = useIsShown();
  const [isNear, setIsNear] = useState<boolean>();
  useLayoutEffect(() => {
    if (eager || !isShown) return undefined;
    const stop = watchNearness(ref.current!, setIsNear);
    return () => {
      stop();
      setIsNear(undefined);
    };
  }, [eager, isShown, watchNearness]);

  // IntersectionObserver reports only after a paint. A picture that is loaded shows without waiting for it.
  const isWanted = asset !== undefined && (eager || (isShown && (isNear ?? assets.isLoaded(asset))));
  const loaded = useAsset<Picture>(isWanted ? asset : undefined, 'Image');
  const state = useMemo(() => requirePicture(loaded, asset), [loaded, asset]);
  const picture = state.status === 'done' ? state.value : undefined;

  // The box keeps its size without the picture, or else releasing the picture could move the box back into view.
  const [size, setSize] = useState<{ width: number; height: number }>();
  if (picture && !(Object.is(picture.width, size?.width) && Object.is(picture.height, size?.height))) {
    setSize({ width: picture.width, height: picture.height });
  }

  const latest = useLatest({ onDone, onFailed });
  useEffect(() => {
    if (state.status === 'done') latest.current.onDone?.(state.value);
    if (state.status === 'failed') latest.current.onFailed?.(state.error);
  }, [state, latest]);

  return (
    <span
      {...(alt ? { role: 'img', 'aria-label': alt } : { 'aria-hidden': true })}
      {...rest}
      ref={ref}
      style={{ width, height, ...style }}
      data-hud-image={asset ?? ''}
      data-state={state.status === 'released' ? 'idle' : state.status}
    >
      {picture ? (
        // An <img> that is reused shows its old picture until the new one is decoded.
        <PictureView key={asset} picture={picture} />
      ) : (
        <>
          {size && <svg {...size} viewBox={`0 0 ${size.width} ${size.height}`} />}
          <span data-hud-image-placeholder="">{placeholder}</span>
        </>
      )}
    </span>
  );
});
