import { readdirSync } from 'node:fs';
import { basename, isAbsolute, resolve } from 'node:path';
import { build, defineConfig } from 'vite';
import { BUILD_TARGET } from './oldest-browsers.ts';

/** The page of `visor edit`, with its own copy of React, so that the command needs nothing else installed. */
export async function buildEditorPage(outDir: string): Promise<void> {
  await build({
    configFile: false,
    root: 'tools/editor/page',
    base: './',
    logLevel: 'warn',
    build: {
      outDir: resolve(outDir),
      emptyOutDir: true,
      assetsDir: '',
      assetsInlineLimit: 0,
      chunkSizeWarningLimit: Infinity,
      license: { fileName: 'licenses.md' },
    },
  });
}

const filesIn = (folder: string): string[] => readdirSync(folder).map((file) => `${folder}/${file}`);

export default defineConfig({
  publicDir: false,
  logLevel: 'warn',
  plugins: [{ name: 'editor-page', closeBundle: () => buildEditorPage('dist/tools/editor/page') }],
  build: {
    target: BUILD_TARGET,
    minify: false,
    sourcemap: true,
    cssCodeSplit: true,
    lib: {
      entry: [...filesIn('src/entries'), ...filesIn('tools/entries'), 'tools/cli/bin.ts'],
      formats: ['es'],
    },
    rolldownOptions: {
      // The first warns whenever the machine is busy, and the second of `'use client'`, which separate modules keep.
      checks: { bundlerTimings: false, moduleLevelDirective: false },
      // The helpers of lowered syntax are bundled, since they are not a dependency.
      external: (id) => !isAbsolute(id) && !/^(\.|(src|tools|@oxc-project\/runtime)\/)/.test(id),
      // One output file for each source file, so that a game's bundler drops what it does not import.
      output: {
        preserveModules: true,
        preserveModulesRoot: '.',
        entryFileNames: '[name].js',
        assetFileNames: ({ names }) => basename(names[0]!),
      },
    },
  },
});
