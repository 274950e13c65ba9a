import fc from 'fast-check';
import { beforeAll, expect, it } from 'vitest';
import { DRAWING } from '../demo/drawing.ts';
import { newPage } from '../support/browser.ts';
import { buildForFiles } from './file-build.ts';

const LANDSCAPE = { width: 844, height: 390 };
const PORTRAIT = { width: 390, height: 844 };
const PATIENTLY = { timeout: 45_000 };

let url;
beforeAll(async () => void (url = await buildForFiles()));

/** Any error, breach of the policy or request to a network ends up in `problems`. */
async function open(...initScripts) {
  const page = await newPage({ viewport: LANDSCAPE, hasTouch: true, offline: true, locale: 'en-US' });
  page.setDefaultTimeout(PATIENTLY.timeout);
  const problems = [];
  page.on('pageerror', (error) => problems.push(error.stack));
  page.on('console', (message) => message.type() === 'error' && problems.push(message.text()));
  page.on('request', (request) => /^(file|data|blob):/.test(request.url()) || problems.push(request.url()));
  for (const script of initScripts) await page.addInitScript(script);
  await page.goto(url);
  await page.getByRole('button', { name: 'Not now' }).click();
  await page.locator('[data-hud-window="welcome"]').waitFor({ state: 'hidden' });

  async function visit(label) {
    await page.locator('.menu button', { hasText: label }).click();
    const window = page.locator(`[data-hud-window="${label.toLowerCase()}"]`);
    await window.getByRole('button').first().waitFor();
    await page.keyboard.press('Escape');
    await window.waitFor({ state: 'hidden' });
  }
  return { page, problems, visit };
}

it('runs every window from file:// with no network, under a policy that allows nothing inline', async () => {
  const { page, problems, visit } = await open();
  for (const label of ['Daily', 'Mail', 'Bag', 'Shop', 'Settings']) await visit(label);
  expect(problems).toEqual([]);

  await page.evaluate(
    `document.head.append(Object.assign(document.createElement('style'), { textContent: 'a{}' }))`,
  );
  await expect.poll(() => problems).toEqual([expect.stringContaining('Content Security Policy')]);
});

it('plays with storage blocked', async () => {
  const block = `Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('Blocked', 'SecurityError'); } })`;
  const { problems, visit } = await open(...DRAWING.nothing, block);
  for (const label of ['Shop', 'Bag']) await visit(label);
  expect(problems.filter((problem) => !/cannot be (read|stored)/.test(problem))).toEqual([]);
});

it('comes back from being frozen in the middle of a transition, and turns with the device', async () => {
  const { page, problems, visit } = await open(...DRAWING.nothing);
  const cdp = await page.context().newCDPSession(page);
  await page.locator('.menu button', { hasText: 'Mail' }).click();
  await page.locator('[data-hud-window="mail"]').waitFor();
  await page.keyboard.press('Escape');
  await cdp.send('Page.setWebLifecycleState', { state: 'frozen' });
  await new Promise((resolve) => setTimeout(resolve, 1500));
  await cdp.send('Page.setWebLifecycleState', { state: 'active' });
  await expect.poll(() => page.locator('[data-hud-backdrop]').count(), PATIENTLY).toBe(0);

  for (const size of [PORTRAIT, LANDSCAPE]) {
    await page.setViewportSize(size);
    const covered = Object.fromEntries(
      Object.entries(size).map(([side, length]) => [side, expect.closeTo(length, 0)]),
    );
    await expect.poll(() => page.locator('[data-hud-root]').boundingBox(), PATIENTLY).toMatchObject(covered);
    await visit('Mail');
  }
  expect(problems).toEqual([]);
});

/** Listens as a game does, on the window, and keeps what it believes to be held. */
function watchHeld() {
  window.held = new Set();
  window.heardPresses = 0;
  addEventListener('keydown', ({ code }) => held.add(code) && heardPresses++);
  addEventListener('keyup', ({ code }) => held.delete(code));
  addEventListener('pointerdown', ({ pointerId }) => held.add(pointerId));
  for (const type of ['pointerup', 'pointercancel'])
    addEventListener(type, ({ pointerId }) => held.delete(pointerId));
  window.seenWindows = new Set();
  setInterval(
    () =>
      document
        .querySelectorAll('[data-hud-window]')
        .forEach(({ dataset }) => seenWindows.add(dataset.hudWindow)),
    20,
  );
}

async function playAsMonkey(steps) {
  const { page, problems } = await open(...DRAWING.nothing, watchHeld);
  const cdp = await page.context().newCDPSession(page);
  const keys = new Set<string>();
  let isMouseDown = false;
  let isTouching = false;

  const actions = {
    key: ({ key }) => (keys.delete(key) ? page.keyboard.up(key) : keys.add(key) && page.keyboard.down(key)),
    stroke: ({ key }) => keys.has(key) || page.keyboard.press(key),
    click: ({ x, y }) => isMouseDown || page.mouse.click(x, y),
    async drag({ x, y }) {
      isMouseDown = !isMouseDown;
      await page.mouse.move(x, y);
      await page.mouse[isMouseDown ? 'down' : 'up']();
    },
    touch({ x, y }) {
      isTouching = !isTouching;
      const event = isTouching
        ? { type: 'touchStart', touchPoints: [{ x, y }] }
        : { type: 'touchEnd', touchPoints: [] };
      return cdp.send('Input.dispatchTouchEvent', event);
    },
    // Blind clicks seldom hit a button.
    async aim({ x }) {
      const spots = await page.$$eval('[data-hud-root] button', (buttons) =>
        buttons
          .filter((button) => button.checkVisibility())
          .map((button) => button.getBoundingClientRect().toJSON()),
      );
      const spot = spots[x % spots.length];
      if (spot) await actions.click({ x: spot.x + spot.width / 2, y: spot.y + spot.height / 2 });
    },
  };

  for (const step of steps) await actions[step.action](step);
  for (const key of keys) await page.keyboard.up(key);
  if (isMouseDown) await page.mouse.up();
  if (isTouching) await actions.touch({});

  await expect.poll(() => page.evaluate('[...held]')).toEqual([]);
  expect(problems).toEqual([]);
  const reached = await page.evaluate('({ presses: heardPresses, windows: [...seenWindows] })');
  await page.close();
  return reached;
}

it('survives a monkey with keys, mouse and touch, and is left with nothing stuck', async () => {
  const move = fc.record({
    action: fc.constantFrom('key', 'stroke', 'stroke', 'click', 'drag', 'touch', 'aim', 'aim', 'aim'),
    key: fc.constantFrom(
      ...'w a s d b m e x z Space Enter Tab Escape Escape ArrowUp ArrowDown ArrowLeft ArrowRight'.split(' '),
    ),
    x: fc.nat(LANDSCAPE.width - 1),
    y: fc.nat(LANDSCAPE.height - 1),
  });
  const length = import.meta.env.MODE === 'soak' ? 1000 : 80;
  const steps = fc.array(fc.noBias(move), { minLength: length, maxLength: length });

  // Several games, since timing decides whether one spends all its steps in a modal or a tutorial step.
  const games = [];
  for (const game of fc.sample(steps, { seed: 9, numRuns: 5 })) games.push(await playAsMonkey(game));

  expect(games.reduce((sum, { presses }) => sum + presses, 0)).toBeGreaterThan(2);
  expect(new Set(games.flatMap(({ windows }) => windows)).size).toBeGreaterThan(2);
}, 1_200_000);
