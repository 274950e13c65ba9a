import type { Logger, Plugin } from 'vite';
import { formatFault, isError, type Fault } from '../compiler/faults.ts';
import { createProgressLine, type ProgressLine } from '../compiler/progress.ts';
import type { Rebuilder, Watcher } from '../compiler/watch.ts';
import { createOverlay, describeErrors } from './overlay.ts';

interface BuildResult {
  readonly isOk: boolean;
  readonly faults: readonly Fault[];
  readonly sourceFiles: ReadonlySet<string>;
}

/** Runs a builder before a Vite build, and after each change while serving. */
export function buildPlugin(
  name: string,
  create: (root: string, progress: ProgressLine) => Rebuilder<BuildResult>,
): Plugin {
  const progress = createProgressLine(process.stderr);
  let builder: Rebuilder<BuildResult>;
  let logger: Logger;
  let isServing = false;
  // On a restart, the new server is set up before the old one closes.
  const watchers: Watcher[] = [];

  /** Logs the warnings, and gives the errors as one text if there are any. */
  function settle({ faults, isOk }: BuildResult): string | undefined {
    progress.clear();
    for (const fault of faults) if (!isError(fault)) logger.warn(formatFault(fault));
    return isOk ? undefined : describeErrors(faults);
  }

  return {
    name: `visor:${name}`,
    configResolved(config) {
      builder = create(config.root, progress);
      logger = config.logger;
      isServing = config.command === 'serve';
    },
    async configureServer(server) {
      const showInPage = createOverlay(server);
      function show(errors: string | undefined): void {
        if (errors) logger.error(errors);
        showInPage(errors);
      }
      const watcher = await builder.watch(
        (result) => show(settle(result)),
        (error) => show(String(error)),
      );
      watchers.push(watcher);
    },
    buildStart() {
      if (isServing) return;
      const result = builder.build();
      for (const file of result.sourceFiles) this.addWatchFile(file);
      const errors = settle(result);
      if (errors) this.error(errors);
    },
    async buildEnd() {
      await watchers.shift()?.close();
    },
  };
}
