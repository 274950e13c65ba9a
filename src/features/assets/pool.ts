import { attempt } from '../../shared/attempt.ts';
import { HudError, quote } from '../../shared/hud-error.ts';
import { undoAll } from '../../shared/listen.ts';
import { createLoads, type Loads } from '../../shared/loads.ts';
import type { Runtime } from '../../shared/runtime.ts';
import { listLoaders } from './loaders.ts';
import type { Location } from './locate.ts';
import type { AssetInfo, AssetLoader, AssetOutcome, AssetsOptions, AssetUser } from './types.ts';

export interface Holder {
  readonly user: AssetUser;
  /** Called once with the load's outcome, synchronously if it has finished already. */
  onEnd(outcome: AssetOutcome): void;
}

/** Shares loads among their holders, and caches some that have none. */
export interface Pool {
  /** Returns the function that releases it. Throws if no loader takes that kind. */
  hold(location: Location, holder: Holder): () => void;
  isLoaded(location: Location): boolean;
  /** Frees the cached assets for which `isWanted` is false. */
  sweep(isWanted: (location: Location) => boolean): void;
  list(): AssetInfo[];
  readonly loads: Loads;
}

interface Entry {
  readonly location: Location;
  readonly loader: AssetLoader;
  readonly holders: Set<Holder>;
  /** Set while it loads. */
  cancel?: () => void;
  value?: unknown;
  bytes: number;
}

/** `isCurrent` tells whether a location is still its key's variant for the current language; if not, it is never cached. */
export function createPool(
  options: AssetsOptions,
  isCurrent: (location: Location) => boolean,
  { timers, report }: Runtime,
): Pool {
  const { timeout = 60_000, cache: { entries: maxEntries = 100, bytes: maxBytes = 32e6 } = {} } = options;
  const loaders = listLoaders(options.loaders);
  const loads = createLoads(report);
  const entries = new Map<string, Entry>();
  /** Least recently used first. */
  const cached = new Set<Entry>();
  let cachedBytes = 0;

  function uncache(entry: Entry): void {
    if (cached.delete(entry)) cachedBytes -= entry.bytes;
  }

  function drop(entry: Entry): void {
    entries.delete(entry.location.id);
    uncache(entry);
    if (entry.cancel) entry.cancel();
    else attempt(report, () => entry.loader.free?.(entry.value));
  }

  function cacheOrDrop(entry: Entry): void {
    const isTooBig = entry.bytes > maxBytes || entry.bytes === Infinity;
    if (entry.cancel || isTooBig || !isCurrent(entry.location)) return drop(entry);
    cached.add(entry);
    cachedBytes += entry.bytes;
    for (const oldest of cached) {
      if (cached.size <= maxEntries && cachedBytes <= maxBytes) break;
      drop(oldest);
    }
  }

  function start(entry: Entry): void {
    const { key, url, data } = entry.location;
    const controller = new AbortController();
    const { signal } = controller;

    function notify(outcome: AssetOutcome): void {
      for (const holder of Array.from(entry.holders)) if (entry.holders.has(holder)) holder.onEnd(outcome);
    }

    function fail(cause: unknown): void {
      if (signal.aborted) return;
      // The entry is removed, so the next user tries again.
      drop(entry);
      const message = `The asset ${quote(key)} did not load from ${quote(url)} (${String(cause)}). Check its address.`;
      const error = new HudError('asset-failed', message, { cause });
      report(error);
      notify({ status: 'failed', error });
    }

    function finish(value: unknown): void {
      if (signal.aborted) return attempt(report, () => entry.loader.free?.(value));
      endLoad();
      Object.assign(entry, {
        value,
        cancel: undefined,
        bytes: attempt(report, () => entry.loader.size?.(value)) || 0,
      });
      notify({ status: 'done', value });
    }

    const stopTimer =
      timeout === Infinity ? () => {} : timers.after(timeout, () => fail(`no answer in ${timeout} ms`));
    const endLoad = undoAll(stopTimer, loads.begin());
    entry.cancel = () => {
      endLoad();
      controller.abort();
    };
    new Promise((resolve) => resolve(entry.loader.load({ key, url, data, signal }))).then(finish, fail);
  }

  return {
    loads,
    hold(location, holder) {
      const loader = loaders.get(location.kind);
      if (!loader) {
        const message = `The asset ${quote(location.key)} is of the kind ${quote(location.kind)}. Add that to "loaders".`;
        throw new HudError('unknown-asset-kind', message);
      }
      const known = entries.get(location.id);
      const entry = known ?? { location, loader, holders: new Set(), bytes: 0 };
      entries.set(location.id, entry);
      uncache(entry);
      entry.holders.add(holder);
      if (!known) start(entry);
      else if (!entry.cancel) holder.onEnd({ status: 'done', value: entry.value });

      return () => {
        const wasLast = entry.holders.delete(holder) && entry.holders.size === 0;
        if (wasLast && entries.get(location.id) === entry) cacheOrDrop(entry);
      };
    },
    isLoaded: ({ id }) => entries.has(id) && !entries.get(id)!.cancel,
    sweep(isWanted) {
      for (const entry of cached) if (!isWanted(entry.location)) drop(entry);
    },
    list: () =>
      Array.from(entries.values(), ({ location: { key, kind, url, language }, cancel, holders, bytes }) => ({
        key,
        kind,
        url,
        language,
        status: cancel ? 'loading' : holders.size > 0 ? 'in-use' : 'cached',
        bytes: bytes === Infinity ? 0 : bytes,
        users: Array.from(holders, ({ user }) => (typeof user === 'string' ? user : user())),
      })),
  };
}
