import { mkdirSync, writeFileSync } from 'node:fs';
import { describe, expect, it, onTestFinished } from 'vitest';
import { findLayoutFaults } from '../demo/layout-faults.ts';
import { buildForFiles } from '../embedding/file-build.ts';
import { LAUNCHERS } from './launch.ts';

const SCREENSHOTS = '.cache/screenshots';
const GOLD = `document.querySelector('[data-hud-main] .purse')?.getAttribute('aria-label')`;
const HUD_CANVAS = `document.querySelector('[data-hud-canvas]')`;
const LAYOUT_FAULTS = `(${String(findLayoutFaults)})({})`;

/** Notes errors, and whether combat texts show and move. */
function watchPage() {
  window.errors = [];
  addEventListener('error', ({ message }) => errors.push(message));
  addEventListener('unhandledrejection', ({ reason }) => errors.push(String(reason)));
  console.error = (...parts) => errors.push(parts.join(' '));
  window.textHeights = new Set();
  setInterval(() => {
    for (const { type, opacity, y } of document.querySelector('[data-hud-canvas]')?.readDrawn() ?? []) {
      if (type !== 'combat-text') continue;
      window.wasTextVisible ||= opacity > 0.5;
      textHeights.add(y);
    }
  }, 50);
}

/** How far the health bar's fill is from the share that its label gives. */
function fillError() {
  const bar = document.querySelector('.vitals [data-hud-bar]');
  const [health, max] = bar.textContent.match(/\d+/g);
  const fill = bar.querySelector('[data-hud-bar-fill]');
  const drawn =
    fill.getBoundingClientRect().width /
    bar.querySelector('[data-hud-bar-label]').getBoundingClientRect().width;
  return Math.abs(drawn - health / max);
}

describe.each(Object.keys(LAUNCHERS))('%s', (name) => {
  it('plays the demo from file://', { timeout: 600_000 }, async () => {
    const url = await buildForFiles();
    const { page, close } = await LAUNCHERS[name]();
    onTestFinished(close);
    const until = (code) => expect.poll(() => page.evaluate(code), { timeout: 90_000, interval: 100 });
    const find = (selector) => `document.querySelector(${JSON.stringify(selector)})`;
    const untilShown = (selector, isShown = true) => until(`${find(selector)} !== null`).toBe(isShown);
    const boxOf = (selector) => page.evaluate(`${find(selector)}.getBoundingClientRect().toJSON()`);
    const centreOf = (selector) =>
      boxOf(selector).then((box) => [box.x + box.width / 2, box.y + box.height / 2]);
    async function photograph(view) {
      mkdirSync(SCREENSHOTS, { recursive: true });
      writeFileSync(`${SCREENSHOTS}/${name} ${view}.png`, await page.screenshot());
    }
    async function visit(id, look?) {
      await page.mouse.click(...(await centreOf(`#open-${id}`)));
      await until(`document.activeElement.closest('[data-hud-window]')?.dataset.hudWindow`).toBe(id);
      await until(`getComputedStyle(${find(`[data-hud-window=${id}]`)}).opacity`).toBe('1');
      await until(LAYOUT_FAULTS).toEqual([]);
      await look?.();
      await photograph(id);
      // A tooltip takes the first Escape.
      await page.mouse.move(1, 1);
      await untilShown('[role=tooltip]', false);
      await leave(id);
    }
    async function leave(id) {
      await page.keyboard.press('Escape');
      await untilShown(`[data-hud-window=${id}]:not([hidden])`, false);
    }

    await page.setViewport({ width: 960, height: 540 });
    await page.goto(url);
    await page.evaluate(watchPage);
    await untilShown('[data-hud-window=welcome]');
    await leave('welcome');
    await until(LAYOUT_FAULTS).toEqual([]);

    // The camera is centred on the hero, so his name is too. The canvas measures in HUD pixels.
    const [width, height] = await page.evaluate(`[${HUD_CANVAS}.offsetWidth, ${HUD_CANVAS}.offsetHeight]`);
    const heroName = `${HUD_CANVAS}.readDrawn().find(({ text }) => text === 'Robin')`;
    await until(`${heroName}?.x`).toBeCloseTo(width / 2, -1);
    expect(await page.evaluate(`${heroName}.y`)).toBeLessThan(height * 0.45);

    await visit('mail');
    await visit('bag', async () => {
      await page.mouse.move(...(await centreOf('.bag [data-hud-slot]')));
      await untilShown('[role=tooltip]');
      await until(`getComputedStyle(${find('[role=tooltip]')}).opacity`).toBe('1');
      const [slot, tooltip] = [await boxOf('.bag [data-hud-slot]'), await boxOf('[role=tooltip]')];
      const gaps = [
        slot.top - tooltip.bottom,
        tooltip.top - slot.bottom,
        slot.left - tooltip.right,
        tooltip.left - slot.right,
      ];
      expect(Math.max(...gaps)).toBeCloseTo(8, -1.2);
    });
    await visit('shop');

    // Coins lie to the east, and behind them a slime, which attacks.
    const goldAtFirst = await page.evaluate(GOLD);
    await page.keyboard.down('d');
    await until(GOLD).not.toBe(goldAtFirst);
    await until(`parseInt(${find('.vitals [data-hud-bar]')}.textContent)`).toBeLessThan(100);
    await page.keyboard.up('d');
    await page.keyboard.press(' ');
    await untilShown('.skill [data-state=cooling]');
    await photograph('fight');
    expect(await page.evaluate(fillError)).toBeLessThan(0.01);
    // With software WebGL, a text may last only a frame or two.
    await until('window.wasTextVisible && textHeights.size > 1').toBe(true);
    expect(await page.evaluate('errors')).toEqual([]);
  });
});
