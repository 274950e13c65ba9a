import { createRuntime, type Runtime } from '../../shared/runtime.ts';
import { createHandle, type FollowingHandle } from './handle.ts';
import { locate, type Location } from './locate.ts';
import { createPool } from './pool.ts';
import type { AssetHandle, Assets, AssetsOptions, AssetUser } from './types.ts';

export function createAssets(options: AssetsOptions, runtime: Runtime = createRuntime(options)): Assets {
  const { localization } = options;
  const pool = createPool(options, isCurrent, runtime);
  const handles = new Set<FollowingHandle>();
  let language = localization?.language;
  let isDisposed = false;

  /** Ignores a bad key, which `acquire` reports. */
  function tryLocate(key: string): Location | undefined {
    try {
      return locate(options, key, language);
    } catch {
      return undefined;
    }
  }

  function isCurrent({ key, id }: Location): boolean {
    return !isDisposed && tryLocate(key)?.id === id;
  }

  function setLanguage(next: string | undefined): void {
    if (next === language) return;
    language = next;
    for (const handle of handles) handle.follow();
    pool.sweep(isCurrent);
  }

  const stopFollowing = localization?.subscribe(() => setLanguage(localization.language));
  const clearCache = (): void => pool.sweep(() => false);

  return {
    acquire<Value>(key: string, { user = 'unnamed' }: { user?: AssetUser } = {}) {
      // Another listener of the language switch may call this before ours has run.
      if (localization) setLanguage(localization.language);
      const handle = createHandle(() => locate(options, key, language), user, pool, runtime.report);
      handles.add(handle);
      handle.subscribe(() => handle.state.status === 'released' && handles.delete(handle));
      if (isDisposed) handle.release();
      else handle.follow();
      return handle as AssetHandle as AssetHandle<Value>;
    },
    isLoaded(key) {
      const location = tryLocate(key);
      return location !== undefined && pool.isLoaded(location);
    },
    setLanguage: (next) => setLanguage(localization?.language ?? next),
    list: pool.list,
    clearCache,
    internal: { loads: pool.loads },
    dispose() {
      isDisposed = true;
      stopFollowing?.();
      for (const handle of handles) handle.release();
      clearCache();
    },
  };
}
