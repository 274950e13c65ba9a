import type { BrowserContextOptions, Page } from 'playwright';
import { readDrawn } from 'visor-hud/testing';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import type { Player } from '../../demo/state/player.ts';
import { sharedBrowser } from '../support/browser.ts';
import { DRAWING } from './drawing.ts';
import type { DemoServer } from './servers.ts';

/** Software WebGL on a busy machine manages a few frames a second. */
export const PATIENTLY = { timeout: 45_000 };

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

export interface PlayOptions extends BrowserContextOptions {
  url?: string;
  /** Laid over a new player's saved game. With `null` nothing is saved, so the tutorial is offered. */
  save?: Partial<Player> | null;
  /** What Phaser draws with. @default 'nothing' */
  drawsWith?: keyof typeof DRAWING;
  /** Runs before the page loads. */
  prepare?: (page: Page) => Promise<unknown>;
}

/** Starts a server for the tests of one file. */
export function setUpDemo<Server extends DemoServer>(serve: () => Promise<Server>) {
  let server: Server;
  beforeAll(async () => void (server = await serve()));
  afterAll(() => server?.close());

  /** Opens the demo. The test fails if it leaves anything in `errors`. */
  async function play({
    url = server.url,
    save,
    drawsWith = 'nothing',
    prepare,
    ...device
  }: PlayOptions = {}) {
    const saved = { name: 'emberglade:player', value: JSON.stringify({ state: save ?? {}, version: 0 }) };
    const browser = await sharedBrowser();
    const context = await browser.newContext({
      viewport: { width: 960, height: 540 },
      locale: 'en-US',
      storageState: {
        cookies: [],
        origins: [{ origin: new URL(url).origin, localStorage: save === null ? [] : [saved] }],
      },
      ...device,
    });
    context.setDefaultTimeout(PATIENTLY.timeout);
    const page = await context.newPage();
    const errors: string[] = [];
    page.on('pageerror', (error) => errors.push(String(error)));
    page.on('console', (message) => {
      if (message.type() === 'error') errors.push(`${message.text()} ${message.location().url}`);
    });
    onTestFinished(async () => {
      await context.close();
      expect(errors).toEqual([]);
    });

    for (const script of DRAWING[drawsWith]) await context.addInitScript(script);
    await prepare?.(page);
    await page.goto(url);
    await page.locator('.menu').waitFor({ state: 'attached' });
    return { page, errors, ...controlsOf(page) };
  }

  return { play, server: () => server };
}

export function controlsOf(page: Page) {
  const window = (id: string) => page.locator(`[data-hud-window="${id}"]`);
  const button = (id: string, name: string) => window(id).getByRole('button', { name, exact: true });

  /** What the last frame drew on the HUD's canvases. Each `item` is left in the page, as it leads to all of Phaser. */
  const drawn = (type: string) =>
    page.evaluate<{ x: number; text?: string; color?: string }[]>(
      `(${String(readDrawn)})().filter(({ type }) => type === '${type}').map(({ item, ...part }) => part)`,
    );

  return {
    drawn,
    window,
    button,
    badge: (path: string) => page.locator(`[data-hud-dot="${path}"]`),
    toast: (text: string) => page.locator('[data-hud-toast]', { hasText: text }),
    /** The true sum, which the purse's name has at once, while its digits roll. */
    gold: async () =>
      Number((await page.locator('[data-hud-main] .purse').getAttribute('aria-label'))!.replace(/\D/g, '')),
    health: async () => parseInt((await page.locator('.vitals [data-hud-bar]').textContent())!),

    /** Presses an item in the open bag, and gives its card. */
    async openCard(item: string) {
      await window('bag').getByRole('button', { name: item }).click();
      return page.locator('[data-hud-popover]');
    },

    /** Presses a button of the main menu, and waits for its window. */
    async open(label: string, id = label.toLowerCase()) {
      await page.locator('.menu button', { hasText: label }).click();
      await window(id).waitFor();
    },
    /** Presses a button that closes its window, and waits until that has gone. */
    async answer(id: string, name: string) {
      await button(id, name).click();
      await window(id).waitFor({ state: 'hidden' });
    },
    /** Where a point of the world is on screen while the hero is at the start, by its distance east of him. */
    groundEast(units: number): [x: number, y: number] {
      const { width, height } = page.viewportSize()!;
      const scale = Math.min(width, height) / 720;
      return [width / 2 + units * scale, height / 2 + 20 * scale];
    },
  };
}
