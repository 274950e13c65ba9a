import { createRef } from 'react';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { AssetsProvider, createAssets, Viewport, WorldAnchor } from 'visor-hud';
import { readDrawn, renderHud } from 'visor-hud/testing';
import { CombatTextLayer, createCombatText, WorldMarkers } from 'visor-hud/world';
import { colorsAt } from '../../support/colors-at.ts';

const [RED, GREEN, BLUE, CLEAR] = [
  [255, 0, 0, 255],
  [0, 255, 0, 255],
  [0, 0, 255, 255],
  [0, 0, 0, 0],
];
const NAME = { text: (it) => it.name };
const unit = (name, x = 100, y = 50) => ({ name, x, y, hp: 1 });
const markers = (items, parts, props?) => (
  <WorldMarkers items={items} position={(it) => it} parts={parts} {...props} />
);
const hostOf = (view) => view.container.querySelector('[data-hud-canvas]');

/** A HUD of 200 by 100 screen pixels, off the page's corner. */
function mount(painter, ui, { assets = createAssets({ catalog: {} }), ...options } = {}) {
  const box = { position: 'fixed', left: 30, top: 20, width: 200, height: 100 };
  const wrapper = ({ children }) => (
    <div data-hud-painter={painter} style={box}>
      <AssetsProvider assets={assets}>{children}</AssetsProvider>
    </div>
  );
  const view = renderHud(ui, { wrapper, ...options });
  const copy = new OffscreenCanvas(200, 100).getContext('2d', { willReadFrequently: true });

  /** Draws a frame, and returns its pixels. WebGL has them only until the page is painted, so this forces a repaint. */
  function shoot() {
    const before = hostOf(view).firstChild;
    if (before) before.width = 1;
    view.time.advance(0);
    copy.clearRect(0, 0, 200, 100);
    if (hostOf(view).firstChild) copy.drawImage(hostOf(view).firstChild, 0, 0);
    return copy.getImageData(0, 0, 200, 100).data;
  }
  return {
    ...view,
    shoot,
    pixel: (x, y) => Array.from(new Uint8Array(shoot().buffer, (y * 200 + x) * 4, 4)),
  };
}

/** The greatest difference in any channel, as seen on black. */
function difference(first, second) {
  const seen = (data, at) => (at % 4 === 3 ? data[at] : (data[at] * data[at | 3]) / 255);
  return first.reduce((most, _, at) => Math.max(most, Math.abs(seen(first, at) - seen(second, at))), 0);
}

function addCss(css) {
  const sheet = document.head.appendChild(
    Object.assign(document.createElement('style'), { textContent: css }),
  );
  onTestFinished(() => sheet.remove());
}

it('takes the 2D painter where there is no GPU, on one canvas under the widgets', () => {
  const combatText = createCombatText();
  const view = mount(
    undefined,
    <>
      {markers([unit('Orc')], [NAME])}
      <CombatTextLayer combatText={combatText} />
    </>,
  );
  view.shoot();
  const gl = new OffscreenCanvas(1, 1).getContext('webgl2');
  const renderer = gl.getParameter(gl.getExtension('WEBGL_debug_renderer_info').UNMASKED_RENDERER_WEBGL);
  expect(hostOf(view).dataset.hudCanvas).toBe(/SwiftShader/.test(renderer) ? '2d' : 'webgl');
  expect(view.container.querySelectorAll('canvas')).toHaveLength(1);
  expect(hostOf(view).nextSibling).toHaveAttribute('data-hud-content');
  expect(document.elementFromPoint(130, 70).tagName).not.toBe('CANVAS');
});

