import { once } from 'node:events';
import { basename } from 'node:path';
import { watch } from 'chokidar';

export interface Watcher {
  close(): Promise<void>;
}

export interface Rebuilder<Result> {
  /** Checks and, unless there is an error, writes. Later calls parse only the files that changed. */
  build(): Result;
  /** Builds now and after each change. `onError` hears of a later build that threw. */
  watch(onBuild: (result: Result) => void, onError: (error: unknown) => void): Promise<Watcher>;
}

export interface WatchOptions {
  /** Asked again after each change, since a changed configuration can name others. */
  roots(): string[];
  /** The folder that `run` writes to, whose changes are no news. */
  out?: string;
  run(): void;
  /** Hears of what goes wrong after the first run. */
  onError(error: unknown): void;
}

/** A save is several events, and the library drops those that come within 50 ms of another. */
const QUIET_MS = 60;

/** Calls `run` once the files are watched, and again whenever they have changed and come to rest. */
export async function watchFiles(options: WatchOptions): Promise<Watcher> {
  const { out, onError } = options;
  const roots = new Set(options.roots());
  let timer: NodeJS.Timeout | undefined;

  const isNoise = (path: string): boolean => path === out || /^[.~]|^node_modules$/.test(basename(path));
  const watcher = watch(Array.from(roots), {
    ignoreInitial: true,
    ignored: (path) => !roots.has(path) && isNoise(path),
  });

  function rerun(): void {
    try {
      for (const root of options.roots()) if (roots.size < roots.add(root).size) watcher.add(root);
      options.run();
    } catch (error) {
      onError(error);
    }
  }

  function close(): Promise<void> {
    clearTimeout(timer);
    return watcher.close();
  }

  watcher.on('all', () => {
    clearTimeout(timer);
    timer = setTimeout(rerun, QUIET_MS);
  });
  try {
    await once(watcher, 'ready');
    watcher.on('error', onError);
    options.run();
  } catch (error) {
    await close();
    throw error;
  }
  return { close };
}
