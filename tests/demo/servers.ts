import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build, createServer, preview, type InlineConfig } from 'vite';

export interface DemoServer {
  url: string;
  close(): Promise<void>;
}

const ADDRESS = { host: '127.0.0.1', port: 0 };
const QUIET: InlineConfig = { logLevel: 'warn' };

/** What `npm start` runs, with a cache of its own so that it starts as on a fresh clone. */
export async function serveSource(): Promise<DemoServer> {
  const cacheDir = 'node_modules/.vite-demo-test';
  const server = await createServer({
    ...QUIET,
    cacheDir,
    optimizeDeps: { force: true },
    server: { ...ADDRESS, watch: null },
  });
  await server.listen();
  return { url: server.resolvedUrls!.local[0], close: () => server.close() };
}

/** A build of the demo: at `url` on Vite's preview server, and at `staticUrl` in a subfolder of a plain file host. */
export async function serveBuild(): Promise<DemoServer & { staticUrl: string }> {
  const outDir = mkdtempSync(join(tmpdir(), 'visor-demo-'));
  const config = { ...QUIET, build: { outDir, emptyOutDir: true }, preview: ADDRESS };
  await build(config);
  const withEndpoint = await preview(config);
  const filesOnly = await preview({ ...config, configFile: false, appType: 'mpa', base: '/games/demo/' });
  return {
    url: withEndpoint.resolvedUrls!.local[0],
    staticUrl: filesOnly.resolvedUrls!.local[0],
    async close() {
      await Promise.all([withEndpoint.close(), filesOnly.close()]);
      rmSync(outDir, { recursive: true });
    },
  };
}
