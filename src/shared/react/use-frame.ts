import { useEffect } from 'react';
import { everyFrame } from '../every-frame.ts';
import { useRuntime } from './runtime-context.ts';
import { useIsShown } from './shown-context.ts';
import { useLatest } from './use-latest.ts';

/** Milliseconds. A hidden tab or a sleeping device draws no frames, and what moves must not jump afterwards. */
const MAX_DELTA = 100;

/**
 * Calls back in every HUD frame, except while the component is hidden.
 * @param callback Gets the milliseconds since its last call, at most 100. The first call counts from when the
 * component mounted or was shown again.
 */
export function useFrame(callback: (delta: number) => void): void {
  const runtime = useRuntime('useFrame');
  const isShown = useIsShown();
  const latest = useLatest(callback);

  useEffect(() => {
    if (!isShown) return undefined;
    return everyFrame(runtime, (elapsed) => latest.current(Math.min(elapsed, MAX_DELTA)));
  }, [runtime, isShown, latest]);
}
