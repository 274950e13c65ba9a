import { describe, expect, it } from 'vitest';
import { servePlayground } from '../playground/playground.ts';
import { ELEMENT, expectFocusInView, idsInView, inView, LIST } from './page.ts';

const open = servePlayground('virtual');

describe.each([40, 380])('with 100,000 rows of %i pixels', (height) => {
  it('reaches both ends by the scroll bar and by keys', async () => {
    const ui = await open();
    await ui.open('list', { height });
    await ui.read(`${ELEMENT}.scrollTop = 1e9`);
    await expect.poll(async () => (await inView(ui)).at(-1)).toMatchObject({ id: 99999, bottom: 400 });
    await ui.read(`${ELEMENT}.scrollTop /= 2`);
    expect(Math.abs((await idsInView(ui))[0] - 50000)).toBeLessThan(10);

    await ui.keys('End');
    await expectFocusInView(ui, 99999);
    await ui.keys('ArrowUp', 'PageUp');
    await expectFocusInView(ui, 99998 - Math.floor(400 / height));
    await ui.keys('Home');
    await expectFocusInView(ui, 0);
    expect((await inView(ui))[0].top).toBe(0);
  });

  it('moves the rows exactly as far as the wheel turns, also once it rests', async () => {
    const ui = await open();
    await ui.open('list', { height });
    await ui.read(`list.scrollToIndex(70000, { align: 'start' })`);
    await ui.hover(LIST);
    for (let turn = 0; turn < 4; turn++) await ui.mouse.wheel(0, 380).then(ui.frames);
    await ui.wait(700);
    expect((await inView(ui))[0]).toMatchObject({ id: 70000 + 1520 / height, top: 0 });
  });

  it('keeps focus on an item that is scrolled away, and goes on from there', async () => {
    const ui = await open();
    await ui.open('list', { height });
    await ui.read('list.scrollToIndex(30000, { focus: true })');
    await ui.pad.plug();
    await ui.read(`${ELEMENT}.scrollTop = 3e6`);
    expect(await ui.focused()).toBe('30000');
    expect(await idsInView(ui)).not.toContain(30000);
    await ui.taps('Down');
    await expectFocusInView(ui, 30001);
  });

  it('shows what is left when most items go', async () => {
    const ui = await open();
    await ui.open('list', { height });
    await ui.read('list.scrollToIndex(90000)');
    await ui.read('setItems((ids) => ids.slice(0, 30))');
    await expect.poll(async () => (await inView(ui)).at(-1)).toMatchObject({ id: 29, bottom: 400 });
    await ui.read(`${ELEMENT}.scrollTop = 0`);
    await expect.poll(async () => (await inView(ui))[0]).toMatchObject({ id: 0, top: 0 });
  });

  it('keeps its place and its focus under a full-screen page', async () => {
    const ui = await open();
    await ui.open('list', { height });
    await ui.read('list.scrollToIndex(50000, { focus: true })');
    await expectFocusInView(ui, 50000);
    const before = await inView(ui);
    await ui.open('page');
    await ui.wait(400);
    await ui.keys('Escape');
    expect([await ui.focused(), await inView(ui)]).toEqual(['50000', before]);
  });
});

it('follows a focused item that moves, and passes focus on when it is removed', async () => {
  const ui = await open();
  await ui.open('grid');
  await ui.keys('ArrowDown');
  await ui.read('setItems((ids) => ids.toReversed())');
  expect(await ui.focused()).toBe('5');
  await ui.read('setItems((ids) => ids.filter((id) => id !== 5))');
  await expectFocusInView(ui, 4);
});

it('keeps the wheel from the game, also at its end, and scrolls by touch', async () => {
  const ui = await open();
  await ui.open('panel');
  const [x, y] = await ui.centre(LIST);
  await ui.move([x, y]);
  await ui.heard();
  await ui.mouse.wheel(0, -200);
  await ui.touch('touchStart', { 1: [x, y] });
  await ui.slide([x, y], [x, y - 150]);
  await ui.touch('touchEnd', {});
  await expect.poll(async () => (await idsInView(ui))[0]).toBeGreaterThan(1);
  expect(await ui.heard()).toEqual([]);
});

it('lets the pad scroll a list that has no controls', async () => {
  const ui = await open();
  await ui.open('list', { isText: true });
  await ui.pad.plug();
  await ui.taps('Down', 'Down');
  expect((await idsInView(ui))[0]).toBe(10);
});
