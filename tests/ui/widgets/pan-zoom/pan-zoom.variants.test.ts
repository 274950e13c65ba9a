import { describe, expect, it } from 'vitest';
import { variants } from '../../../support/variants.ts';
import { LAYOUTS, servePlayground } from '../playground/playground.ts';

const open = servePlayground('pan-zoom');
const AREA = '[data-hud-pan-zoom]';

const near = (numbers) => numbers.map((number) => expect.closeTo(number, -0.6));
const view = (ui) => ui.read('tree.getView()');
async function expectInView(ui, name) {
  expect(await ui.focused()).toBe(name);
  const area = await ui.box(AREA);
  const overhang = ({ x, y, width, height }) =>
    Math.max(area.x - x, area.y - y, x + width - area.x - area.width, y + height - area.y - area.height);
  await expect.poll(() => ui.box(name).then(overhang)).toBeLessThan(1);
}

describe.each(variants(LAYOUTS))('at scale $scale, $dir', (layout) => {
  it('follows the mouse, clicks only without a drag, zooms about the pointer and stays in bounds', async () => {
    const ui = await open(layout);
    await ui.open('panel');
    const [x, y] = await ui.centre('5,5');
    expect([x, y]).toEqual(near(await ui.centre(AREA)));
    await ui.move([x, y]);
    await ui.heard();
    await ui.mouse.down();
    await ui.move([x + 70, y + 40], 3);
    await ui.mouse.up();
    expect([await ui.centre('5,5'), await ui.did()]).toEqual([near([x + 70, y + 40]), []]);
    await ui.clickOn('5,5');
    expect(await ui.did()).toEqual(['5,5']);

    await ui.mouse.wheel(0, -200);
    await expect.poll(async () => (await view(ui)).zoom).toBeCloseTo(Math.SQRT2);
    expect([await ui.centre('5,5'), await ui.heard()]).toEqual([near([x + 70, y + 40]), []]);

    await ui.read('tree.setView({ x: 210, y: 160, zoom: 1 })');
    await ui.mouse.down();
    await ui.move([880, 680], 3);
    await ui.mouse.up();
    expect(await view(ui)).toEqual({ x: 200, y: 150, zoom: 1 });
  });

  it('follows one finger and a pinch, and clicks only on a tap', async () => {
    const ui = await open(layout);
    await ui.open('panel');
    const [x, y] = await ui.centre('5,5');
    await ui.touch('touchStart', { 1: [x, y] });
    await ui.slide([x, y], [x - 60, y], 3);
    await ui.touch('touchEnd', {});
    const node = [x - 60, y];
    expect(await ui.centre('5,5')).toEqual(near(node));

    await ui.touch('touchStart', { 1: node, 2: [x, y] });
    for (const by of [15, 30]) await ui.touch('touchMove', { 1: node, 2: [x + by, y] });
    await ui.touch('touchEnd', {});
    expect((await view(ui)).zoom).toBeCloseTo(1.5);
    expect([await ui.centre('5,5'), await ui.did()]).toEqual([near(node), []]);

    await ui.touch('touchStart', { 1: node });
    await ui.touch('touchEnd', {});
    await expect.poll(ui.did).toEqual(['5,5']);
  });

  it('follows focus by keys and pad, is one Tab stop, and takes the right stick and the triggers', async () => {
    const ui = await open(layout);
    await ui.open('tree', { defaultView: { x: 590 } });
    await ui.keys('ArrowRight', 'ArrowRight', 'ArrowUp', 'ArrowUp', '+');
    await expectInView(ui, '5,3');
    await ui.keys('Tab');
    expect(await ui.focused()).toBe('Close');
    await ui.read('tree.setView({ x: 0, y: 0 })');
    await ui.keys('Shift+Tab');
    await expectInView(ui, '5,3');

    await ui.pad.plug();
    await ui.taps('Left', 'Left', 'A');
    await expectInView(ui, '3,3');
    expect(await ui.did()).toEqual(['3,3']);
    await ui.pad.down('RT');
    await ui.read('pads[0].axes[3] = 1');
    await expect.poll(() => view(ui), { timeout: 10_000 }).toMatchObject({ y: 1385, zoom: 2 });
  });
});

it('pans a map with no controls by the arrows, and lets focus leave at its edge', async () => {
  const ui = await open();
  await ui.open('tree', { isMap: true });
  await ui.keys('ArrowRight', 'ArrowRight');
  expect([await ui.focused(), await view(ui)]).toEqual(['Tree', { x: 400, y: 300, zoom: 1 }]);
  await ui.keys('ArrowRight');
  expect(await ui.focused()).toBe('Close');
  await ui.read('tree.fit()');
  expect(await view(ui)).toEqual({ x: 300, y: 300, zoom: 0.5 });
  await expect.poll(ui.hudFrames).toBe(0);
});

it('does not let an arrow from outside reach a node that is out of view', async () => {
  const ui = await open();
  await ui.open('tree');
  await ui.keys('Tab', 'ArrowRight');
  expect(await ui.focused()).toBe('Close');
});
