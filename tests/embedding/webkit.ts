import { spawn, spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createServer } from 'node:net';
import { expect, onTestFinished } from 'vitest';

const INSTALL = 'apt-get update -qq && apt-get install -y -qq webkit2gtk-driver xvfb xauth';

function ensureWebKit() {
  const isThere = () =>
    spawnSync('command -v WebKitWebDriver && command -v xvfb-run', { shell: true }).status === 0;
  if (!isThere() && process.getuid?.() === 0 && existsSync('/etc/debian_version'))
    spawnSync(INSTALL, { shell: true, stdio: 'inherit' });
  if (!isThere()) throw new Error(`WebKitGTK is missing. On Debian or Ubuntu, run as root: ${INSTALL}`);
}

async function freePort() {
  const server = createServer();
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  const { port } = server.address();
  await new Promise((resolve) => server.close(resolve));
  return port;
}

/** Opens a page in WebKitGTK, on a display of its own, and returns a small WebDriver client. */
export async function openInWebKit(url) {
  ensureWebKit();
  const port = await freePort();
  const driver = spawn(
    'xvfb-run',
    ['-a', '-s', '-screen 0 1280x800x24', 'WebKitWebDriver', `--port=${port}`],
    { detached: true, stdio: 'ignore' },
  );
  // The whole group: the display, the driver and the browser.
  onTestFinished(() => void process.kill(-Number(driver.pid)));

  async function call(path, body?) {
    const response = await fetch(
      `http://127.0.0.1:${port}${path}`,
      body && { method: 'POST', body: JSON.stringify(body) },
    );
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }

  await expect.poll(() => call('/status'), { timeout: 30_000 }).toBeTruthy();
  const { sessionId } = await call('/session', { capabilities: {} });
  const command = (name, body?) => call(`/session/${sessionId}/${name}`, body);
  const act = (source) => command('actions', { actions: [{ id: source.type, ...source }] });
  const read = (expression) => command('execute/sync', { script: `return ${expression}`, args: [] });
  await command('url', { url });

  return {
    read,
    key: (type, value) => act({ type: 'key', actions: [{ type, value }] }),
    async click(expression) {
      const { x, y, width, height } = await read(`${expression}.getBoundingClientRect().toJSON()`);
      const move = { type: 'pointerMove', x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
      await act({
        type: 'pointer',
        actions: [move, { type: 'pointerDown', button: 0 }, { type: 'pointerUp', button: 0 }],
      });
    },
  };
}
