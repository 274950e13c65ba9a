import { OrthographicCamera, PerspectiveCamera, Vector3 } from 'three';
import { beforeEach, expect, it, vi } from 'vitest';
import { userEvent } from 'vitest/browser';
import { AssetsProvider, createAssets, defineWindow, enableNavigation } from 'visor-hud';
import { plugGamepad, readDrawn, renderHud } from 'visor-hud/testing';
import { Minimap } from 'visor-hud/world';
import { createMatrixView } from '../../../src/integrations/engines/matrix-view.ts';

const [RED, GREEN, BLUE, YELLOW] = ['255,0,0,255', '0,255,0,255', '0,0,255,255', '255,255,0,255'];
const CLEAR = '0,0,0,0';
const BOUNDS = { x: -500, y: -500, width: 1000, height: 1000 };

beforeEach(() => void Object.assign(globalThis, { IS_REACT_ACT_ENVIRONMENT: false }));

/** Red and green above blue and yellow. */
function quarters() {
  const context = Object.assign(document.createElement('canvas'), { width: 64, height: 64 }).getContext('2d');
  ['#f00', '#0f0', '#00f', '#ff0'].forEach((color, index) => {
    context.fillStyle = color;
    context.fillRect((index % 2) * 32, (index >> 1) * 32, 32, 32);
  });
  return context.canvas.toDataURL();
}

/** A minimap of 100 HUD pixels, so that one is 10 world units. */
function mount(props, options = {}) {
  const onError = vi.fn();
  const sheet = {
    src: quarters(),
    kind: 'atlas',
    data: { frames: { green: { frame: { x: 32, y: 0, w: 32, h: 32 } } } },
  };
  const assets = createAssets({ catalog: { map: quarters(), sheet } });
  const wrapper = ({ children }) => (
    <div style={{ position: 'fixed', left: 30, top: 20, width: 400, height: 200 }}>
      <AssetsProvider assets={assets}>{children}</AssetsProvider>
    </div>
  );
  const minimap = (more?) => (
    <Minimap
      bounds={BOUNDS}
      position={(it) => it}
      showView={false}
      style={{ width: 100, height: 100 }}
      aria-label="Map"
      {...props}
      {...more}
    />
  );
  const view = renderHud(minimap(), { wrapper, onError, ...options });
  const canvases = () => [...view.container.querySelectorAll('[data-hud-minimap] canvas')];

  function pixel(x, y) {
    view.time.advance(16);
    const { width, height } = canvases()[0];
    const copy = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
    for (const canvas of canvases())
      if (canvas.style.visibility === '' && canvas.width) copy.drawImage(canvas, 0, 0);
    return copy.getImageData(x, y, 1, 1).data.join();
  }
  function drawn(type) {
    view.time.advance(16);
    return readDrawn().filter((it) => it.type === type);
  }
  const update = (more) => view.rerender(minimap(more));
  return { ...view, assets, onError, canvases, pixel, drawn, update };
}

function attachCamera(hud, camera, isLeftHanded = false) {
  camera.updateMatrixWorld();
  const { near, far, matrixWorldInverse, projectionMatrix } = camera;
  const view = matrixWorldInverse.clone();
  // The same picture of a world whose z is mirrored.
  if (isLeftHanded) view.scale(new Vector3(1, 1, -1));
  const seen = createMatrixView().set3d({
    view: view.elements,
    projection: projectionMatrix.elements,
    near,
    far,
  });
  hud.internal.camera.attach(() => seen);
}

function lookingAt(camera, from, to) {
  camera.position.set(...from);
  camera.lookAt(...to);
  return camera;
}

const near = (point) =>
  Object.fromEntries(Object.entries(point).map(([axis, at]) => [axis, expect.closeTo(at, 1)]));

