import { describe, expect, it } from 'vitest';
import { EMPTY } from '../../../features/input/arena.ts';
import { DEVICES, openNote, serveWidgetPage } from './support.ts';

const open = serveWidgetPage();
const STEERING = ['keyboard', 'gamepad'];

async function openStopped(options?) {
  const page = await open(options);
  await page.stopTime();
  return page;
}

describe.each(DEVICES)('a button pressed by %s', (device) => {
  it('clicks once, with one sound, and the game hears no press', async () => {
    const page = await openStopped();
    for (const name of ['Attack', 'Fire', 'Item']) await page.press(device, page.button(name));
    await expect.poll(() => page.read('did')).toEqual(['attack', 'fire', 'use']);
    expect(await page.read('sounds')).toEqual(['button', 'button', 'button']);
    expect((await page.heard()).filter((what) => what !== 'move')).toEqual([]);
  });

  it('repeats while it is held, and adds no click as it is released', async () => {
    const page = await openStopped();
    await page.devices[device].down(page.button('Fire'));
    await page.pass(399);
    expect(await page.did()).toEqual([]);
    await page.pass(161);
    expect(await page.did()).toEqual(['fire', 'fire', 'fire']);
    await page.devices[device].up();
    await page.pass(1000);
    expect(await page.did()).toEqual([]);
  });

  it('stops repeating once it is disabled, or covered by a modal', async () => {
    const page = await openStopped();
    await page.devices[device].down(page.button('More'));
    for (let step = 0; step < 12; step++) await page.pass(80);
    await page.devices[device].up();
    expect(await page.frame.locator('output').textContent()).toBe('4');
    expect(await page.frame.locator('[data-pressed]').count()).toBe(0);

    await page.devices[device].down(page.button('Top up'));
    await page.pass(2000);
    expect(await page.did()).toEqual(['topUp']);
  });

  it('makes a long press in place of a click, and clicks again afterwards', async () => {
    const page = await openStopped();
    await page.devices[device].down(page.button('Item'));
    await page.pass(3000);
    await page.devices[device].up();
    expect(await page.did()).toEqual(['inspect']);
    await page.press(device, page.button('Item'));
    await expect.poll(() => page.read('did')).toEqual(['use']);
  });

  it('leaves open the modal that its long press opened', async () => {
    const page = await openStopped();
    await page.devices[device].down(page.button('Details'));
    await page.pass(500);
    await page.devices[device].up();
    expect(await page.windows()).toEqual(['details']);
  });

  it('ignores presses while its handler runs, and keeps focus', async () => {
    const page = await open();
    for (let count = 0; count < 3; count++) await page.press(device, page.button('Buy'));
    expect(await page.did()).toEqual(['buy']);
    expect(await page.focused()).toBe('Buy');
    await page.read('finishBuying()');
    await page.press(device, page.button('Buy'));
    await expect.poll(() => page.read('did')).toEqual(['buy']);
  });
});

describe('a held button', () => {
  it.each(['mouse', 'touch'])('lets go when the %s slides off it', async (device) => {
    const page = await openStopped();
    await page.drag(device, await page.pointOn(page.button('Fire')), EMPTY);
    await page.pass(1000);
    expect(await page.did()).toEqual([]);
  });

  it('lets go when the browser window loses focus', async () => {
    const page = await openStopped();
    await page.devices.mouse.down(page.button('Fire'));
    await page.read('void dispatchEvent(new Event("blur"))');
    await page.pass(1000);
    expect(await page.did()).toEqual([]);
  });

  it('goes on under the mouse while the player walks', async () => {
    const page = await openStopped();
    await page.devices.mouse.down(page.button('Fire'));
    await page.keyboard.down('w');
    await page.pass(400);
    expect([await page.did(), await page.heldKeys()]).toEqual([['fire'], ['KeyW']]);
  });

  it('is not clicked again by the repeats of Enter', async () => {
    const page = await open();
    await page.button('Attack').focus();
    for (let count = 0; count < 4; count++) await page.keyboard.down('Enter');
    expect(await page.did()).toEqual(['attack']);
  });
});

describe('a text field', () => {
  it('takes the Enter that ends a composition for nothing more', async () => {
    const page = await open();
    await page.field('Chat').click();
    await page.cdp.send('Input.imeSetComposition', { text: 'ni', selectionStart: 2, selectionEnd: 2 });
    await page.keyboard.press('Enter');
    await page.cdp.send('Input.insertText', { text: '你' });
    expect(await page.did()).toEqual([]);
    await page.keyboard.press('Enter');
    expect(await page.did()).toEqual([['say', expect.stringContaining('你')]]);
  });
});

