import type { Plugin, PreviewServer, ViteDevServer } from 'vite';

function serveTime({ middlewares }: ViteDevServer | PreviewServer): void {
  middlewares.use('/api/time', (_request, response) => {
    response.writeHead(200, { 'Content-Type': 'application/json', 'Cache-Control': 'no-store' });
    response.end(JSON.stringify({ now: Date.now() }));
  });
}

/** The one real endpoint of the demo, on Vite's dev and preview servers. */
export function timeEndpoint(): Plugin {
  return { name: 'time-endpoint', configureServer: serveTime, configurePreviewServer: serveTime };
}
