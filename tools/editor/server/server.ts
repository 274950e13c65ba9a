import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { packageRoot } from '../../io/package-root.ts';
import type { LocalesOption } from '../../locales/key-source.ts';
import type { TableOptions } from '../../tables/options.ts';
import { endingOf } from '../../sheets/read-sheets.ts';
import { watchFiles } from '../../io/watch-files.ts';
import { HudError } from '../../../src/shared/hud-error.ts';
import { createApi } from './api.ts';
import { isInside } from './files/folder.ts';
import { decline, Refusal } from './refusal.ts';
import { checkRequest, isCall } from './requests.ts';
import { createWorkspace } from './workspace.ts';

export interface EditorOptions extends TableOptions, LocalesOption {
  /** @default any that is free */
  port?: number;
  /** The folder of the built page. @default the one in the package */
  page?: string;
  /** Called with errors that occur outside a request. */
  onError(error: unknown): void;
}

export interface Editor {
  readonly url: string;
  /** The files whose unsaved edits were restored from an earlier run. */
  readonly restored: readonly string[];
  /** Stops the server, unless the journal lacks some edits. Returns the files that have unsaved edits. */
  close(): Promise<readonly string[]>;
}

interface Answer {
  readonly status: number;
  readonly ending: string;
  readonly body: string | Buffer;
}

const LOOPBACK = '127.0.0.1';
/** Enough to paste 100,000 rows of several columns. */
const MAX_REQUEST_BYTES = 64_000_000;
const TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.json': 'application/json',
  '.svg': 'image/svg+xml',
  '.jpg': 'image/jpeg',
};
const PAGE_POLICY = "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";
/** Without this policy, an SVG file opened in its own tab could run scripts in the editor's origin. */
const FILE_POLICY = "default-src 'none'; style-src 'unsafe-inline'; sandbox";

const json = (status: number, value: unknown): Answer => ({
  status,
  ending: '.json',
  body: JSON.stringify(value),
});
const file = (path: string): Answer => ({ status: 200, ending: endingOf(path), body: readFileSync(path) });

/** The host check prevents DNS rebinding. The other checks reject cross-site requests. */
function checkCaller({ headers, socket, method, url }: IncomingMessage): void {
  const isOwnHost = [LOOPBACK, 'localhost'].some((name) => headers.host === `${name}:${socket.localPort}`);
  const isOwnOrigin = headers.origin === undefined || headers.origin === `http://${headers.host}`;
  const isLinkToPage = method === 'GET' && url === '/' && headers['sec-fetch-dest'] === 'document';
  const isOwnSite = isLinkToPage || !headers['sec-fetch-site']?.endsWith('-site');
  if (!isOwnHost || !isOwnOrigin || !isOwnSite) decline('The editor answers only its own page.', 403);
}

async function readRequest(request: IncomingMessage): Promise<unknown> {
  // Another site cannot send this content type without a CORS preflight.
  if (request.headers['content-type'] !== 'application/json') decline('Expected application/json.', 415);
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of request.iterator({ destroyOnReturn: false })) {
    size += (chunk as Buffer).length;
    if (size > MAX_REQUEST_BYTES) decline(`This is more than ${MAX_REQUEST_BYTES / 1e6} MB, the limit.`, 413);
    chunks.push(chunk as Buffer);
  }
  try {
    return JSON.parse(Buffer.concat(chunks).toString());
  } catch {
    return decline('Expected JSON.', 400);
  }
}

export async function startEditor(options: EditorOptions): Promise<Editor> {
  const { port = 0, page = join(packageRoot, 'dist/tools/editor/page') } = options;
  const workspace = createWorkspace(options);
  if (!existsSync(join(page, 'index.html')))
    throw new HudError('editor-not-built', `The editor’s page is not in ${page}. Run "npm run build".`);
  const pageFiles = readdirSync(page).filter((name) => endingOf(name) in TYPES);
  const api = createApi(workspace);

  async function answer(request: IncomingMessage): Promise<Answer> {
    checkCaller(request);
    const { pathname, searchParams } = new URL(request.url!, `http://${LOOPBACK}`);
    const call = pathname.replace('/api/', '');
    if (request.method === 'POST' && isCall(call)) {
      const body = await readRequest(request);
      checkRequest(call, body);
      return json(200, api[call](body as never));
    }
    if (request.method === 'GET') {
      const name = pathname.slice(1) || 'index.html';
      if (pageFiles.includes(name)) return file(join(page, name));
      const icon = name === 'icon' && workspace.findIcon(searchParams.get('name') ?? '');
      if (icon && isInside(workspace.folder, icon)) return file(icon);
    }
    return decline('There is nothing here.', 404);
  }

  const server = createServer((request, response) => {
    void answer(request)
      .catch((error: Error) => json(error instanceof Refusal ? error.status : 500, { error: error.message }))
      .then(({ status, ending, body }) => {
        // Discard the rest of a rejected request's body, so that the client can read the response.
        request.resume();
        response.writeHead(status, {
          'content-type': TYPES[ending] ?? `image/${ending.slice(1)}`,
          'content-security-policy': ending === '.html' ? PAGE_POLICY : FILE_POLICY,
          'cross-origin-resource-policy': 'same-origin',
          'x-content-type-options': 'nosniff',
          'cache-control': 'no-store',
        });
        response.end(body);
      });
  });

  const watcher = await watchFiles({
    roots: workspace.roots,
    run: workspace.reload,
    onError: options.onError,
  });
  try {
    await once(server.listen(port, LOOPBACK), 'listening');
  } catch (cause) {
    await watcher.close();
    throw new HudError('editor-port', `Port ${port} cannot be used. Pass another --port, or none.`, {
      cause,
    });
  }

  return {
    url: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`,
    restored: api.overview({}).restored,
    async close() {
      const { journal } = workspace;
      journal.write();
      if (journal.failure) throw new Error(journal.failure.message);
      server.close().closeAllConnections();
      await watcher.close();
      return api.overview({}).unsaved;
    },
  };
}
