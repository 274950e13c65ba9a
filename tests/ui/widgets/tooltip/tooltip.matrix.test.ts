import { expect, it } from 'vitest';
import { servePlayground } from '../playground/playground.ts';
import { shows, staysAway, TIP, tips } from './page.ts';

const open = servePlayground('tooltip');

it('follows its control, stays while the mouse is on it and goes when that leaves', async () => {
  const ui = await open();
  await ui.hover('Claim');
  await shows(ui, 'Claim');
  await ui.hover(TIP);
  await ui.wait(300);
  const before = await ui.box(TIP);
  await ui.find('Claim').evaluate((button) => (button.style.translate = '20px'));
  expect((await ui.box(TIP)).x).toBe(before.x + 20);
  await ui.move([700, 100]);
  await staysAway(ui);
});

it.each([{ visibility: 'hidden' }, { opacity: '0', pointerEvents: 'none' }])(
  'goes when its control gets %o under a resting mouse',
  async (style) => {
    const ui = await open();
    await ui.hover('Claim');
    await shows(ui, 'Claim');
    await ui.find('Claim').evaluate((button, style) => void Object.assign(button.style, style), style);
    await expect.poll(() => tips(ui)).toEqual([]);
  },
);

it('does not come back with the focus that a closing modal returns to a clicked button', async () => {
  const ui = await open();
  for (const close of [() => ui.clickOn('Close'), () => ui.keys('Escape')]) {
    await ui.clickOn('Open');
    await ui.move([700, 100]);
    await close();
    expect(await ui.focused()).toBe('Open');
    await staysAway(ui);
  }
  await ui.keys('Tab', 'Shift+Tab');
  await shows(ui, 'Open');
});

it('closes when its focused control is disabled or removed', async () => {
  const ui = await open();
  await ui.keys('Tab', 'Tab');
  await shows(ui, 'Claim');
  await ui.read('use({ claim: true })');
  await staysAway(ui);
  await ui.keys('Tab');
  await shows(ui, 'Take');
  await ui.read('use({ claim: true, take: true })');
  expect(await tips(ui)).toEqual([]);
});

it('follows the gamepad, and closes when the control is pressed', async () => {
  const ui = await open();
  await ui.keys('Tab');
  await ui.pad.plug();
  await ui.taps('Right');
  await shows(ui, 'Claim');
  await ui.taps('A');
  expect(await ui.did()).toEqual(['Claim']);
  await staysAway(ui);
});

it('shows on a long press in place of the click, and not on a tap', async () => {
  const ui = await open();
  const point = await ui.centre('Claim');
  await ui.page.touchscreen.tap(...point);
  await staysAway(ui);
  expect(await ui.did()).toEqual(['Claim']);

  await ui.touch('touchStart', { 1: point });
  await shows(ui, 'Claim');
  await ui.touch('touchEnd', {});
  await ui.wait(200);
  await shows(ui, 'Claim');
  expect(await ui.did()).toEqual([]);

  await ui.page.touchscreen.tap(...point);
  await staysAway(ui);
  expect(await ui.did()).toEqual(['Claim']);
});

it('takes a click over a modal without closing it, moving focus or reaching anything else', async () => {
  const ui = await open();
  await ui.open('modal');
  await ui.hover('Inside');
  await shows(ui, 'Inside');
  await ui.heard();
  await ui.clickOn(TIP);
  expect([await ui.windows(), await ui.focused(), await ui.did(), await ui.heard()]).toEqual([
    ['modal'],
    'Inside',
    [],
    [],
  ]);
});

it('stays on top in fullscreen', async () => {
  const ui = await open();
  await ui.read('game.canvas.requestFullscreen()');
  await ui.hover('Claim');
  await shows(ui, 'Claim');
  const point = await ui.centre(TIP);
  expect(await ui.read(`document.elementFromPoint(${point.join()}).role`)).toBe('tooltip');
});

it('leaves the frame loop asleep while it rests', async () => {
  const ui = await open();
  await ui.hover('Claim');
  await shows(ui, 'Claim');
  await expect.poll(ui.hudFrames).toBe(0);
  expect(await tips(ui)).toHaveLength(1);
  await ui.pad.plug();
  expect(await ui.hudFrames()).toBeGreaterThan(0);
});
