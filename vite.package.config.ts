import { readdirSync } from 'node:fs';
import { isAbsolute, resolve } from 'node:path';
import { build, defineConfig } from 'vite';

/** The page of `visor edit`, with its own copy of React, so that the command needs nothing else installed. */
export async function buildEditorPage(outDir: string): Promise<void> {
  await build({
    configFile: false,
    root: 'src/editor/page',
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

export default defineConfig({
  publicDir: false,
  logLevel: 'warn',
  plugins: [{ name: 'editor-page', closeBundle: () => buildEditorPage('dist/editor/page') }],
  build: {
    target: 'es2022',
    minify: false,
    sourcemap: true,
    cssCodeSplit: true,
    lib: {
      entry: [...readdirSync('src/entries').map((file) => `src/entries/${file}`), 'src/cli/bin.ts'],
      formats: ['es'],
    },
    rolldownOptions: {
      external: (id) => !id.startsWith('.') && !isAbsolute(id) && !id.startsWith('src/'),
      // One output file for each source file, so that a game's bundler drops what it does not import.
      output: {
        preserveModules: true,
        preserveModulesRoot: 'src',
        entryFileNames: '[name].js',
        assetFileNames: 'styles.css',
      },
    },
  },
});
