import { act } from '@testing-library/react';
import fc from 'fast-check';
import { createRef, StrictMode } from 'react';
import { expect, it, vi } from 'vitest';
import { AssetsProvider, createAssets, defineWindow } from 'visor-hud';
import { connectCanvas } from 'visor-hud/engines';
import { createLocalization, LocalizationProvider } from 'visor-hud/i18n';
import { createMemoryStorage, readDrawn, renderHud } from 'visor-hud/testing';
import { WorldMarkers } from 'visor-hud/world';

// In jsdom the HUD has the window's size, 1024 by 768.

const unit = (name, x = 100, y = 100, z = 0) => ({ name, x, y, z, hp: 1 });
const NAME = { text: (it) => it.name };
const texts = () => readDrawn().flatMap((it) => it.text ?? []);
const markers = (props) => <WorldMarkers position={(it) => it} parts={[NAME]} {...props} />;

function setUp(props, options?) {
  const view = renderHud(markers(props), { wrapper: StrictMode, ...options });
  view.time.frame();
  return view;
}

/** A camera that looks along z. */
function setUp3d(props) {
  const view = setUp(props);
  const canvas = Object.assign(document.createElement('canvas'), { width: 1024, height: 768 });
  act(() => void connectCanvas(view.hud, canvas, { project: ({ x, y, z }) => ({ x, y, depth: z }) }));
  view.time.frame();
  return view;
}

it.each([
  ['an array', (list) => list, [], 'push'],
  ['a Set', (list) => list, new Set(), 'add'],
  ['a getter', (list) => () => list, [], 'push'],
])('follows %s that changes in place', (_, pass, list, add) => {
  const { time } = setUp({ items: pass(list), parts: [{ ...NAME, y: -14 }, { bar: (it) => it.hp }] });
  const orc = unit('Orc');
  list[add](orc);
  list[add](unit('Far', 2000));
  time.frame();
  Object.assign(orc, { name: 'Chief', x: 200, hp: 7 });
  time.frame();
  expect(readDrawn()).toMatchObject([
    { type: 'text', text: 'Chief', x: 200, y: 86.5, item: orc },
    { type: 'bar', value: 1, x: 200, y: 100 },
  ]);
  expect(Object.keys(readDrawn()[0])).not.toContain('item');
});

it("keeps a bar's trail with its item when the list is reordered", () => {
  const items = [unit('A'), unit('B')];
  const { time } = setUp({ items, parts: [{ bar: (it) => it.hp }] });
  const trails = () => readDrawn().map(({ trail }) => trail);
  items[0].hp = 0.2;
  time.frame();
  items.reverse();
  time.advance(400);
  expect(trails()).toEqual([1, 1]);
  time.advance(250);
  expect(trails()).toEqual([1, expect.closeTo(0.3)]);
  time.advance(250);
  expect(trails()).toEqual([1, 0.2]);
});

it('draws near over far, in the order of the list at equal depths, and nothing behind the camera', () => {
  const items = [];
  const { time } = setUp3d({ items });
  fc.assert(
    fc.property(fc.array(fc.integer({ min: -20, max: 3000 }), { maxLength: 60, size: 'max' }), (depths) => {
      items.splice(0, Infinity, ...depths.map((z, index) => unit(`u${index}`, 100, 100, z / 8 + 0.01)));
      time.frame();
      const expected = items.filter(({ z }) => z > 0).sort((a, b) => b.z - a.z);
      expect(texts()).toEqual(expected.map(({ name }) => name));
    }),
    { seed: 18, numRuns: 30 },
  );
});

it('fades, shrinks and caps by distance', () => {
  const items = [300, 0, 150, 100].map((distance) => unit(`at ${distance}`, 512 + distance, 384));
  const range = { from: 100, to: 200 };
  const { rerender, time } = setUp({
    items,
    parts: [{ bar: () => 1, width: 38 }],
    fade: range,
    shrink: range,
  });
  expect(readDrawn().flatMap((it) => [it.opacity, it.width])).toEqual(
    [1, 40, 0.5, 30, 1, 40].map((it) => expect.closeTo(it)),
  );
  rerender(markers({ items, max: 2 }));
  time.frame();
  expect(texts()).toEqual(['at 0', 'at 100']);
});

it('clamps inside a margin for each side, with an arrow and the parts meant for that', () => {
  const margin = { top: 100, right: 24, bottom: 68 };
  const parts = [
    { ...NAME, when: 'onscreen' },
    { text: () => 'away', when: 'clamped' },
  ];
  setUp({
    items: [unit('In', 500, 400), unit('Up', 500, 50), unit('Right', 5000, 400)],
    offscreen: 'clamp',
    margin,
    parts,
  });
  const near = (value) => expect.closeTo(value, -0.5);
  expect(readDrawn()).toMatchObject([
    { text: 'In' },
    { text: 'away', x: near(500), y: near(100) },
    { type: 'arrow', angle: -Math.PI / 2, y: near(78) },
    { text: 'away', x: near(1000), y: near(400) },
    { type: 'arrow', angle: 0, x: near(1010) },
  ]);
});

