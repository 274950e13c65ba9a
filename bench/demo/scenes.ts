import type { Browser, Page } from 'playwright';

interface Scene {
  /** Not measured. */
  enter(page: Page): Promise<unknown>;
  /** Resolves to the number of frames that it took. */
  play(page: Page): Promise<number>;
}

/** With a shield the hero outlasts the fight, and with a charm he draws coins from afar. With any save, no tutorial is offered. */
const SAVE = { bag: { shield: 1, charm: 1 } };

export async function openDemo(browser: Browser, url: string): Promise<Page> {
  const saved = { name: 'emberglade:player', value: JSON.stringify({ state: SAVE, version: 0 }) };
  const context = await browser.newContext({
    viewport: { width: 960, height: 540 },
    locale: 'en-US',
    storageState: { cookies: [], origins: [{ origin: new URL(url).origin, localStorage: [saved] }] },
  });
  const page = await context.newPage();
  // With no GPU, Phaser's 2D canvas gives many more frames to measure than software WebGL.
  await page.addInitScript('delete window.WebGLRenderingContext');
  await page.goto(url);
  await page.locator('.menu').waitFor();
  // So that what is measured has been compiled.
  await waitFrames(page, 120);
  return page;
}

function waitFrames(page: Page, count: number): Promise<number> {
  return page.evaluate(`(async () => {
    for (let frame = 0; frame < ${count}; frame++) await new Promise(requestAnimationFrame);
    return ${count};
  })()`);
}

async function fight(page: Page): Promise<number> {
  let frames = 0;
  for (const key of ['ArrowRight', 'Space', 'ArrowUp', 'Space', 'ArrowDown', 'Space', 'ArrowLeft']) {
    await page.keyboard.down(key);
    frames += await waitFrames(page, 30);
    await page.keyboard.up(key);
  }
  return frames;
}

const stand = (page: Page): Promise<number> => waitFrames(page, 120);

export const SCENES: Record<string, Scene> = {
  'a fight, with loot and combat text': { enter: async () => {}, play: fight },
  'nameplates and the minimap follow the slimes': { enter: async () => {}, play: stand },
  'a tooltip is open': {
    async enter(page) {
      await page.locator('.skill').hover();
      await page.getByRole('tooltip').waitFor();
      await waitFrames(page, 30);
    },
    play: stand,
  },
  'a tutorial step is lit': {
    async enter(page) {
      await page.locator('.help').click();
      await waitFrames(page, 30);
    },
    play: stand,
  },
  'a page covers the HUD': {
    async enter(page) {
      await page.keyboard.press('KeyF');
      await page.locator('[data-hud-main]').waitFor({ state: 'hidden' });
      await waitFrames(page, 60);
    },
    play: stand,
  },
};