describe('the controls of a window', () => {
  it.each(STEERING.flatMap((device) => ['ltr', 'rtl'].map((dir) => ({ device, dir }))))(
    'work by $device, $dir',
    async ({ device, dir }) => {
      const page = await open({ dir, uiScale: 0.75 });
      const [back, on] = dir === 'rtl' ? ['Right', 'Left'] : ['Left', 'Right'];
      await page.open('settings');
      await page.steer(device, on);
      expect(await page.frame.locator('[data-hud-focus-ring]').textContent()).toBe('About');
      await page.steer(device, back);
      await page.field('Music').focus();
      await page.steer(device, 'A', 'Down', on, on, back, 'Down', on, 'Down', 'A', 'B');
      expect(await page.did()).toEqual([
        ['tab', 'about'],
        ['tab', 'game'],
        ['music', true],
        ['volume', 60],
        ['volume', 70],
        ['volume', 60],
        ['quality', 3],
        ['name', ''],
      ]);
      expect(await page.windows()).toEqual([]);
    },
  );

  it('are all visited, in order, on the way down', async () => {
    const page = await open();
    await page.open('settings');
    const stops = [];
    for (let count = 0; count < 4; count++) {
      await page.pad.tap('Down');
      stops.push(await page.read('document.activeElement.labels[0].textContent'));
    }
    expect(stops).toEqual(['Music', 'Volume', 'Quality', 'Name']);
  });

  it("open a select's list for the confirm button of a gamepad, and close it before its window", async () => {
    const page = await open();
    await page.open('settings');
    await page.field('Quality').focus();
    await page.steer('gamepad', 'A', 'Down', 'A', 'A', 'Up', 'B');
    expect(await page.did()).toEqual([['quality', 3]]);
    expect(await page.frame.getByRole('listbox').count()).toBe(0);
    expect(await page.windows()).toEqual(['settings']);
  });
});

describe('a draggable window', () => {
  it('stays inside the safe area, also when the HUD shrinks', async () => {
    const page = await openNote(await open({ safeArea: { top: 30 } }));
    await page.drag('mouse', page.title, [890, 2]);
    expect(await page.box()).toMatchObject({ right: 800, top: 30 });
    await page.read('show({ uiScale: 2 })');
    await expect.poll(page.box).toMatchObject({ right: 800, top: 0 });
  });

  it.each(STEERING)('moves by %s while its grip is on', async (device) => {
    const page = await openNote(await open());
    await page.button('Move').focus();
    await page.steer(device, 'A', 'Right', 'Right', 'Up', 'B', 'Right');
    expect(await page.box()).toMatchObject({ x: page.start.x + 48, y: page.start.y - 24 });
    expect([await page.focused(), await page.windows()]).toEqual(['Close', ['note']]);
  });

  it.each(['mouse', 'touch'])('comes to the front for the %s, whose press still counts', async (device) => {
    const page = await openNote(await open(), { width: 600 });
    await page.open('note', { title: 'Journal' }, 2);
    const order = () => page.read('hud.windows.list().map(({ key }) => key)');
    await page.drag(device, [150, 330], [150, 330]);
    expect(await order()).toEqual([2, 1]);

    await page.open('note', { title: 'Journal' }, 2);
    await page.press(device, page.frame.locator('#Map').getByRole('button', { name: 'Close' }));
    await expect.poll(order).toEqual([2]);
  });

  it('lets a gamepad scroll text that has no control in it', async () => {
    const page = await openNote(await open(), { lines: 30 });
    await page.button('Close').focus();
    await page.steer('gamepad', 'Down', 'Down');
    expect(await page.read('document.querySelector("[data-hud-window-body]").scrollTop')).toBeGreaterThan(0);
  });
});

describe('a confirm window', () => {
  it.each(DEVICES)('is answered by %s', async (device) => {
    const page = await open();
    for (const answer of ['OK', 'Cancel']) {
      await page.press(device, page.button('Sell'));
      await page.press(device, page.button(answer));
      await expect.poll(page.windows).toEqual([]);
    }
    expect(await page.did()).toEqual([true, false]);
  });

  it('opens once for a double click, and for a confirm button that is held', async () => {
    const page = await open();
    await page.doubleClick(await page.pointOn(page.button('Sell')));
    await page.keyboard.press('Escape');
    expect([await page.windows(), await page.did()]).toEqual([[], [false]]);

    await page.read('steering.enter()');
    await page.pad.down('A');
    expect([await page.focused(), await page.did()]).toEqual(['OK', []]);
    await page.pad.up('A');
    await page.pad.tap('B');
    expect([await page.focused(), await page.did()]).toEqual(['Sell', [false]]);
  });
});
