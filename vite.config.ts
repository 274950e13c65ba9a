import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { sourceAlias } from './scripts/source-alias.ts';

export default defineConfig({
  plugins: [react()],
  resolve: { alias: sourceAlias },
  base: './',
  build: { outDir: '.cache/demo' },
  optimizeDeps: { entries: ['index.html'] },
});
