import { execSync } from 'node:child_process';
import puppeteer from 'puppeteer-core';
import { vi } from 'vitest';
import { OLDEST_BROWSERS } from '../../scripts/oldest-browsers.ts';
import { ensureInstalled, freePort, openDisplay, runOnDisplay } from './debian.ts';
import { launchWebKit } from './webkit.ts';

const PYTHON = '/usr/bin/python3';
const WEB_VIEW = `
from PyQt6.QtCore import QUrl
from PyQt6.QtWebEngineWidgets import QWebEngineView
from PyQt6.QtWidgets import QApplication
app = QApplication(['web-view'])
view = QWebEngineView()
view.resize(1280, 1000)
view.load(QUrl('about:blank'))
view.show()
app.exec()
`;

async function launchFirefox({ needsWebgl = false } = {}) {
  ensureInstalled('Firefox', 'command -v firefox-esr', 'firefox-esr');
  // With no display, Firefox has no WebGL.
  const display = needsWebgl ? await openDisplay() : undefined;
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: execSync('command -v firefox-esr', { encoding: 'utf8' }).trim(),
    // Touch as on a phone, where engines look for `ontouchstart`.
    extraPrefsFirefox: {
      'dom.w3c_touch_events.enabled': 1,
      'dom.w3c_touch_events.legacy_apis.enabled': true,
      'webgl.force-enabled': needsWebgl,
    },
    env: { ...process.env, ...(display && { DISPLAY: display.name }) },
    timeout: 120_000,
  });
  return { page: await browser.newPage(), close: () => browser.close().finally(display?.close) };
}

/** Debian 12's Qt WebEngine is this version of Chromium. */
async function launchOldChromium({ needsWebgl = false } = {}) {
  ensureInstalled(
    'Qt WebEngine',
    `${PYTHON} -c 'import PyQt6.QtWebEngineWidgets' && command -v xvfb-run`,
    'python3-pyqt6.qtwebengine qt6-qpa-plugins xvfb xauth',
  );
  const address = `127.0.0.1:${await freePort()}`;
  const close = runOnDisplay([PYTHON, '-c', WEB_VIEW], {
    QTWEBENGINE_REMOTE_DEBUGGING: address,
    QTWEBENGINE_DISABLE_SANDBOX: '1',
    QTWEBENGINE_CHROMIUM_FLAGS: needsWebgl ? '--ignore-gpu-blocklist' : '',
  });
  try {
    const connect = () => puppeteer.connect({ browserURL: `http://${address}`, defaultViewport: null });
    const browser = await vi.waitFor(connect, { timeout: 120_000, interval: 500 });
    const agent = await browser.userAgent();
    if (!agent.includes(`Chrome/${OLDEST_BROWSERS.chrome}.`))
      throw new Error(
        `This Qt WebEngine is not Chromium ${OLDEST_BROWSERS.chrome}, as Debian 12's is: ${agent}`,
      );
    const target = await browser.waitForTarget((it) => it.type() === 'page');
    return { page: await target.page(), close: () => browser.disconnect().then(close) };
  } catch (error) {
    close();
    throw error;
  }
}

/** Each starts a browser that Playwright cannot drive here, and gives a Puppeteer `page` and `close`. */
export const LAUNCHERS = { Firefox: launchFirefox, WebKit: launchWebKit, 'Chromium 102': launchOldChromium };
