import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { serveArena } from '../features/input/arena.ts';

const openPage = serveArena(join(import.meta.dirname, 'libraries'));
const pressesHeard = async (arena) => (await arena.heard()).filter((what) => what !== 'move');

describe.each([
  [
    'mouse',
    async (arena, from, to) => {
      await arena.move(from);
      await arena.heard();
      await arena.mouse.down();
      await arena.move(to, 4);
      await arena.frames();
      await arena.mouse.up();
    },
  ],
  [
    'finger',
    async (arena, from, to) => {
      await arena.touch('touchStart', { 1: from });
      for (const point of [[from[0] + 20, from[1]], to])
        await arena.touch('touchMove', { 1: point }).then(arena.frames);
      await arena.touch('touchEnd', {});
    },
  ],
])('a drag by %s that ends over the canvas', (_, drag) => {
  it.each([
    ['moves a dnd-kit item', 60, 'dropped 100'],
    ['sets a Base UI slider', 160, 'set 60'],
    ['sets a react-aria slider', 260, 'set 60'],
    ['lets go of a react-aria button without pressing it', 370, 'let go'],
  ])('%s', async (_, y, outcome) => {
    const arena = await openPage('plain');
    await drag(arena, [420, y], [520, y + 45]);
    await expect.poll(() => arena.read('did')).toEqual([outcome]);
    expect(await arena.heard()).toEqual([]);
  });
});

it.each([
  ['Space', 'dropped 50'],
  ['Escape', 'cancelled'],
])('ends a dnd-kit drag by keys with %s', async (end, outcome) => {
  const arena = await openPage('plain');
  await arena.button('Sword').focus();
  for (const key of ['Space', 'ArrowRight', 'ArrowRight', end])
    await arena.keyboard.press(key).then(arena.frames);
  expect([await arena.did(), await arena.heard()]).toEqual([[outcome], []]);
});

it.each([undefined, 'modal', 'panel'])(
  'only cancels a dnd-kit mouse drag on Escape, in window %s',
  async (window) => {
    const arena = await openPage('plain', { query: window && { window } });
    if (window) await arena.open(window);
    await arena.button('Sword').hover();
    await arena.mouse.down();
    await arena.move([300, 300], 4).then(arena.frames);
    await arena.keyboard.press('Escape');
    await arena.mouse.up();
    expect([await arena.did(), await arena.windows(), await pressesHeard(arena)]).toEqual([
      ['cancelled'],
      window ? [window] : [],
      [],
    ]);
    await arena.keyboard.press('Escape');
    expect(await arena.windows()).toEqual([]);
  },
);

it.each([
  ["the pad's B", (arena) => arena.pad.tap('B')],
  ['back()', (arena) => arena.read('hud.windows.back()')],
])('only cancels a dnd-kit mouse drag on %s', async (_, back) => {
  const arena = await openPage('plain', { query: { window: 'modal' } });
  await arena.pad.plug();
  await arena.open('modal');
  await arena.button('Sword').hover();
  await arena.mouse.down();
  await arena.move([300, 300], 4).then(arena.frames);
  await back(arena);
  await arena.mouse.up();
  expect([await arena.did(), await arena.windows()]).toEqual([['cancelled'], ['modal']]);
});

describe('a combobox with its list open', () => {
  async function openList(popup) {
    const arena = await openPage('plain', { query: { popup, window: 'modal' } });
    const count = () => arena.frame.locator('.list').count();
    await arena.open('modal');
    async function show() {
      await arena.frame.getByRole('combobox').click();
      await arena.keyboard.press('ArrowDown');
      await expect.poll(count).toBe(1);
    }
    await show();
    return { ...arena, count, show };
  }

  it.each(['Base UI', 'react-aria'])(
    'of %s closes on a click beside it, which presses nothing',
    async (name) => {
      const arena = await openList(`${name} combobox`);
      await arena.click([250, 415]);
      await expect.poll(arena.count).toBe(0);
      await arena.show();
      await arena.page.touchscreen.tap(250, 415);
      await expect.poll(arena.count).toBe(0);
      expect([await arena.did(), await arena.windows()]).toEqual([[], ['modal']]);
      await arena.show();
      await arena.frame.getByText('Sell').click();
      expect(await arena.did()).toEqual(['sell']);
    },
  );

  it('is cleared by its own button', async () => {
    const arena = await openList('Base UI combobox');
    await arena.frame.getByText('Clear').click();
    expect(await arena.did()).toEqual(['clear']);
  });
});

const POPUPS = ['Radix', 'Base UI', 'react-aria'].flatMap((name) => [`${name} menu`, `${name} popover`]);

