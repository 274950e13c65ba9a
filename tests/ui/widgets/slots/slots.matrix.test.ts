import { describe, expect, it } from 'vitest';
import { drag, expectNoDrag, scrollTop, serveSlots } from './page.ts';

const open = serveSlots();

it('scrolls the list for a finger that moves at once, and drags at once outside a list', async () => {
  const ui = await open();
  const [x, y] = await ui.centre('item10');
  await ui.touch('touchStart', { 1: [x, y] });
  await ui.slide([x, y], [x, y - 160], 3);
  await ui.wait(400);
  await expectNoDrag(ui);
  expect(await scrollTop(ui)).toBeGreaterThan(50);
  await ui.touch('touchEnd', {});

  const [from, to] = [await ui.centre('belt'), await ui.centre('hand')];
  await ui.touch('touchStart', { 1: from });
  await ui.slide(from, to, 3);
  await ui.touch('touchEnd', {});
  expect(await ui.did()).toEqual(['potion to hand']);
});

it('tells a click from a drag, a refusal from a drop, and the game from a window', async () => {
  const ui = await open();
  await ui.clickOn('belt');
  for (const to of ['head', [470, 350], [700, 500]]) await drag(ui, 'belt', to).then(() => ui.mouse.up());
  await ui.clickOn('belt');
  expect(await ui.did()).toEqual(['drink', 'potion outside', 'drink']);
});

it('scrolls a list from its edge, and keeps the dragged row alive far out of view', async () => {
  const ui = await open();
  const { x, y, height } = await ui.box('[data-hud-virtual]');
  await drag(ui, 'item0', [x + 100, y + height - 2]);
  await expect.poll(() => scrollTop(ui)).toBeGreaterThan(700);
  await ui.move([x + 100, y + height / 2]);
  await ui.read(
    `document.activeElement.blur(), document.querySelector('[data-hud-virtual]').scrollTop = 6800`,
  );
  await ui.hover('item307');
  await ui.mouse.up();
  expect(await ui.did()).toEqual(['item0 to item307']);
  expect(await ui.count('item0')).toBe(0);
});

it('carries by keyboard to the far end of a list, and puts back on Escape with the window still open', async () => {
  const ui = await open();
  await ui.find('item1').focus();
  await ui.keys('Space', 'End', 'Escape');
  expect([await ui.focused(), await ui.windows(), await scrollTop(ui)]).toEqual([
    'item1',
    ['gear', 'bag'],
    0,
  ]);
  await expectNoDrag(ui);
  await ui.keys('Enter', 'End', 'ArrowUp', 'Space');
  expect(await ui.did()).toEqual(['item1 to item896']);
  await expectNoDrag(ui);
});

it("cancels a mouse's drag on Escape, with the window still open", async () => {
  const ui = await open();
  await drag(ui, 'item4', 'hand');
  await ui.keys('Escape');
  await expectNoDrag(ui);
  expect([await ui.windows(), await ui.heard()]).toEqual([['gear', 'bag'], []]);
});

it('clicks a clickable slot on a short press of A, and picks up on a long one', async () => {
  const ui = await open();
  await ui.pad.plug();
  await ui.find('belt').focus();
  await ui.taps('A');
  await ui.pad.down('A');
  await expect.poll(() => ui.read('group.dragged()')).toBe('potion');
  await ui.pad.up('A');
  await ui.taps('B');
  expect([await ui.did(), await ui.windows()]).toEqual([['drink'], ['gear', 'bag']]);
  await expectNoDrag(ui);
});

it.each([
  ['its window closes', `void hud.windows.dismiss('bag')`],
  ['a modal opens', `void hud.windows.open('modal')`],
  ['its row is removed', 'setPlaces((places) => places.slice(1))'],
  ['the game cancels', 'group.cancel()'],
])('drops nothing when %s', async (_, interruption) => {
  const ui = await open();
  await drag(ui, 'item0', 'hand');
  expect(await ui.read('group.dragged()')).toBe('item0');
  await ui.read(interruption);
  await expectNoDrag(ui);
  await ui.mouse.up();
  expect([await ui.did(), await ui.heard()]).toEqual([[], []]);
});

describe('the tooltip that a long press leaves over other slots', () => {
  async function leaveTooltip() {
    const ui = await open();
    await ui.touch('touchStart', { 1: await ui.centre('item4') });
    await expect.poll(() => ui.count('[role=tooltip]')).toBe(1);
    await ui.touch('touchEnd', {});
    return { ui, covered: await ui.centre('[role=tooltip]') };
  }

  it('makes way for a mouse, which drags the item under it', async () => {
    const { ui, covered } = await leaveTooltip();
    await ui.move(covered, 3);
    await ui.mouse.down();
    await ui.hover('hand');
    await ui.mouse.up();
    expect(await ui.did()).toEqual(['item1 to hand']);
  });

  it('goes when it is tapped, and presses nothing under it', async () => {
    const { ui, covered } = await leaveTooltip();
    await ui.page.touchscreen.tap(...covered);
    await expect.poll(() => ui.count('[role=tooltip]')).toBe(0);
    expect(await ui.focused()).not.toBe('item1');
  });

  it('makes way for keys, which pick an item up', async () => {
    const { ui } = await leaveTooltip();
    await ui.keys('Shift');
    expect(await ui.count('[role=tooltip]')).toBe(0);
    await ui.find('item1').focus();
    await ui.keys('Enter');
    expect(await ui.read('group.dragged()')).toBe('item1');
  });
});
