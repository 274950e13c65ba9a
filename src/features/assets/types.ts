import type { Loads } from '../../shared/loads.ts';
import type { RuntimeOptions } from '../../shared/runtime.ts';

/** Where an asset comes from. */
export interface AssetSource {
  /** Its address, resolved against `base`. */
  src: string;
  /** The loader that takes it. @default by the ending of `src`, else `image` */
  kind?: string;
  /** For its loader: a font's `family` and descriptors, or an atlas's `frames`. */
  data?: unknown;
}

export interface AssetWithVariants extends AssetSource {
  /** What to load instead for a language. `ja` also matches `ja-JP`. */
  languages?: Readonly<Record<string, string | AssetSource>>;
}

/** A string is short for `{ src }`. */
export type AssetDefinition = string | AssetWithVariants | { atlas: string; frame: string };

export interface AssetRequest {
  readonly key: string;
  /** Absolute, wherever there is a base to resolve it against. */
  readonly url: string;
  readonly data: unknown;
  /** Aborts when the last user has released it, or on timeout. */
  readonly signal: AbortSignal;
}

export interface AssetLoader<Value = unknown> {
  load(request: AssetRequest): Promise<Value>;
  /** Called once for each value that `load` gave, even one that came after an abort. */
  free?(value: Value): void;
  /** The memory that a value takes, in bytes. `Infinity` keeps it out of the cache. @default 0 */
  size?(value: Value): number;
}

/** What assets need of `createLocalization`. */
export interface LanguageSource {
  readonly language: string;
  subscribe(listener: () => void): () => void;
}

export interface AssetsOptions extends RuntimeOptions {
  /** The definitions by key, or a function that finds one. */
  catalog: Readonly<Record<string, AssetDefinition>> | ((key: string) => AssetDefinition | undefined);
  /** The folder that addresses are relative to. @default the page's */
  base?: string;
  /** By kind: new kinds, or replacements for `image`, `atlas`, `audio`, `video` and `font`. */
  loaders?: Readonly<Record<string, AssetLoader>>;
  /** Picks the variants. @default the language of the `<LocalizationProvider>` */
  localization?: LanguageSource;
  /** Limits on what is kept with no user. The least recently used is freed first. */
  cache?: {
    /** @default 100 */
    entries?: number;
    /** @default 32 MB */
    bytes?: number;
  };
  /** Milliseconds after which a load counts as failed. @default 60000 */
  timeout?: number;
}

export type AssetOutcome<Value = unknown> =
  { readonly status: 'done'; readonly value: Value } | { readonly status: 'failed'; readonly error: unknown };

export type AssetState<Value = unknown> =
  AssetOutcome<Value> | { readonly status: 'loading' } | { readonly status: 'released' };

/** One user's reference to an asset. After a language switch it has the old variant until the new one has loaded. */
export interface AssetHandle<Value = unknown> {
  readonly state: AssetState<Value>;
  /** The first state after `loading`. Never rejects. */
  readonly ready: Promise<Exclude<AssetState<Value>, { status: 'loading' }>>;
  /** Calls back when `state` changes. Returns the function that stops it. */
  subscribe(listener: () => void): () => void;
  /** Only the first call counts. */
  release(): void;
}

/** A name for a holder, or a function that gives it. */
export type AssetUser = string | (() => string);

export interface AssetInfo {
  /** The key that it was first loaded by. */
  readonly key: string;
  readonly kind: string;
  readonly url: string;
  /** The variant's language, if it is one. */
  readonly language: string | undefined;
  readonly status: 'loading' | 'in-use' | 'cached';
  readonly bytes: number;
  /** One for each handle: the `user` given to `acquire`. */
  readonly users: readonly string[];
}

export interface Assets {
  /** Loads the asset, or shares it, until the handle is released. `atlas#frame` names a frame. */
  acquire<Value = unknown>(
    key: string,
    options?: { /** Names the holder in `list`. */ user?: AssetUser },
  ): AssetHandle<Value>;
  /** Whether `acquire` would have it at once. */
  isLoaded(key: string): boolean;
  /** For a game with no `localization`. */
  setLanguage(language: string | undefined): void;
  /** Everything that is loading, in use or cached. */
  list(): AssetInfo[];
  /** Frees what has no user. */
  clearCache(): void;
  /** For Visor's own parts. */
  readonly internal: { readonly loads: Loads };
  /** Releases every handle and frees everything. */
  dispose(): void;
}
