import react from '@vitejs/plugin-react';
import { visor } from 'visor-hud/vite';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  plugins: [
    react(),
    visor({
      tables: { source: 'tables', out: 'src/generated' },
      locales: { source: 'locales', out: 'src/generated' },
    }),
  ],
  // An engine alone is larger than Vite's default limit.
  build: { chunkSizeWarningLimit: 2500 },
  // With `globals`, Testing Library unmounts what each test has rendered.
  test: { environment: 'jsdom', globals: true },
});
