import { join } from 'node:path';
import { app, BrowserWindow, session } from 'electron';

/** Where `npm run build:file` puts the demo. */
const PAGE = join(import.meta.dirname, '../../.cache/demo-file/index.html');
const GAME_PERMISSIONS = new Set(['fullscreen', 'pointerLock']);

async function start(): Promise<void> {
  await app.whenReady();
  session.defaultSession.setPermissionRequestHandler((_contents, permission, answer) =>
    answer(GAME_PERMISSIONS.has(permission)),
  );
  session.defaultSession.setPermissionCheckHandler((_contents, permission) =>
    GAME_PERMISSIONS.has(permission),
  );

  const window = new BrowserWindow({
    width: 1280,
    height: 720,
    autoHideMenuBar: true,
    // The page is a plain web page: it gets nothing of Node or Electron.
    webPreferences: { sandbox: true, contextIsolation: true, nodeIntegration: false },
  });
  window.webContents.setWindowOpenHandler(() => ({ action: 'deny' }));
  window.webContents.on('will-navigate', (event) => event.preventDefault());
  await window.loadFile(PAGE);
}

app.on('window-all-closed', () => app.quit());
// Not awaited: Electron becomes ready only once this module has finished.
void start();
