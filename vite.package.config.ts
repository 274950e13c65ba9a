import { readdirSync } from 'node:fs';
import { isAbsolute } from 'node:path';
import { defineConfig } from 'vite';

export default defineConfig({
  publicDir: false,
  logLevel: 'warn',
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