it('shows the picture around the centre, zoomed and turned, and lets go of it', async () => {
  const view = mount({ image: 'map' });
  const corners = () => [view.pixel(30, 30), view.pixel(70, 30), view.pixel(30, 70), view.pixel(70, 70)];
  await expect.poll(corners).toEqual([RED, GREEN, BLUE, YELLOW]);
  view.update({ center: { x: 0, y: 0 }, heading: Math.PI / 2, turning: true });
  expect(corners()).toEqual([GREEN, YELLOW, RED, BLUE]);
  expect(view.drawn('map-arrow')).toMatchObject([{ x: 50, y: 50, angle: 0 }]);
  view.update({ center: () => ({ x: 250, y: -250 }), zoom: () => 2 });
  expect(corners()).toEqual([GREEN, GREEN, GREEN, GREEN]);
  view.update({ center: { x: -250, y: 250 }, zoom: 2, north: '+y' });
  expect(corners()).toEqual([RED, RED, RED, RED]);
  view.update({ image: 'sheet#green' });
  await expect.poll(corners).toEqual([GREEN, GREEN, GREEN, GREEN]);
  view.unmount();
  expect(view.assets.list().flatMap(({ users }) => users)).toEqual([]);
});

it('draws dots in the colours of the theme as the list changes in place, with no WebGL', async () => {
  const getContext = vi.spyOn(HTMLCanvasElement.prototype, 'getContext');
  const items = new Set([{ x: 200, y: 0 }]);
  const view = mount({ items, dotSize: 8, color: (it) => it.color });
  view.container.style.setProperty('--hud-danger', '#f00');
  await expect.poll(() => view.pixel(70, 50)).toBe(RED);
  items.clear();
  items.add({ x: 0, y: -200, color: 'var(--hud-danger)' }).add({ x: 0, y: 200, color: '#00f' });
  expect([view.pixel(70, 50), view.pixel(50, 30), view.pixel(50, 70)]).toEqual([CLEAR, RED, BLUE]);
  view.container.style.setProperty('--hud-danger', '#0f0');
  await expect.poll(() => view.pixel(50, 30)).toBe(GREEN);
  expect(new Set(getContext.mock.calls.map(([kind]) => kind))).toEqual(new Set(['2d']));
  getContext.mockRestore();
});

it('draws icons over dots, and keeps on the rim those that ask for it', async () => {
  const boss = { x: 3000, y: 4000, isBoss: true };
  const items = [boss, { x: 240, y: 320 }, { x: 450, y: 450 }, { x: NaN, y: 0, isBoss: true }];
  const view = mount({
    items,
    icon: (it) => it.isBoss && 'sheet#green',
    iconSize: 20,
    clamp: (it) => it.isBoss,
  });
  await expect.poll(() => view.pixel(74, 82)).toBe(GREEN);
  expect(view.drawn('blip')).toMatchObject([
    { item: items[1], isClamped: false },
    { item: boss, icon: 'sheet#green', isClamped: true, ...near({ x: 74, y: 82 }) },
  ]);
  view.update({ shape: 'square' });
  expect(view.drawn('blip')).toMatchObject([{}, { x: 95, y: 95 }, near({ x: 80, y: 90 })]);
});

it('has a pixel for each of the screen under a scaled HUD, and reports a press in the world', async () => {
  const onPress = vi.fn();
  const props = { onPress, items: [{ x: 200, y: 0 }], color: '#00f', center: { x: 100, y: 0 } };
  const view = mount(props, { stack: { design: { width: 200, height: 100 } } });
  await expect.poll(() => view.pixel(120, 100)).toBe(BLUE);
  expect(view.canvases().map(({ width }) => width)).toEqual([200, 200]);
  const button = view.getByRole('button', { name: 'Map' });
  const { left, top } = button.getBoundingClientRect();
  button.dispatchEvent(
    new PointerEvent('pointerdown', {
      bubbles: true,
      pointerType: 'touch',
      clientX: left + 150,
      clientY: top + 50,
    }),
  );
  expect(onPress.mock.calls).toEqual([[near({ x: 350, y: -250 }), expect.any(PointerEvent)]]);
  await userEvent.click(button);
  expect(onPress).toHaveBeenCalledTimes(2);
  expect(button.ariaPressed).toBe('false');
});

