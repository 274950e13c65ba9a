import { HudError, quote } from '../../shared/hud-error.ts';
import { undoAll } from '../../shared/listen.ts';
import { createLoads, type Loads } from '../../shared/loads.ts';
import { createRuntime, type RuntimeOptions } from '../../shared/runtime.ts';
import { createLiveValue, type ReadonlyLiveValue } from './live-value.ts';

/** What `createAssets`, `createTables` or `createLocalization` returns. */
export interface LoadingSource {
  readonly internal: { readonly loads: Loads };
}

/** From 0 to 1. It only rises until it is 1, and the next load after that starts it again at 0. */
export interface LoadingProgress extends ReadonlyLiveValue<number> {
  /** Counts work of your own, such as the engine's loader, as one load until it settles. Returns `work`. */
  track<Work extends PromiseLike<unknown>>(work: Work): Work;
  /** Stops following the sources. */
  dispose(): void;
}

/** The highest value while a load is under way, so that rounding errors cannot make it 1. */
const ALMOST_DONE = 1 - Number.EPSILON;

/** One live value for all that these sources load. A load that fails or is cancelled counts as ended. */
export function createLoadingProgress(
  sources: readonly LoadingSource[],
  options?: RuntimeOptions,
): LoadingProgress {
  const { timers, report } = createRuntime(options);
  const own = createLoads(report);
  const followed = [own, ...loadsOf(sources)];
  const progress = createLiveValue(0);
  let endedSinceUpdate = 0;
  let cancelUpdate: (() => void) | undefined;

  /** Each load gets an equal share of what is left, so one that joins late cannot lower the value. */
  function update(): void {
    const pending = followed.reduce((sum, loads) => sum + loads.pending, 0);
    const gain = ((1 - progress.get()) * endedSinceUpdate) / (endedSinceUpdate + pending);
    endedSinceUpdate = 0;
    cancelUpdate = undefined;
    progress.set(pending === 0 ? 1 : Math.min(progress.get() + gain, ALMOST_DONE));
  }

  /** Waits for the next task, so that loads which are awaited one after another do not each reach 1. */
  function updateSoon(): void {
    cancelUpdate ??= timers.after(0, update);
  }

  function onChange(change: 'began' | 'ended'): void {
    if (change === 'ended') {
      endedSinceUpdate++;
      updateSoon();
    } else if (progress.get() === 1) progress.set(0);
  }

  updateSoon();
  return {
    get: progress.get,
    subscribe: progress.subscribe,
    track: own.track,
    dispose: undoAll(...followed.map((loads) => loads.subscribe(onChange)), () => cancelUpdate?.()),
  };
}

function loadsOf(sources: readonly LoadingSource[]): Loads[] {
  const strays = Array.isArray(sources) ? sources.filter((source) => !source?.internal?.loads) : [sources];
  if (strays.length === 0) return sources.map((source) => source.internal.loads);
  throw new HudError(
    'invalid-loading-source',
    `createLoadingProgress got ${quote(strays[0])}. Pass a list such as [assets, tables, localization], and give a promise to track().`,
  );
}