it('finds the item on top at a point', () => {
  const [ref, items] = [createRef(), [unit('A', 100), unit('B', 130)]];
  setUp({ ref, items, parts: [{ bar: () => 1 }] });
  expect([80, 120, 160].map((x) => ref.current.itemAt(x, 100))).toEqual([...items, undefined]);
});

it("writes numbers in the player's language", async () => {
  const l10n = createLocalization({
    defaultLanguage: 'en',
    builtIn: { en: {}, de: {} },
    storage: createMemoryStorage(),
  });
  const wrapper = ({ children }) => (
    <LocalizationProvider localization={l10n}>{children}</LocalizationProvider>
  );
  const { run } = setUp({ items: [unit(1234.5), unit(0)] }, { wrapper });
  expect(texts()).toEqual(['1,235', '0']);
  await run(() => l10n.setLanguage('de'));
  expect(texts()).toEqual(['1.235', '0']);
});

it('holds the assets of its icons, and only so many that are off screen', () => {
  const assets = createAssets({ catalog: (key) => `${key}.png` });
  const wrapper = ({ children }) => <AssetsProvider assets={assets}>{children}</AssetsProvider>;
  const boss = unit('crown');
  const { time, unmount } = setUp({ items: [boss], parts: [{ icon: (it) => it.name }] }, { wrapper });
  expect(readDrawn()).toMatchObject([{ type: 'icon', icon: 'crown' }]);
  for (let index = 0; index < 200; index++) {
    boss.name = `portrait${index}`;
    time.frame();
  }
  expect(assets.list().length).toBeLessThan(70);
  unmount();
  expect(assets.list()).toEqual([]);
});

it('reports a function that throws once, and draws all else', () => {
  const onError = vi.fn();
  const items = [null, { x: 1, y: 1 }, unit('Orc')];
  const parts = [{ text: (it) => it.name.toUpperCase() }, { bar: () => 1 }];
  setUp({ items, position: ({ x, y }) => ({ x, y }), parts }, { onError }).time.frame(3);
  expect(readDrawn().map(({ type }) => type)).toEqual(['bar', 'text', 'bar']);
  expect(onError).toHaveBeenCalledTimes(2);
});

it.each([
  [{ items: new Map([[1, unit('A')]]) }, 'items'],
  [{ position: undefined }, 'position'],
  [{ parts: [{ text: 'Orc' }] }, 'parts[0]'],
  [{ parts: [{ bar: () => 1, width: -1 }] }, 'parts[0].width'],
  [{ parts: [{ text: () => ({}) }] }, 'text'],
  [{ fade: { from: 9, to: 1 } }, 'fade'],
])('names the mistake in %j', (props, name) => {
  vi.spyOn(console, 'error').mockImplementation(() => {});
  const onError = vi.fn();
  setUp({ items: [unit('A')], ...props }, { onError });
  const error = onError.mock.calls[0][0];
  expect(error.code === 'invalid-markers' ? error : error.cause).toMatchObject({
    code: 'invalid-markers',
    message: expect.stringContaining(name),
  });
  vi.restoreAllMocks();
});

it('sleeps while a page covers it', async () => {
  const position = vi.fn((it) => it);
  const { hud, run, time } = setUp({ items: [unit('A')], position });
  const page = defineWindow({ id: 'page', layer: 'page', fullscreen: true, component: () => null });
  await run(() => hud.windows.open(page));
  time.frame(3);
  position.mockClear();
  time.frame(3);
  expect([position.mock.calls.length, time.pending().frames, texts()]).toEqual([0, 0, []]);
  await run(() => hud.windows.closeAll());
  expect(texts()).toEqual(['A']);
});

it('starts the marker of a pooled object afresh when its key changes', () => {
  const orc = unit('Orc');
  const { time } = setUp({ items: [orc], getKey: (it) => it.name, parts: [{ bar: (it) => it.hp }] });
  orc.hp = 0.6;
  time.frame();
  expect(readDrawn()).toMatchObject([{ value: 0.6, trail: 1 }]);
  Object.assign(orc, { name: 'Imp', hp: 0.2 });
  time.frame();
  expect(readDrawn()).toMatchObject([{ value: 0.2, trail: 0.2 }]);
});

it.each([
  [-500, 120],
  [5000, 904],
])('keeps the whole of a long name at x = %i on screen when it clamps', (x, centre) => {
  setUp({ items: [unit('x'.repeat(30), x, 384)], offscreen: 'clamp', arrow: false });
  expect(readDrawn()).toMatchObject([{ x: expect.closeTo(centre), width: 240 }]);
});

it('reports each different error of a function, up to five', () => {
  const onError = vi.fn();
  const items = ['a', 'a', 'b', 'c', 'd', 'e', 'f'].map((name) => unit(name));
  const position = ({ name }) => {
    throw new Error(name);
  };
  setUp({ items, position }, { onError }).time.frame(2);
  expect(onError.mock.calls.map(([error]) => error.message).join('')).toBe('abcde');
});