describe.each(['2d', 'webgl'])('the %s painter', (painter) => {
  it.each([
    ['Goblin Jäger', 'ltr', 1],
    ['محارب الصحراء!', 'rtl', 2],
    ['龙 🐉', 'ltr', 3],
  ])('draws %s as the browser does, sharp at any scale', (name, direction, uiScale) => {
    addCss('.name { font: 12px sans-serif; color: #f00; -webkit-text-stroke: 2px #00f }');
    const view = mount(painter, markers([unit(name)], [{ ...NAME, className: 'name' }]), {
      stack: { uiScale },
    });
    const expected = new OffscreenCanvas(200, 100).getContext('2d', { willReadFrequently: true });
    const font = { font: `${12 * uiScale}px sans-serif`, direction, textAlign: 'left' };
    Object.assign(expected, font, {
      fillStyle: '#f00',
      strokeStyle: '#00f',
      lineWidth: 2 * uiScale,
      lineJoin: 'round',
    });
    const place = [100 - (Math.round(expected.measureText(name).width) >> 1), 50 + Math.round(4.2 * uiScale)];
    expected.strokeText(name, ...place);
    expected.fillText(name, ...place);
    expect(difference(view.shoot(), expected.getImageData(0, 0, 200, 100).data)).toBeLessThan(4);
    expect(hostOf(view).dataset.hudCanvas).toBe(painter);
  });

  it("draws a bar's fill, trail and track in the theme's colours, and follows the theme and direction", async () => {
    addCss(':root { --hud-danger: #f00; --hud-text: #0f0; --hud-surface-sunken: #00f }');
    const orc = { ...unit(''), hp: 0.6 };
    const { pixel, shoot, container } = mount(
      painter,
      markers([orc], [{ bar: (it) => it.hp, width: 100, color: 'var(--hud-danger)' }]),
    );
    const row = () => [45, 79, 80, 109, 110, 140].map((x) => pixel(x, 50));
    shoot();
    orc.hp = 0.3;
    expect(row()).toEqual([CLEAR, RED, GREEN, GREEN, BLUE, BLUE]);
    container.dir = 'rtl';
    await expect.poll(row).toEqual([CLEAR, BLUE, BLUE, GREEN, GREEN, RED]);
    addCss(':root { --hud-danger: #0f0 }');
    await expect.poll(() => pixel(140, 50)).toEqual(GREEN);
  });

  it('leaves the hole of a Viewport empty', async () => {
    const view = mount(
      painter,
      <>
        {markers([unit('')], [{ bar: () => 1, width: 160, height: 40, color: '#f00' }])}
        <Viewport style={{ width: 100, height: 100 }} />
      </>,
    );
    view.time.frame(2);
    const points = [0.25, 0.75].map((x) => [x, 0.5]);
    expect(await colorsAt(view.container.firstChild, points)).toEqual(['255,255,255', '255,0,0']);
  });

  it('draws a turned frame of an atlas upright', async () => {
    const sheet = Object.assign(document.createElement('canvas'), { width: 40, height: 20 }).getContext('2d');
    ['#0f0', '#0f0', '#00f', '#f00'].forEach((color, index) =>
      Object.assign(sheet, { fillStyle: color }).fillRect(index * 10, 0, 10, 20),
    );
    const data = { frames: { flag: { frame: { x: 20, y: 0, w: 20, h: 20 }, rotated: true } } };
    const assets = createAssets({
      catalog: { sheet: { src: sheet.canvas.toDataURL(), kind: 'atlas', data } },
    });
    const { pixel } = mount(painter, markers([unit('')], [{ icon: () => 'sheet#flag' }]), { assets });
    await expect.poll(() => [38, 45, 55].map((y) => pixel(100, y))).toEqual([CLEAR, RED, BLUE]);
  });

  it('draws a name right after the atlas has grown and evicted', () => {
    const items = [unit('First')];
    const { shoot, time } = mount(painter, markers(items, [{ ...NAME, size: 60 }]));
    const first = shoot();
    for (let frame = 0; frame < 4; frame++) {
      items.splice(1, Infinity, ...Array.from({ length: 60 }, (_, index) => unit(`Unit ${frame} ${index}`)));
      time.frame();
    }
    items.length = 1;
    expect(difference(shoot(), first)).toBe(0);
    time.frame(3);
    items[0].name = 'Other';
    expect(difference(shoot(), first)).toBeGreaterThan(200);
  });
});

