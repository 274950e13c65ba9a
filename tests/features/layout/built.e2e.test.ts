import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { readDrawn } from 'visor-hud/testing';
import { newPage } from '../../support/browser.ts';
import { serveBuiltPage } from '../../support/built-page.ts';
import { readColors } from '../../support/read-colors.ts';

let server;
beforeAll(async () => {
  server = await serveBuiltPage(join(import.meta.dirname, 'page'), { isProduction: true, isMinified: true });
});
afterAll(() => server?.close());

async function open(device, ...scene) {
  const page = await newPage(device);
  await page.goto(server.url);
  await page.evaluate(`show(...${JSON.stringify(scene)})`);
  return page;
}

const GREEN_GAME =
  '<canvas style="position: fixed; inset: 0; width: 100%; height: 100%; background: #0f0"></canvas>';
const GREEN = '0,255,0';

/** The colours on screen, as `r,g,b`, at points given as shares of an element's box. */
async function coloursOn(page, selector, points) {
  const box = await page.locator(selector).first().boundingBox();
  return page.evaluate(readColors, [(await page.screenshot({ clip: box })).toString('base64'), points]);
}

describe('on a phone', () => {
  const [wide, tall] = [
    { width: 844, height: 390 },
    { width: 390, height: 844 },
  ];
  const phone = { viewport: wide, isMobile: true, hasTouch: true };
  const design = { width: 1280, height: 720 };
  const full = 'display: block; width: 100%; height: 100%';
  const measure = (page) =>
    page.evaluate(() => {
      const { right, bottom } = document.querySelector('[data-hud-anchor]').getBoundingClientRect();
      return { zoom: visualViewport.scale, width: Math.round(right), height: Math.round(bottom) };
    });

  it.each([
    ['a fixed canvas', `<canvas style="position: fixed; inset: 0; ${full}"></canvas>`],
    ['a fixed frame', `<div style="position: fixed; inset: 0"><canvas style="${full}"></canvas></div>`],
    ['a canvas in the flow', '<canvas style="display: block; width: 100vw; height: 100vh"></canvas>'],
    [
      'a canvas that its frame crops',
      '<div style="height: 100vh; overflow: hidden"><canvas style="display: block" width="900" height="900"></canvas></div>',
    ],
    ['no canvas', ''],
  ])('turns without zooming the page out, with %s', async (_name, game) => {
    const page = await open(phone, 'corner', game, { design });
    for (const size of [wide, tall, wide]) {
      await page.setViewportSize(size);
      await expect.poll(() => measure(page), { timeout: 3000 }).toEqual({ zoom: 1, ...size });
    }
  });
});

it('scrolls with the page only if its canvas does', async () => {
  const offsetAfterScroll = async (position) => {
    const game = `<canvas style="position: ${position}; top: 0"></canvas><div style="height: 3000px"></div>`;
    const page = await open({}, 'corner', game);
    // In the same task, before any listener has heard of the scroll.
    return page.evaluate(() => {
      scrollTo(0, 100);
      return document.querySelector('[data-hud-root]').getBoundingClientRect().top;
    });
  };
  expect([await offsetAfterScroll('static'), await offsetAfterScroll('fixed')]).toEqual([-100, 0]);
});

it('follows the nearest dir attribute, whatever the language', async () => {
  const page = await open({}, 'directions');
  await page.addStyleTag({ content: ':root { --hud-accent: #f00; --hud-text: #00f; --hud-sheen: none }' });

  async function sidesIn(id) {
    const sideOf = async (part, colour, inset) => {
      const colours = await coloursOn(page, `#${id} > ${part}`, [
        [inset, 0.5],
        [1 - inset, 0.5],
      ]);
      return ['left', 'right'].filter((_side, index) => colours[index] === colour).join();
    };
    const [anchor, dot] = await Promise.all(
      ['', '.hud-dot'].map((part) => page.locator(`#${id} > .hud-dot-anchor ${part}`).boundingBox()),
    );
    return {
      bar: await sideOf('[data-hud-bar]', '255,0,0', 0.1),
      ring: await sideOf('p > [data-hud-bar]', '255,0,0', 0.06),
      slider: await sideOf('[data-hud-slider]', '255,0,0', 0.1),
      arrow: await sideOf('[data-hud-select]', '0,0,255', 0.19),
      dot:
        Math.round(dot.x + dot.width / 2 - anchor.x) === 2
          ? 'left'
          : dot.x + dot.width > anchor.x + anchor.width && 'right',
    };
  }
  const ltr = { bar: 'left', ring: 'right', slider: 'left', arrow: 'right', dot: 'right' };
  const rtl = { bar: 'right', ring: 'right', slider: 'right', arrow: 'left', dot: 'left' };

  await page.evaluate(() => Object.assign(document.documentElement, { lang: 'ar' }));
  expect(await sidesIn('page')).toEqual(ltr);
  await page.evaluate(() => Object.assign(document.documentElement, { lang: 'en', dir: 'rtl' }));
  expect([await sidesIn('page'), await sidesIn('island'), await sidesIn('inmost')]).toEqual([rtl, ltr, rtl]);
});

describe('in a light theme', () => {
  async function openThemed() {
    const page = await open({}, 'theme', GREEN_GAME);
    const frame = `<svg xmlns="http://www.w3.org/2000/svg" width="72" height="72"><path fill="red" d="M24 0h24l24 24v24L48 72H24L0 48V24z"/></svg>`;
    await page.addStyleTag({
      content: `:root {
        --hud-text: #111; --hud-accent: #123; --hud-success: #131; --hud-surface: #fff;
        --hud-panel-image: url('data:image/svg+xml,${frame}') 24; --hud-panel-border-width: 24px;
      }`,
    });
    return page;
  }

  it('shows the game through the corners of a frame, and the surface inside it', async () => {
    const points = [
      [0.04, 0.08],
      [0.5, 0.1],
      [0.7, 0.5],
    ];
    const page = await openThemed();
    expect(await coloursOn(page, '[data-hud-panel]', points)).toEqual([GREEN, '255,0,0', '255,255,255']);
    const shadow = () =>
      page.locator('[data-hud-panel]').evaluate((panel) => getComputedStyle(panel).boxShadow);
    expect(await shadow()).toBe('none');
    await page.addStyleTag({ content: '[data-hud-root] { --hud-panel-image: initial }' });
    expect(await shadow()).toContain('32px');
  });

  it('keeps combat text light', async () => {
    const page = await openThemed();
    await page.click('button');
    const greens = async () =>
      (await page.evaluate(readDrawn)).map(({ color }) => Number(color.split(',')[1]));
    await expect.poll(greens).toHaveLength(3);
    expect(Math.min(...(await greens()))).toBeGreaterThan(180);
  });
});

it('keeps a hole open in a window that has popped in, and out of its title as it scrolls', async () => {
  const page = await open({}, 'hero', GREEN_GAME);
  await page.click('button');
  for (const label of ['Helmet', 'Boots']) await page.getByLabel(label).hover();
  const points = [
    [0.05, 0.05],
    [0.5, 0.5],
    [0.95, 0.95],
  ];
  const hole = () => coloursOn(page, '[data-hud-viewport]', points);
  await expect.poll(hole).toEqual([GREEN, GREEN, GREEN]);

  await page.locator('[data-hud-window-body]').evaluate((body) => body.scrollTo(0, 60));
  await expect.poll(hole).toEqual(['30,38,56', GREEN, GREEN]);
});
