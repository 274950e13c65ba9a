import { describe, expect, it } from 'vitest';
import { EMPTY, ON_BUTTON, ON_PANEL } from '../../../features/input/arena.ts';
import { variants } from '../../../support/variants.ts';
import { openNote, serveWidgetPage } from './support.ts';

const open = serveWidgetPage();
const LAYOUTS = [
  { uiScale: 1, dir: 'ltr' },
  { uiScale: 0.5, dir: 'rtl' },
  { uiScale: 1.15, dir: 'ltr' },
];
const POINTING = ['mouse', 'touch'].flatMap((device) =>
  variants(LAYOUTS).map((layout) => ({ device, ...layout })),
);

describe.each(
  variants([
    { engine: 'plain', inIframe: false },
    { engine: 'phaser', inIframe: false },
    { engine: 'plain', inIframe: true },
  ]),
)('over a $engine game, in an iframe: $inIframe', (options) => {
  const presses = async (page) => (await page.heard()).filter((what) => /down|up/.test(what));

  it('keeps a click on a button or a panel from the sprite beneath, and then lets Space jump', async () => {
    const page = await open(options);
    await page.click(ON_PANEL);
    await page.click(ON_BUTTON);
    expect(await presses(page)).toEqual([]);
    await page.keyboard.down('Space');
    expect(await page.heldKeys()).toHaveLength(1);
    await page.keyboard.up('Space');
    expect(await page.did()).toEqual(['attack']);
  });

  it('keeps a drag that began on a slider and ends over the canvas', async () => {
    const page = await open(options);
    await page.drag('mouse', await page.pointOn(page.field('Zoom'), 0.1), [790, 450]);
    expect((await page.did()).at(-1)).toEqual(['zoom', 100]);
    expect(await presses(page)).toEqual([]);
  });

  it('stops the player for a text field, types every letter, and gives the keys back', async () => {
    const page = await open(options);
    await page.keyboard.down('w');
    expect(await page.heldKeys()).toHaveLength(1);
    await page.field('Chat').click();
    expect(await page.heldKeys()).toEqual([]);
    await page.keyboard.up('w');
    await page.heard();
    await page.keyboard.type('wasd e\n');
    expect([await page.did(), await page.heard()]).toEqual([[['say', 'wasd e']], []]);

    await page.click(EMPTY);
    await page.keyboard.down('d');
    expect(await page.heldKeys()).toHaveLength(1);
  });

  it('takes a second finger on a button while the first is on the canvas', async () => {
    const page = await open(options);
    await page.stopTime();
    const fire = await page.pointOn(page.button('Fire'));
    await page.touch('touchStart', { 0: EMPTY });
    await page.touch('touchStart', { 0: EMPTY, 1: ON_BUTTON });
    await page.touch('touchEnd', { 1: ON_BUTTON });
    await page.touch('touchStart', { 0: EMPTY, 1: fire });
    await page.pass(480);
    await page.touch('touchEnd', { 1: fire });
    expect(await page.did()).toEqual(['attack', 'fire', 'fire']);
    expect(await presses(page)).toEqual(['down']);
  });
});

it.each(POINTING)(
  'works the controls of a window by $device at scale $uiScale, $dir',
  async ({ device, ...layout }) => {
    const page = await open(layout);
    await page.open('settings');
    await page.press(device, page.frame.getByText('Music'));
    await expect.poll(page.did).toEqual([['music', true]]);

    const volume = page.field('Volume');
    await page.drag(device, await page.pointOn(volume), await page.pointOn(volume, 0.78));
    expect((await page.did()).at(-1)).toEqual(['volume', layout.dir === 'rtl' ? 20 : 80]);

    await page.press(device, page.field('Quality'));
    await page.press(device, page.frame.getByRole('listbox').getByRole('option', { name: 'High' }));
    await page.press(device, page.frame.getByRole('tab', { name: 'About' }));
    await expect.poll(() => page.frame.getByRole('tabpanel').textContent()).toBe('A game');
    await page.press(device, page.button('Close'));
    await expect.poll(page.windows).toEqual([]);
    expect(await page.did()).toEqual([
      ['quality', 3],
      ['tab', 'about'],
    ]);
    expect(await page.read('[...new Set(sounds)]')).toEqual(['toggle', 'slider', 'select', 'tab', 'close']);
  },
);

it.each(POINTING)(
  'keeps a dragged window under the $device at scale $uiScale, $dir',
  async ({ device, ...layout }) => {
    const { drag, box, start, title, heard } = await openNote(await open(layout));
    await drag(device, title, [title[0] + 120, title[1] - 90]);
    const end = await box();
    expect(end.x - start.x).toBeCloseTo(120, 0);
    expect(end.y - start.y).toBeCloseTo(-90, 0);
    expect(await heard()).toEqual([]);
  },
);