it.each([3, 40])('paints %d overlapping, fading and cropped markers alike with both painters', (count) => {
  const names = ['Orc', -1280, '龙 🐉'];
  const items = Array.from({ length: count }, (_, index) =>
    unit(names[index % 3], (index * 47) % 215, (index * 29) % 105),
  );
  const ui = markers(items, [{ ...NAME, y: -9 }, { bar: (it) => it.x / 200 }], {
    fade: { from: 60, to: 160 },
  });
  const [flat, webgl] = ['2d', 'webgl'].map((painter) => mount(painter, ui).shoot());
  expect(flat.filter(Boolean).length).toBeGreaterThan(2000);
  expect(difference(flat, webgl)).toBeLessThan(8);
});

it('paints alike with both painters when a frame brings many new names of several sizes', () => {
  const items = Array.from({ length: 120 }, (_, index) =>
    unit(`Orc ${index}`, (index * 47) % 200, (index * 29) % 100),
  );
  const everyThird = (rest) => (it) => items.indexOf(it) % 3 === rest && it.name;
  const ui = markers(
    items,
    [8, 20, 12].map((size, rest) => ({ text: everyThird(rest), size })),
  );
  const [flat, webgl] = ['2d', 'webgl'].map((painter) => mount(painter, ui).shoot());
  expect(flat.filter(Boolean).length).toBeGreaterThan(20_000);
  expect(difference(flat, webgl)).toBeLessThan(8);
});

it('goes on in 2D once an icon from another origin has tainted the atlas', async () => {
  const src = Object.assign(document.createElement('canvas'), { width: 8, height: 8 }).toDataURL();
  const assets = createAssets({ catalog: { flag: { src, kind: 'image' } } });
  const refuse = vi.spyOn(CanvasRenderingContext2D.prototype, 'getImageData').mockImplementation(() => {
    throw new DOMException('The canvas has been tainted by cross-origin data.', 'SecurityError');
  });
  onTestFinished(() => refuse.mockRestore());
  const view = mount('webgl', markers([unit('')], [{ icon: () => 'flag' }]), { assets });
  await expect.poll(() => (view.time.frame(), hostOf(view).dataset.hudCanvas)).toBe('2d');
  expect(refuse).toHaveBeenCalled();
  expect(readDrawn()).toMatchObject([{ type: 'icon' }]);
});

it('goes on in 2D while its context is lost, and returns to WebGL', async () => {
  const view = mount('webgl', markers([unit('Orc')], [NAME]));
  const first = view.shoot();
  const context = hostOf(view).firstChild.getContext('webgl2').getExtension('WEBGL_lose_context');
  const state = () => [difference(view.shoot(), first) < 4, hostOf(view).dataset.hudCanvas];
  context.loseContext();
  await expect.poll(state).toEqual([true, '2d']);
  context.restoreContext();
  await expect.poll(state).toEqual([true, 'webgl']);
});

it('returns to WebGL if its context is lost and restored between two frames', async () => {
  const view = mount('webgl', markers([unit('Orc')], [NAME]));
  view.shoot();
  const canvas = hostOf(view).firstChild;
  const context = canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
  const after = (type) => new Promise((resolve) => canvas.addEventListener(type, () => setTimeout(resolve)));
  context.loseContext();
  await after('webglcontextlost');
  context.restoreContext();
  await after('webglcontextlost');
  view.shoot();
  expect(hostOf(view).dataset.hudCanvas).toBe('webgl');
});

