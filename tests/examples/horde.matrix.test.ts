// Plays the production build of examples/horde, made by its own Vite config, with each device.
import { execSync } from 'node:child_process';
import { preview } from 'vite';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { readDrawn } from '../../src/integrations/testing/read-drawn.ts';
import { centreOf, plugInGamepad, useFingers, waitFrames } from '../demo/devices.ts';
import { newPage } from '../support/browser.ts';
import { buildOnce } from '../support/build-once.ts';

const ROOT = 'examples/horde';
/** Without a GPU, the game draws a few frames a second. */
const SLOW = { timeout: 60_000 };
const LONG = { timeout: 240_000 };
let server;

beforeAll(async () => {
  const env = { ...process.env, NODE_ENV: 'production' };
  const outDir = await buildOnce('horde', async (folder) => {
    execSync(`npx vite build ${ROOT} --outDir "${folder}" --logLevel error`, { env });
  });
  server = await preview({
    root: ROOT,
    logLevel: 'error',
    build: { outDir },
    preview: { port: 0, host: '127.0.0.1' },
  });
}, LONG.timeout);
afterAll(() => server?.close());

async function startGame(options = { viewport: { width: 640, height: 400 } }) {
  const page = await newPage(options);
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  onTestFinished(() => expect(errors).toEqual([]));
  await page.goto(server.resolvedUrls.local[0]);

  // Without the items, which would take long to send.
  const drawn = (type) =>
    page.evaluate(
      `(${String(readDrawn)})().filter((it) => it.type === '${type}').map(({ item, ...rest }) => ({ ...rest, kind: rest.kind ?? item?.kind }))`,
    );
  const expectHeading = (angle) =>
    expect.poll(async () => (await drawn('map-arrow'))[0]?.angle, SLOW).toBeCloseTo(angle, 0);
  const expectAttribute = (name, attribute) =>
    expect.poll(() => button(name).getAttribute(attribute), SLOW).toBe('true');
  const button = (name) => page.getByRole('button', { name });
  await expect.poll(async () => (await drawn('bar')).length, SLOW).toBeGreaterThan(30);
  return { page, drawn, button, expectHeading, expectAttribute };
}

it('shows 1,000 enemies, and is played by keys and mouse', LONG, async () => {
  const { page, drawn, button, expectHeading, expectAttribute } = await startGame();
  await page.getByText('1,000 enemies').waitFor();
  await expect.poll(async () => (await drawn('blip')).length, SLOW).toBeGreaterThan(500);
  expect(await drawn('blip')).toContainEqual(expect.objectContaining({ kind: 'boss', icon: 'crown' }));
  expect(await drawn('text')).toContainEqual(expect.objectContaining({ kind: 'golem' }));
  expect(await drawn('arrow')).toMatchObject([{ kind: 'boss' }]);

  await page.keyboard.down('d');
  await expectHeading(Math.PI / 2);
  await page.keyboard.up('d');
  await expect.poll(async () => (await drawn('combat-text')).length, SLOW).toBeGreaterThan(0);
  await button('Walk to a place').click({ position: { x: 69, y: 10 } });
  await expectHeading(0);

  await page.keyboard.press('u');
  await button('Kindle').press('Enter');
  await expectAttribute('Kindle', 'aria-pressed');
  await page.keyboard.press('Escape');

  await button('Settings').click();
  await page.getByRole('tab', { name: 'Controls' }).click();
  await page.locator('[data-hud-binding-field]', { hasText: 'Nova' }).getByRole('button').first().click();
  await page.keyboard.press('f');
  await button('Close').click();
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  await page.keyboard.press('f');
  await expectAttribute('Nova', 'aria-disabled');
});

it('is played by pad', LONG, async () => {
  const { page, expectHeading, expectAttribute } = await startGame();
  const pad = await plugInGamepad(page);
  await pad.tilt(-1);
  await expectHeading(-Math.PI / 2);
  await pad.tilt(0);
  await pad.press('X');
  await expectAttribute('Nova', 'aria-disabled');
  await pad.press('Y');
  await page.getByRole('dialog', { name: 'Upgrades' }).waitFor();
  await pad.press('A');
  await expectAttribute('Kindle', 'aria-pressed');
  await pad.press('B');
  await expect.poll(() => page.getByRole('dialog').count(), SLOW).toBe(0);
});

it('is played by touch on a phone, where no control covers another', LONG, async () => {
  const viewport = { width: 360, height: 640 };
  const { page, button, expectHeading, expectAttribute } = await startGame({
    viewport,
    hasTouch: true,
    isMobile: true,
  });
  const joystick = page.locator('[data-hud-joystick]');
  const boxes = await page
    .locator('button, [data-hud-joystick], [data-hud-panel]')
    .evaluateAll((all) => all.map((element) => element.getBoundingClientRect().toJSON()));
  const overlap = (a, b) =>
    a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  expect(boxes).toHaveLength(8);
  expect(
    boxes.filter((box) => box.right > viewport.width || boxes.some((other) => overlap(box, other))),
  ).toEqual([]);

  const touch = await useFingers(page);
  const start = { id: 0, ...(await centreOf(joystick)) };
  await touch('touchStart', start);
  await touch('touchMove', { ...start, y: start.y - 50 });
  await expectHeading(0);
  await touch('touchEnd');

  await button('Nova').tap();
  await expectAttribute('Nova', 'aria-disabled');
  const weapon = () => button('Weapons').locator('img').getAttribute('src');
  const before = await weapon();
  await button('Weapons').tap();
  await waitFrames(page);
  await page.getByRole('menuitem', { name: 'Halo' }).tap();
  await expect.poll(weapon, SLOW).not.toBe(before);
});
