import { copyFileSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import react from '@vitejs/plugin-react';
import { build, mergeConfig, type InlineConfig, type Plugin, type Rolldown } from 'vite';
import type { BundledFile } from './row.ts';

const HARNESS = fileURLToPath(new URL('.', import.meta.url));
const PROJECT = join(HARNESS, '../..');

/** A temporary folder that holds a production build of Visor, and builds contenders against it, until exit. */
export interface Workshop {
  readonly folder: string;
  newFolder(): string;
  /** Builds a page in which `driver`, a file of the harness, runs the contender, and returns its folder. */
  buildPage(contender: string, driver: string): Promise<string>;
  /** Builds a module and all that it imports for Node, but the packages in `external`, and returns the file. */
  buildForNode(module: string, external?: string[]): Promise<string>;
  /** The built program that measures a `NodeContender`. */
  nodeDriver(): Promise<string>;
  bundle(module: string, external?: RegExp): Promise<BundledFile[]>;
}

export async function createWorkshop(): Promise<Workshop> {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'visor-bench-')));
  const newFolder = (): string => mkdtempSync(join(folder, 'part-'));
  process.once('exit', () => rmSync(folder, { recursive: true, force: true }));

  // With its package.json the folder is the package, so `exports` and `sideEffects` work as they do for a game.
  const manifest = join(folder, 'package.json');
  copyFileSync(join(PROJECT, 'package.json'), manifest);
  symlinkSync(join(PROJECT, 'node_modules'), join(folder, 'node_modules'), 'junction');
  await build({
    configFile: join(PROJECT, 'scripts/vite.package.config.ts'),
    build: { outDir: join(folder, 'dist'), emptyOutDir: true },
  });

  const builtVisor: Plugin = {
    name: 'built-visor',
    enforce: 'pre',
    resolveId: {
      filter: { id: /^visor-hud(\/|$)/ },
      handler(id) {
        return this.resolve(id, manifest);
      },
    },
  };

  function buildWith(config: InlineConfig): ReturnType<typeof build> {
    const base: InlineConfig = {
      configFile: false,
      root: folder,
      logLevel: 'error',
      plugins: [builtVisor, react()],
      // drei brings an older copy.
      resolve: { dedupe: ['three'] },
      define: { 'process.env.NODE_ENV': '"production"' },
    };
    return build(mergeConfig(base, config));
  }

  async function buildForNode(module: string, external?: string[]): Promise<string> {
    const outDir = newFolder();
    await buildWith({
      ssr: { noExternal: true, external },
      build: { ssr: module, outDir, rolldownOptions: { output: { entryFileNames: 'main.js' } } },
    });
    return join(outDir, 'main.js');
  }

  let nodeDriver: Promise<string> | undefined;

  return {
    folder,
    newFolder,
    buildForNode,
    nodeDriver: () => (nodeDriver ??= buildForNode(join(HARNESS, 'node-driver.ts'))),
    async buildPage(contender, driver) {
      const root = newFolder();
      writeFileSync(
        join(root, 'main.js'),
        `import contender from ${JSON.stringify(contender)};
         import { createDriver } from ${JSON.stringify(join(HARNESS, driver))};
         window.driver = createDriver(contender);`,
      );
      writeFileSync(
        join(root, 'index.html'),
        `<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">
         <body style="margin: 0"><div id="root"></div><script type="module" src="./main.js"></script></body>`,
      );
      await buildWith({ root, base: './' });
      return join(root, 'dist');
    },
    async bundle(module, external) {
      const { output } = (await buildWith({
        build: {
          write: false,
          rolldownOptions: { input: module, external, preserveEntrySignatures: 'strict' },
        },
      })) as Rolldown.RolldownOutput;
      return output.map((file) => ({
        name: file.fileName,
        content: file.type === 'chunk' ? file.code : file.source,
      }));
    },
  };
}
