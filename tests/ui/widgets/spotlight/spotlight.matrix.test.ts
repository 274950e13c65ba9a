import { describe, expect, it } from 'vitest';
import { expectRingOn, serveSpotlight, SPOTLIGHT } from './page.ts';

const open = serveSpotlight();

it.each([
  ['mouse', (ui, name) => ui.clickOn(name)],
  ['touch', async (ui, name) => ui.page.touchscreen.tap(...(await ui.centre(name)))],
  ['keyboard', (ui) => ui.keys('KeyW', 'Enter')],
  ['gamepad', (ui) => ui.taps('X', 'A')],
])('leads by %s into a modal, to a target that is scrolled out of view', async (_, press) => {
  const ui = await open([{ target: '#open' }, { target: '#buy' }]);
  await press(ui, 'open');
  await expectRingOn(ui, 'buy');
  await press(ui, 'buy');
  expect([await ui.did(), await ui.windows(), await ui.count(SPOTLIGHT)]).toEqual([['buy'], ['shop'], 0]);
  expect(await ui.focused()).toBe('buy');
});

it('keeps keys and the pad from the game, the hotkeys and other controls', async () => {
  const ui = await open();
  await ui.keyboard.down('KeyD');
  await ui.read(`teach({ target: '#mail' })`);
  expect(await ui.heldKeys()).toEqual([]);
  await ui.keyboard.up('KeyD');
  await ui.heard();

  const visited = new Set();
  for (const key of ['KeyW', 'KeyM', 'Tab', 'Tab', 'Shift+Tab', 'ArrowLeft', 'ArrowLeft', 'ArrowUp'])
    visited.add(await ui.keys(key).then(ui.focused));
  for (const button of ['Y', 'Left', 'Left', 'Down']) visited.add(await ui.taps(button).then(ui.focused));
  await ui.pad.down('X');
  expect(await ui.read('hud.input.gamepads()[0].buttons[2].pressed')).toBe(false);
  expect([[...visited], await ui.did(), await ui.heard()]).toEqual([['mail', 'Skip'], [], []]);
});

it('turns Escape and B to its Skip button, and leaves focus in the modal afterwards', async () => {
  const ui = await open([{ target: '#sell', patience: 5000 }]);
  await ui.open('shop');
  await expectRingOn(ui, 'sell');
  await ui.click([700, 550]);
  await ui.keys('Escape');
  expect(await ui.focused()).toBe('Skip');
  await ui.taps('Left', 'B', 'A');
  expect([await ui.windows(), await ui.count(SPOTLIGHT), await ui.focused()]).toEqual([['shop'], 0, 'sell']);
});

it('gives Space back to the game after its target was clicked', async () => {
  const ui = await open([{ target: '#mail' }]);
  await ui.clickOn('mail');
  await ui.heard();
  await ui.keys('Space');
  expect([await ui.did(), await ui.heard()]).toEqual([['mail'], ['+Space', '-Space']]);
});

it('lets the player type into a target', async () => {
  const ui = await open([{ target: '#name', hasNext: true }]);
  await ui.keyboard.type('mw a');
  await ui.keys('ArrowLeft', 'b');
  expect(await ui.find('#name').inputValue()).toBe('mw ba');
  await ui.keys('Tab', 'Enter');
  expect([await ui.did(), await ui.count(SPOTLIGHT)]).toEqual([[], 0]);
});

it('leaves the game its keys, and the pointer in the hole, for a target in the world', async () => {
  const ui = await open([{ target: '#ground' }]);
  await ui.keys('Space');
  await ui.clickOn('#ground');
  expect(await ui.heard()).toEqual(expect.arrayContaining(['sprite-down', '+Space']));
});

it('lets the player go while the target is missing, and comes back with it in a full-screen page', async () => {
  const ui = await open([{ target: '#buy', patience: 300 }]);
  await expect.poll(ui.did).toEqual(['lost']);
  await ui.clickOn('mail');
  await ui.keys('KeyW');
  expect([await ui.did(), await ui.heard()]).toEqual([['mail'], expect.arrayContaining(['+KeyW'])]);
  await ui.open('page');
  await expectRingOn(ui, 'buy');
});

