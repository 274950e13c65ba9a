import { request } from 'node:http';
import { describe, expect, it, onTestFinished } from 'vitest';
import { startEditor } from '../../../tools/editor/server/server.ts';
import { GAME, makeFolder } from './project.ts';

async function serve() {
  const folder = makeFolder({ ...GAME, '../page/index.html': 'page', '../secret.svg': 'secret' });
  const options = { source: folder.source, page: folder.path('../page'), onError: console.error };
  const editor = await startEditor(options);
  onTestFinished(async () => expect(await editor.close()).toEqual([]));
  const { hostname, port } = new URL(editor.url);

  const send = (path: string, headers = {}, body?: string) =>
    new Promise<{ status?: number; headers }>((resolve, reject) => {
      const method = body === undefined ? 'GET' : 'POST';
      request(
        { hostname, port, path, method, headers: { 'content-type': 'application/json', ...headers } },
        (response) => resolve({ status: response.resume().statusCode, headers: response.headers }),
      )
        .on('error', reject)
        .end(body);
    });
  return { options, hostname, port, send };
}

describe('the server', () => {
  it('answers its own page, on loopback', async () => {
    const { hostname, port, send } = await serve();
    expect(hostname).toBe('127.0.0.1');
    const own = { host: `localhost:${port}`, origin: `http://localhost:${port}` };
    expect((await send('/api/overview', own, '{}')).status).toBe(200);
    expect((await send('/')).headers['content-security-policy']).toContain("frame-ancestors 'none'");
    expect((await send('/icon?name=red')).headers['content-security-policy']).toContain('sandbox');
  });

  it.each([
    ['another host', { host: 'other.invalid' }, '{}', 403],
    ['another origin', { origin: 'http://other.invalid' }, '{}', 403],
    ['a page with no origin', { origin: 'null' }, '{}', 403],
    ['a page on another port', { 'sec-fetch-site': 'same-site' }, '{}', 403],
    ['a form', { 'content-type': 'text/plain' }, '{}', 415],
    ['too much', {}, JSON.stringify({ table: 'x'.repeat(64_000_000) }), 413],
    ['broken JSON', {}, '{', 400],
    ['a request of the wrong shape', {}, '{"table": 1}', 400],
  ])('refuses %s, and keeps running', async (_, headers, body, status) => {
    const { send } = await serve();
    expect((await send('/api/suggestKey', headers, body)).status).toBe(status);
    expect((await send('/api/suggestKey', {}, '{"table": "item"}')).status).toBe(200);
  });

  it('serves no file but the page and the folder’s images', async () => {
    const { send } = await serve();
    for (const path of [
      '/../secret.svg',
      '/..%2Fsecret.svg',
      '/icon?name=../secret.svg',
      '/icon?name=item.csv',
      '/api/save',
    ])
      expect((await send(path)).status).toBe(404);
  });

  it('throws if the port is taken or the page is not built', async () => {
    const { options, port } = await serve();
    await expect(startEditor({ ...options, port: Number(port) })).rejects.toMatchObject({
      code: 'editor-port',
    });
    await expect(startEditor({ ...options, page: options.source })).rejects.toMatchObject({
      code: 'editor-not-built',
    });
  });
});
