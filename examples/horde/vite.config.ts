import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
// A game that has installed visor-hud needs no alias.
import { sourceAlias } from '../../scripts/source-alias.ts';

export default defineConfig({
  plugins: [react()],
  resolve: { alias: sourceAlias },
  base: './',
  // three.js alone is about 700 kB.
  build: { chunkSizeWarningLimit: 2000 },
});