it.each([
  ['notice', 'ok', 'ok'],
  ['offline', 'retry', 'retry'],
  ['panel', 'cover', 'game'],
])('stands aside for the window "%s" over its target, until that closes', async (id, button, focused) => {
  const ui = await open([{ target: '#open', patience: 200 }]);
  await ui.keys('KeyW');
  await ui.open(id);
  await expect.poll(() => ui.count(SPOTLIGHT)).toBe(0);
  expect(await ui.focused()).toBe(focused);
  await ui.clickOn(button);
  expect(await ui.did()).toEqual(['lost', button]);
  await ui.keys('Escape');
  await expectRingOn(ui, 'open');
});

it('lets the player go when its target is disabled', async () => {
  const ui = await open([{ target: '#mail', patience: 200 }]);
  await ui.find('mail').evaluate((button) => (button.disabled = true));
  await expect.poll(ui.did).toEqual(['lost']);
  expect(await ui.count(SPOTLIGHT)).toBe(0);
});

it('keeps a transparent target that can be pressed, and lets the player go once it cannot', async () => {
  const ui = await open([{ target: '#mail', patience: 50 }]);
  await ui.find('#mail').evaluate((button) => (button.parentElement.style.opacity = '0'));
  await ui.wait(400);
  expect(await ui.did()).toEqual([]);
  await ui.find('#mail').evaluate((button) => (button.style.pointerEvents = 'none'));
  await expect.poll(ui.did).toEqual(['lost']);
});

it('shows one of two at a time', async () => {
  const ui = await open([{ target: '#mail', rival: '#open' }]);
  await expectRingOn(ui, 'mail');
  await ui.clickOn('mail');
  expect(await ui.did()).toEqual(['mail']);
});

describe('on a field', () => {
  async function light(target) {
    const ui = await open([]);
    await ui.open('settings');
    await ui.read(`teach({ target: '${target}' })`);
    await expect.poll(() => ui.count(`${SPOTLIGHT}[data-state=shown]`)).toBe(1);
    return ui;
  }

  it.each([
    ['#volume', 'keys', (ui) => ui.keys('KeyW', 'ArrowRight'), ['volume']],
    ['#volume', 'gamepad', (ui) => ui.taps('X', 'Right'), ['volume']],
    ['#volume', 'mouse', (ui) => ui.clickOn('#volume'), ['volume']],
    ['#speed', 'keys', (ui) => ui.keys('KeyW', 'ArrowRight'), ['speed']],
    ['#speed', 'gamepad', (ui) => ui.taps('X', 'A', 'Down', 'A'), ['speed']],
    ['#music', 'its label', (ui) => ui.clickOn('[for=music]'), ['music true']],
    ['#hero', 'keys', (ui) => ui.keys('KeyW', 'Enter'), []],
  ])('goes on when %s is set by %s', async (target, _, use, done) => {
    const ui = await light(target);
    await use(ui);
    await expect.poll(() => ui.count(SPOTLIGHT)).toBe(0);
    expect(await ui.did()).toEqual(done);
  });

  it('waits for a choice after the click that opens a select', async () => {
    const ui = await light('#speed');
    await ui.clickOn('#speed');
    await ui.frames();
    expect(await ui.count(SPOTLIGHT)).toBe(1);
    await ui.clickOn('[data-hud-option]:nth-child(2)');
    await expect.poll(() => ui.count(SPOTLIGHT)).toBe(0);
  });

  it("keeps its window open through a host's back", async () => {
    const ui = await light('#music');
    expect([await ui.read('hostBack()'), await ui.windows()]).toEqual([true, ['settings']]);
  });
});

it.each(['#mail', '#ground'])("takes a host's back at %s, and leads to Skip", async (target) => {
  const ui = await open([{ target }]);
  await expectRingOn(ui, target);
  expect([await ui.read('hostBack()'), await ui.focused()]).toEqual([true, 'Skip']);
  expect(await ui.read('hostBack()')).toBe(true);
  await ui.read('teach()');
  await ui.frames();
  expect(await ui.read('hostBack()')).toBe(false);
});

it('leaves the frame loop asleep while it rests, and still sees a style sheet hide its target', async () => {
  const ui = await open([{ target: '#mail', patience: 50 }]);
  await expectRingOn(ui, 'mail');
  await ui.pad.unplug();
  await expect.poll(ui.hudFrames).toBe(0);
  await ui.page.addStyleTag({ content: '#mail { visibility: hidden }' });
  await expect.poll(ui.did).toEqual(['lost']);
});