it('is pressed by keys and by pad, with a cursor', async () => {
  const onPress = vi.fn();
  const view = mount({ onPress });
  enableNavigation(view.hud);
  view.time.advance(16);
  view.getByRole('button').focus();
  await userEvent.keyboard('{Enter}{ArrowRight}{Escape}{Enter}{ArrowUp}{ArrowLeft}{ArrowLeft}{Enter}');
  expect(onPress.mock.calls).toEqual([[near({ x: -100, y: -50 }), undefined]]);
  const pad = plugGamepad(view.hud);
  for (const button of ['A', ...Array(12).fill('Down'), 'A']) pad.tap(button);
  pad.unplug();
  expect(onPress).toHaveBeenLastCalledWith(near({ x: 0, y: 500 }), undefined);
});

it("outlines a 2D camera's view", () => {
  const view = mount({ showView: true, shape: 'square' });
  expect(view.drawn('map-view')).toMatchObject([near({ x: 70, y: 60, width: 40, height: 20 })]);
  expect(view.pixel(40, 60)).toBe(CLEAR);
  expect(view.pixel(70, 60)).not.toBe(CLEAR);
});

it.each([
  ['from above', lookingAt(new PerspectiveCamera(50, 2, 1, 5000), [50, 200, 100], [0, 0, 0]), false],
  [
    'without perspective',
    lookingAt(new OrthographicCamera(-200, 200, 100, -100), [300, 400, 300], [0, 0, 0]),
    false,
  ],
  ['that is left-handed', lookingAt(new PerspectiveCamera(50, 2, 1, 5000), [50, 200, 100], [0, 0, 0]), true],
])('shows the ground under a 3D camera %s', (_, camera, isLeftHanded) => {
  const view = mount({ showView: true, items: [{ x: 100, y: 7, z: isLeftHanded ? 200 : -200 }] });
  attachCamera(view.hud, camera, isLeftHanded);
  expect(view.drawn('blip')).toMatchObject([near({ x: 60, y: 30 })]);
  const [{ corners }] = view.drawn('map-view');
  const onScreen = corners.map(({ x, y }) => new Vector3(x * 10 - 500, 0, y * 10 - 500).project(camera));
  expect(onScreen.map(({ x, y }) => `${x.toFixed(3)} ${y.toFixed(3)}`).sort()).toEqual([
    '-1.000 -1.000',
    '-1.000 1.000',
    '1.000 -1.000',
    '1.000 1.000',
  ]);
});

it('opens the view to the rim for a camera that sees the horizon', () => {
  const view = mount({ showView: true });
  attachCamera(view.hud, lookingAt(new PerspectiveCamera(60, 1, 1, 5000), [0, 2, 0], [0, 2, -1]));
  const [{ y, height }] = view.drawn('map-view');
  expect(y - height / 2).toBeLessThan(0);
  expect(y + height / 2).toBeCloseTo(50 - 0.2 / Math.tan(Math.PI / 6));
});

it('reads nothing while a page covers it', async () => {
  const items = vi.fn(() => [{ x: 0, y: 0 }]);
  const view = mount({ items });
  const page = defineWindow({ id: 'page', fullscreen: true, component: () => <p>Page</p> });
  await view.run(() => view.hud.windows.open(page));
  await expect.poll(() => view.drawn('blip')).toEqual([]);
  items.mockClear();
  view.time.advance(100);
  expect(items).not.toHaveBeenCalled();
  await view.run(view.hud.windows.closeAll);
  await expect.poll(() => view.drawn('blip')).toHaveLength(1);
});

it('reports a failing item once and draws the others, and names a bad option', () => {
  const view = mount({
    items: [
      { x: 0, y: 0, color: 'reed' },
      { x: 9, y: 0 },
    ],
    color: (it) => it.color,
  });
  view.time.advance(100);
  expect(view.drawn('blip')).toHaveLength(1);
  expect(view.onError.mock.calls.map(([error]) => error.message)).toEqual([
    expect.stringContaining('"reed"'),
  ]);
  view.update({ bounds: { x: 0, y: 0, w: 10, h: 10 } });
  expect(view.onError.mock.lastCall[0].code).toBe('invalid-minimap');
});