it('takes up a font that is added late', async () => {
  addCss('.name { font-family: Late, serif; font-weight: 400 }');
  const { shoot } = mount('2d', markers([unit('iiiiiiii')], [{ ...NAME, className: 'name' }]));
  const width = () => (shoot(), readDrawn()[0].width);
  const before = width();
  const monospace = ['DejaVu Sans Mono', 'Liberation Mono', 'Courier New'].map((name) => `local("${name}")`);
  // Only the letter itself, so that no element changes size.
  const font = await new FontFace('Late', monospace.join(), { unicodeRange: 'U+69' }).load();
  document.fonts.add(font);
  onTestFinished(() => document.fonts.delete(font));
  await expect.poll(width, { interval: 5 }).toBeGreaterThan(before * 1.5);
});

it('makes few styles of a computed gradient', () => {
  const items = Array.from({ length: 500 }, (_, index) => unit(`hsl(${index / 5} 100% 50%)`));
  mount('2d', markers(items, [{ bar: () => 1, color: (it) => it.name }])).shoot();
  expect(document.querySelectorAll('[data-hud-marker-bar]').length).toBeLessThan(100);
  expect(readDrawn().at(-1).color).toBe('rgb(85, 255, 0)');
});

it('reads no style and no layout in a steady frame', () => {
  const [orc, combatText] = [unit('Orc'), createCombatText()];
  const ui = (
    <>
      {markers([orc], [NAME, { bar: (it) => it.hp }])}
      <CombatTextLayer combatText={combatText} />
    </>
  );
  const { time } = mount('2d', ui);
  function play() {
    Object.assign(orc, { x: orc.x + 1, hp: orc.hp - 0.01 });
    combatText.show(11, { world: orc });
    combatText.show(11, orc);
    time.frame();
  }
  play();
  const reads = [
    vi.spyOn(window, 'getComputedStyle'),
    vi.spyOn(Element.prototype, 'getBoundingClientRect'),
    vi.spyOn(CanvasRenderingContext2D.prototype, 'measureText'),
  ];
  onTestFinished(() => vi.restoreAllMocks());
  for (let frame = 0; frame < 5; frame++) play();
  expect(reads.map((read) => read.mock.calls.length)).toEqual([0, 0, 0]);
});

it('takes screen points for picking and for combat text in a scaled HUD, styled by kind', () => {
  addCss("[data-hud-combat-text][data-kind='poison'] { color: #0f0 }");
  const [ref, orc, combatText] = [createRef(), unit('', 60, 20), createCombatText({ effect: { fade: 0 } })];
  const ui = (
    <>
      {markers([orc], [{ bar: () => 1 }], { ref })}
      <CombatTextLayer combatText={combatText} />
    </>
  );
  const { pixel } = mount('2d', ui, { stack: { uiScale: 2 } });
  combatText.show('█', { x: 180, y: 90 }, { kind: 'poison' });
  expect(pixel(150, 70)).toEqual(GREEN);
  expect([135, 145].map((x) => ref.current.itemAt(x, 40))).toEqual([orc, undefined]);
});

it('places combat text right after the HUD has moved in the middle of a fight', async () => {
  const combatText = createCombatText({ max: 1, spread: 0, effect: { fade: 0 } });
  const { container, shoot } = mount('2d', <CombatTextLayer combatText={combatText} />);
  const shownAt = () => (combatText.show(1, { x: 130, y: 70 }), shoot(), readDrawn()[0].x);
  expect(shownAt()).toBe(100);
  container.firstChild.style.left = '50px';
  await expect.poll(shownAt).toBe(80);
});

it('gives a WorldAnchor a margin for each side', () => {
  const point = { x: 900, y: 60 };
  const anchor = <WorldAnchor point={() => point} offscreen="clamp" margin={{ top: 20, right: 50 }} />;
  const { time, container } = mount('2d', anchor);
  const transform = () => (time.frame(), container.querySelector('[data-hud-world-anchor]').style.transform);
  expect(transform()).toBe('translate(150px, 60px)');
  Object.assign(point, { x: 75, y: 5 });
  expect(transform()).toBe('translate(75px, 20px)');
});