describe.each(POPUPS)('a %s', (popup) => {
  async function openIn(window?) {
    const arena = await openPage('plain', { query: { popup, ...(window && { window }) } });
    const count = () => arena.frame.locator('#popup').count();
    if (window) await arena.open(window);
    async function show() {
      await arena.button('More').click();
      await expect.poll(count).toBe(1);
      await arena.frames();
    }
    async function expectOnlyPopupClosed() {
      await expect.poll(count).toBe(0);
      expect([await arena.windows(), await pressesHeard(arena)]).toEqual([[window], []]);
    }
    await show();
    return { ...arena, count, show, expectOnlyPopupClosed };
  }

  it('lies over its modal and takes clicks', async () => {
    const arena = await openIn('modal');
    await arena.frame.getByText('Sell').click();
    expect([await arena.did(), await arena.windows(), await pressesHeard(arena)]).toEqual([
      ['sell'],
      ['modal'],
      [],
    ]);
  });

  it.each(['modal', 'panel'])('keeps its keys from the game in a %s', async (window) => {
    const arena = await openIn(window);
    const isMenu = popup.endsWith('menu');
    if (isMenu) {
      for (const key of ['w', 'ArrowDown']) await arena.keyboard.press(key).then(arena.frames);
    } else {
      await arena.field('Price').click();
      await arena.keyboard.type('wasd');
      await arena.keyboard.press('Shift+Tab');
    }
    expect(await arena.read(`document.querySelector('#popup input')?.value`)).toBe(
      isMenu ? undefined : 'wasd',
    );
    await arena.keyboard.press('Enter');
    expect([await arena.did(), await pressesHeard(arena)]).toEqual([['sell'], []]);
  });

  it('leaves keys to the game after a click closes it', async () => {
    const arena = await openIn();
    async function expectGameGetsSpace() {
      await expect.poll(arena.count).toBe(0);
      await arena.heard();
      await arena.keyboard.press('Space');
      expect([(await pressesHeard(arena)).length > 0, await arena.count()]).toEqual([true, 0]);
    }
    const close = () =>
      popup.endsWith('menu') ? arena.frame.getByText('Sell').click() : arena.click([20, 10]);
    await close();
    await expectGameGetsSpace();

    await arena.show();
    await arena.keyboard.press('Escape');
    await expectGameGetsSpace();

    await arena.button('More').focus();
    for (const key of ['Shift+Tab', 'Tab', 'Enter']) await arena.keyboard.press(key).then(arena.frames);
    await expect.poll(arena.count).toBe(1);
    await close();
    await expectGameGetsSpace();
  });

  it.each([undefined, 'modal'])('gives way to a modal that opens over window %s', async (window) => {
    const arena = await openIn(window);
    await arena.open('alert');
    await expect.poll(arena.count).toBe(0);
    await expect.poll(arena.focused).toBe('Stay');
    await arena.keyboard.press('Escape');
    expect([await arena.windows(), await pressesHeard(arena)]).toEqual([window ? [window] : [], []]);
  });

  it('closes on a click or a tap on a control beside it, without operating the control', async () => {
    const arena = await openIn('modal');
    await arena.click([250, 415]);
    await arena.expectOnlyPopupClosed();
    await arena.show();
    await arena.page.touchscreen.tap(250, 415);
    await arena.expectOnlyPopupClosed();
    await arena.show();
    await arena.click([490, 415]);
    await arena.expectOnlyPopupClosed();
    expect(await arena.did()).toEqual([]);
    await arena.click([220, 415]);
    expect(await arena.did()).toEqual(['down', 'ok']);
  });

  it('closes alone on Back, and gives focus back to its trigger', async () => {
    const arena = await openIn('modal');
    await arena.pad.plug();
    const ways = [
      () => arena.keyboard.press('Escape'),
      () => arena.pad.tap('B'),
      () => arena.read('hud.windows.back()'),
    ];
    for (const goBack of ways) {
      if (goBack !== ways[0]) await arena.show();
      await goBack();
      await arena.expectOnlyPopupClosed();
      await expect.poll(arena.focused).toBe('More');
    }
    await arena.keyboard.press('Escape');
    expect(await arena.windows()).toEqual([]);
  });

  it('closes alone on a click on its modal or the backdrop, and on a tap', async () => {
    const arena = await openIn('modal');
    await arena.click([550, 450]);
    await arena.expectOnlyPopupClosed();
    await arena.show();
    await arena.click([700, 550]);
    await arena.expectOnlyPopupClosed();
    await arena.show();
    await arena.page.touchscreen.tap(700, 50);
    await arena.expectOnlyPopupClosed();
    await arena.click([100, 550]);
    expect(await arena.windows()).toEqual([]);
  });
});
