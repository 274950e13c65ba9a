import { act } from '@testing-library/react';
import { StrictMode } from 'react';
import { expect, it } from 'vitest';
import { defineWindow } from 'visor-hud';
import { connectCanvas } from 'visor-hud/engines';
import { CombatTextLayer, createCombatText } from 'visor-hud/motion';
import { readDrawn, renderHud } from 'visor-hud/testing';

const at = { x: 100, y: 100 };
const badOption = expect.objectContaining({ code: 'invalid-effect-option' });

function setUp(options?, wrapper = StrictMode) {
  const combatText = createCombatText(options);
  const view = renderHud(<CombatTextLayer combatText={combatText} />, { wrapper });
  const after = (milliseconds = 0) => (view.time.advance(milliseconds), readDrawn());
  return { ...view, combatText, after, texts: () => after().map(({ text }) => text) };
}

it('rises, fades, and then lets the loop sleep', () => {
  const { combatText, after, time } = setUp();
  combatText.show(1234, at);
  expect(after()).toMatchObject([{ text: '1,234', kind: 'damage', x: 100, y: 100, opacity: 1 }]);
  expect(after(550)).toMatchObject([{ opacity: 1 }]);
  expect(after(349)).toMatchObject([{ x: 100, y: 44, opacity: 0 }]);
  expect([after(1), time.pending().frames]).toEqual([[], 0]);
});

const LINEAR = { duration: 1, ease: 'linear' };

it.each([
  [{ move: { x: 40 }, ...LINEAR }, { x: 120 }],
  [
    { x: ['0%', '100%'], y: [0, '2em'], ...LINEAR },
    { x: 108, y: 116 },
  ],
  [{ scale: { x: [1, 5] }, ...LINEAR }, { width: 48 }],
  [{ rotateY: 120, ...LINEAR }, { width: expect.closeTo(8) }],
  [
    [
      { fade: 0.4, duration: 0.2 },
      { fade: 0, delay: 0.5 },
    ],
    { opacity: 0.4 },
  ],
  [{ move: { y: [0, 10] }, duration: 0.4, ease: 'linear', yoyo: true }, { y: 107.5 }],
  [{ color: ['#ff0000', '#0000ff'], ...LINEAR }, { color: 'rgb(180, 0, 180)' }],
])("plays a kind's effect %j", (effect, halfASecondIn) => {
  const { combatText, after } = setUp({ effects: { miss: effect } });
  combatText.show('ab', at, { kind: 'miss' });
  expect(after(500)).toMatchObject([halfASecondIn]);
});

it('only fades with reduced motion', () => {
  const { combatText, after } = setUp({}, ({ children }) => <div data-hud-reduced-motion="">{children}</div>);
  combatText.show(1, at);
  expect(after()).toMatchObject([{ y: 44, opacity: 1 }]);
  expect(after(899)).toMatchObject([{ y: 44, opacity: 0 }]);
});

it('rounds numbers, and leaves strings as they are', () => {
  const { combatText, texts } = setUp();
  for (const text of [1234.3456789, 2.54, 0.1 + 0.2, -0, 12n, '<b>1234.56</b>']) combatText.show(text, at);
  expect(texts()).toEqual(['1,234', '2.5', '0.3', '0', '12', '<b>1234.56</b>']);
});

it('scatters texts that share a point, replaces the oldest when full, and clears', async () => {
  const { combatText, after, texts, hud, run } = setUp({ max: 3 });
  for (let hit = 1; hit <= 1000; hit++) combatText.show(hit, at);
  expect(texts()).toEqual(['998', '999', '1,000']);
  expect(new Set(after().map(({ x }) => x)).size).toBe(3);
  combatText.clear();
  expect(texts()).toEqual([]);
  combatText.show(1, at);
  await run(() => hud.reset());
  expect(texts()).toEqual([]);
});

it('adds up rapid hits of one kind on one target', () => {
  const { combatText, after, texts } = setUp();
  const hit = (value, target, kind?) => combatText.show(value, at, { target, kind });
  hit(10, 0);
  after(200);
  for (const args of [[5, 0], [7, 1], [9, 0, 'crit'], ['Miss', 0], [3], [3]]) hit(...args);
  expect(texts()).toEqual(['15', '7', '9', 'Miss', '3', '3']);
  after(100);
  hit(1, 0);
  expect(texts()).toEqual(['15', '7', '9', 'Miss', '3', '3', '1']);
});

it('shows a hit whose total has been replaced by newer texts', () => {
  const { combatText, texts } = setUp({ max: 1 });
  for (const target of ['a', 'b', 'a']) {
    combatText.show(4, { world: at }, { target, kind: target });
    texts();
  }
  expect([texts(), readDrawn()[0].kind]).toEqual([['4'], 'a']);
});

it('stays at a copy of its place in the world as the camera moves', () => {
  const { combatText, after, hud } = setUp({ effect: { fade: 0 } });
  const camera = { x: 0, depth: 1 };
  const project = ({ x, y }) => ({ x: x - camera.x, y, depth: camera.depth });
  act(() => void connectCanvas(hud, document.createElement('canvas'), { project }));
  const world = { x: 50, y: 60 };
  combatText.show(1, { world });
  const [{ x }] = after();
  world.x = 0;
  camera.x = 25;
  expect(after()[0].x).toBeCloseTo(x / 2);
  camera.depth = -1;
  expect(after()).toEqual([]);
});

it('saves nothing up while it is covered, and lets a page draw it instead', async () => {
  const { combatText, hud, run, texts } = setUp();
  const component = () => <CombatTextLayer combatText={combatText} />;
  combatText.show('Before', at);
  await run(() => hud.windows.open(defineWindow({ id: 'page', layer: 'page', fullscreen: true, component })));
  await run(() => combatText.show('Inside', at));
  expect(texts()).toEqual(['Inside']);
  expect(readDrawn(document.querySelector('[data-hud-window]'))).toHaveLength(1);
  await run(() => hud.windows.closeAll());
  await run(() => combatText.show('After', at));
  expect(texts()).toEqual(['After']);
});

it('drops a text with no layer, and refuses bad input', () => {
  createCombatText().show(1, at);
  expect(readDrawn()).toEqual([]);
  expect(() => createCombatText().show(1, { x: 0, y: undefined })).toThrow(badOption);
  expect(() => createCombatText().show(1, { world: { x: NaN, y: 0 } })).toThrow(badOption);
  expect(() => createCombatText({ max: 0 })).toThrow(badOption);
  expect(() => createCombatText({ mergeTime: -1 })).toThrow(badOption);
});

it('counts only the texts on screen towards max', () => {
  const { combatText, texts } = setUp({ max: 2 });
  combatText.show('seen', { world: at });
  for (let hit = 0; hit < 10; hit++) combatText.show(hit, { world: { x: -5000, y: 0 } });
  expect(texts()).toEqual(['seen']);
});

it('adds no NaN to a sum', () => {
  const { combatText, texts } = setUp();
  for (const amount of [10, NaN, 5]) combatText.show(amount, at, { target: 'orc' });
  expect(texts()).toEqual(['15', expect.any(String)]);
});
