import { screen, within } from '@testing-library/react';
import { beforeEach, expect, it } from 'vitest';
import { userEvent } from 'vitest/browser';
import { createAssets, createSeenMarks, defineWindow, getRedDotRules } from 'visor-hud';
import { Inspector } from 'visor-hud/devtools';
import { createLocalization } from 'visor-hud/i18n';
import { createMemoryStorage, renderHud } from 'visor-hud/testing';
import { openIds, plainWindow } from '../../features/windows/support.tsx';

// It refreshes on real time, outside act().
beforeEach(() => void Object.assign(globalThis, { IS_REACT_ACT_ENVIRONMENT: false }));

const rowsOf = (name) => () =>
  within(screen.getByRole('group', { name }))
    .queryAllByRole('listitem')
    .map(({ textContent }) => textContent);

it('shows the stack, the queue and who has the input, and is usable over a full-screen modal', async () => {
  const { hud, run } = renderHud(<Inspector />);
  await run(() => {
    void hud.windows.open(plainWindow('map', { fullscreen: true, modal: true, layer: 'system' }));
    for (const key of [1, 2]) void hud.windows.enqueue(plainWindow('gift'), {}, { key });
  });
  await userEvent.click(screen.getByRole('button', { name: 'Visor' }));
  await expect
    .poll(rowsOf('Windows, top first'))
    .toEqual(['map system', 'gift #1 popup', 'gift #2 queued for popup']);
  expect(rowsOf('Input')()).toContain('Keyboard HUD');
  await userEvent.type(screen.getByRole('searchbox'), 'a b');
  expect(screen.getByRole('searchbox')).toHaveValue('a b');
  await userEvent.keyboard('{Escape}');
  expect(screen.queryByRole('searchbox')).toBeNull();
  expect(openIds(hud)).toEqual(['gift', 'map']);
});

it('finds a red dot, and says why it is lit', async () => {
  const { hud } = renderHud(<Inspector defaultOpen />);
  hud.redDots.replace('menu', { mail: { 41: 2 }, shop: 1 });
  createSeenMarks(hud).dismiss('menu/shop', 'day');
  await userEvent.click(await screen.findByRole('button', { name: 'menu' }));
  expect(rowsOf('Why menu')()).toEqual([
    'menu/mail/41 lit: 2 Set by game code',
    'menu/shop seen at menu/shop: day Set by game code',
  ]);
  await userEvent.click(screen.getByRole('button', { name: 'menu' }));
  await userEvent.type(screen.getByRole('searchbox'), 'MAIL');
  expect(rowsOf('Red dots')()).toEqual(['menu/mail 2', 'menu/mail/41 2']);
});

it('opens Why directly under its row, and names the rule', async () => {
  const { hud, run } = renderHud(<Inspector defaultOpen />);
  await run(() => {
    hud.redDots.replace('bag', Object.fromEntries(Array.from({ length: 60 }, (_, slot) => [slot, 1])));
    getRedDotRules(hud.redDots).add('menu/mail', {
      name: 'unread',
      on: 'mail',
      check: () => ({ 41: 0, 42: 1 }),
    });
  });
  for (const path of ['menu', 'menu/mail/41']) {
    const row = await screen.findByRole('button', { name: path });
    await userEvent.click(row);
    const why = screen.getByRole('group', { name: `Why ${path}` });
    expect(why).toHaveTextContent('Rule "unread" at menu/mail, run by mail');
    const { top, bottom } = why.getBoundingClientRect();
    expect(Math.abs(top - row.getBoundingClientRect().bottom)).toBeLessThan(10);
    expect(bottom).toBeLessThan(innerHeight + 1);
  }
});

it('takes the keyboard from a modal on F6, and gives it back', async () => {
  const { hud, run, time } = renderHud(<Inspector />);
  const component = () => ['No', 'Yes'].map((label) => <button key={label}>{label}</button>);
  await run(() => void hud.windows.open(defineWindow({ id: 'ask', modal: true, component })));
  time.advance(1000);
  const focusAfter = async (keys) => {
    await userEvent.keyboard(keys);
    return document.activeElement.textContent;
  };
  expect(await focusAfter('{Tab}{F6}')).toBe('Visor');
  expect(await focusAfter('{Tab}')).toBe('Script per frame');
  expect(await focusAfter('{F6}')).toBe('Yes');
  expect(screen.getByRole('searchbox')).toBeVisible();

  await run(() => hud.toasts.show('Sold', { action: { label: 'Undo', onClick() {} } }));
  expect(await focusAfter('{F6}')).toBe('Undo');
  expect(await focusAfter('{F6}')).toBe('Visor');
  expect(await focusAfter('{Tab}{Escape}')).toBe('Yes');
  expect(screen.queryByRole('searchbox')).toBeNull();
  expect(openIds(hud)).toEqual(['ask']);
});

it('gives focus to a modal that has replaced the one it came from', async () => {
  const { hud, run } = renderHud(<Inspector />);
  const first = plainWindow('first', { modal: true });
  await run(() => void hud.windows.open(plainWindow('under', { modal: true })));
  await run(() => void hud.windows.open(first));
  await userEvent.keyboard('{F6}');
  await run(() => hud.windows.close(first));
  await userEvent.click(screen.getByRole('searchbox'));
  await userEvent.keyboard('{F6}');
  expect(screen.getByText('Close under')).toHaveFocus();
});

it('travels to just before each next reset, and back', async () => {
  const { hud } = renderHud(<Inspector defaultOpen />, { now: Date.UTC(2030, 0, 1, 12) });
  for (const day of [2, 3]) {
    await userEvent.click(screen.getByText('Next day'));
    expect(hud.clock.now()).toBe(Date.UTC(2030, 0, day) - 3000);
  }
  await userEvent.click(screen.getByText('Back to now'));
  await expect.poll(hud.clock.now).toBe(Date.UTC(2030, 0, 1, 12));
});

it('offers the way back after the panel was closed and opened', async () => {
  const { hud } = renderHud(<Inspector defaultOpen />, { now: Date.UTC(2030, 0, 1, 12) });
  await userEvent.click(screen.getByText('Next day'));
  await userEvent.click(screen.getByRole('button', { name: 'Visor' }));
  expect(screen.queryByText('Next day')).toBeNull();
  await userEvent.click(screen.getByRole('button', { name: 'Visor' }));
  await userEvent.click(await screen.findByText('Back to now'));
  expect([hud.clock.now(), hud.clock.isSynced()]).toEqual([Date.UTC(2030, 0, 1, 12), false]);
});

it('plots the frames that ran, and does not keep the loop awake', async () => {
  const { hud, time } = renderHud(<Inspector defaultOpen />);
  time.frame(3);
  expect(time.pending().frames).toBe(0);
  hud.runtime.frames.once(() => time.advance(2));
  hud.step();
  expect(await screen.findByRole('img', { name: /worst 2\.00 ms/ })).toBeVisible();
});

it('lists missing texts, and assets with their users', async () => {
  const localization = createLocalization({
    defaultLanguage: 'en',
    storage: createMemoryStorage(),
    onMissing() {},
  });
  const assets = createAssets({
    catalog: { sword: 'sword.png' },
    loaders: { image: { load: async () => ({}), size: () => 4000 } },
  });
  renderHud(<Inspector defaultOpen localization={localization} assets={assets} />);
  localization.t('shop.title');
  assets.acquire('sword', { user: 'bag' });
  await expect.poll(rowsOf('Missing texts')).toEqual(['shop.title text in en']);
  await expect.poll(rowsOf('Assets')).toEqual(['sword 4 kB, bag']);
});
