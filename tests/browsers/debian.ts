import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:net';

const run = (command, stdio = 'ignore') => spawnSync(command, { shell: true, stdio }).status === 0;

/** Installs Debian's `packages` unless the shell command `check` succeeds. Throws with instructions if it cannot. */
export function ensureInstalled(name, check, packages) {
  if (run(check)) return;
  const install = `apt-get update -qq && apt-get install -y -qq --no-install-recommends ${packages}`;
  // The lock keeps two test files from running apt at once.
  if (process.getuid?.() === 0 && existsSync('/etc/debian_version'))
    run(`DEBIAN_FRONTEND=noninteractive flock /var/lock/visor-apt sh -c '${install}'`, 'inherit');
  if (!run(check)) throw new Error(`${name} is missing. On Debian 12, run as root: ${install}`);
}

export async function freePort() {
  const server = createServer();
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  const { port } = server.address();
  await new Promise((resolve) => server.close(resolve));
  return port;
}

/** Runs a program on a display of its own. Returns the function that ends it, with its children and the display. */
export function runOnDisplay(command, env = {}) {
  const { pid } = spawn('xvfb-run', ['-a', '-s', '-screen 0 1280x1000x24', ...command], {
    detached: true,
    stdio: 'ignore',
    env: { ...process.env, ...env },
  });
  return () => void process.kill(-Number(pid));
}

/** Starts a display with software OpenGL, for a program that something else launches. */
export async function openDisplay() {
  ensureInstalled(
    'Xvfb',
    'dpkg -s xvfb libegl1 libgl1-mesa-dri libpci3',
    'xvfb libegl1 libgl1-mesa-dri libpci3',
  );
  const server = spawn('Xvfb', ['-displayfd', '1'], { stdio: ['ignore', 'pipe', 'ignore'] });
  const [number] = await once(server.stdout, 'data');
  return { name: `:${parseInt(number)}`, close: () => server.kill() };
}
