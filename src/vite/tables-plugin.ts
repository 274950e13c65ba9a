import { resolve } from 'node:path';
import type { Logger, Plugin } from 'vite';
import { createBuilder, type Builder, type BuildOptions, type BuildResult } from '../compiler/build.ts';
import { formatFault, isError } from '../compiler/faults.ts';
import { createProgressLine } from '../compiler/progress.ts';
import type { Watcher } from '../compiler/watch.ts';
import { createOverlay, describeErrors } from './overlay.ts';

export function tablesPlugin(options: BuildOptions): Plugin {
  const progress = createProgressLine(process.stderr);
  let builder: Builder;
  let logger: Logger;
  let isServing = false;
  let watcher: Watcher | undefined;

  /** Logs the warnings, and gives the errors as one text if there are any. */
  function settle({ faults, isOk }: BuildResult): string | undefined {
    progress.clear();
    for (const fault of faults) if (!isError(fault)) logger.warn(formatFault(fault));
    return isOk ? undefined : describeErrors(faults);
  }

  return {
    name: 'visor:tables',
    configResolved(config) {
      const paths = { source: resolve(config.root, options.source), out: resolve(config.root, options.out) };
      builder = createBuilder({ onProgress: progress.show, ...options, ...paths });
      logger = config.logger;
      isServing = config.command === 'serve';
    },
    async configureServer(server) {
      const showInPage = createOverlay(server);
      function show(errors: string | undefined): void {
        if (errors) logger.error(errors);
        showInPage(errors);
      }
      watcher = await builder.watch(
        (result) => show(settle(result)),
        (error) => show(String(error)),
      );
    },
    buildStart() {
      if (isServing) return;
      const result = builder.build();
      for (const file of result.sourceFiles) this.addWatchFile(file);
      const errors = settle(result);
      if (errors) this.error(errors);
    },
    async closeBundle() {
      await watcher?.close();
    },
  };
}
