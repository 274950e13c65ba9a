import { screen } from '@testing-library/react';
import { OrthographicCamera, PerspectiveCamera } from 'three';
import { beforeEach, describe, expect, it, onTestFinished, vi } from 'vitest';
import { Anchor, defineWindow, UILayer, useStage, Viewport, WorldAnchor } from 'visor-hud';
import { connectCanvas, connectThree, worldToScreen } from 'visor-hud/engines';
import { renderHud } from 'visor-hud/testing';
import { find, plainWindow, run } from '../windows/support.tsx';

// Observers call back outside act().
beforeEach(() => void Object.assign(globalThis, { IS_REACT_ACT_ENVIRONMENT: false }));

const design = { width: 1920, height: 1080 };
const Square = ({ id }) => <div id={id} style={{ width: 120, height: 120 }} />;

function boxOf(target) {
  const { x, y, width, height } = (
    typeof target === 'string' ? document.getElementById(target) : target
  ).getBoundingClientRect();
  return [x, y, width, height].map((value) => Math.round(value) + 0);
}

function overCanvas(css, ui = null, stack = {}, options = {}) {
  const canvas = document.body.appendChild(
    Object.assign(document.createElement('canvas'), { width: 640, height: 360 }),
  );
  canvas.style.cssText = `position: absolute; left: 0; top: 0; ${css}`;
  onTestFinished(() => canvas.remove());
  return { canvas, ...renderHud(ui, { ...options, stack: { canvas, ...stack } }) };
}

describe('scaling', () => {
  it.each([
    [{ design }, 'width: 1280px; height: 720px', [1920, 1080, 2 / 3]],
    [{ design }, 'width: 960px; height: 720px', [1920, 1440, 0.5]],
    [{ design, match: 'height' }, 'width: 960px; height: 720px', [1440, 1080, 2 / 3]],
    [{ design, match: 'width' }, 'width: 960px; height: 270px', [1920, 540, 0.5]],
    [{ design, uiScale: 2 }, 'width: 960px; height: 540px', [960, 540, 1]],
    [{ design, minScale: 0.5 }, 'width: 480px; height: 270px', [960, 540, 0.5]],
    [{ design, minScale: 0.25, uiScale: 2 }, 'width: 960px; height: 540px', [960, 540, 1]],
    [{ design, minScale: 0.5, uiScale: 2 }, 'width: 480px; height: 270px', [480, 270, 1]],
    [{}, 'width: 800px; height: 600px', [800, 600, 1]],
  ])('with %j covers a canvas of %s', (stack, css, [width, height, scale]) => {
    const Metrics = () => <output>{JSON.stringify(useStage())}</output>;
    const { canvas } = overCanvas(css, <Metrics />, stack);
    expect(boxOf(find('root'))).toEqual(boxOf(canvas));
    expect(JSON.parse(screen.getByRole('status').textContent)).toMatchObject({ width, height, scale });
  });

  it('follows a canvas that is resized, or only moved', async () => {
    const { canvas } = overCanvas('width: 640px; height: 360px', null, { design });
    for (const change of [
      { width: '900px' },
      { left: '33px' },
      { top: '2px' },
      { left: '-50px' },
      { top: '70px' },
    ]) {
      Object.assign(canvas.style, change);
      await expect.poll(() => boxOf(find('root'))).toEqual(boxOf(canvas));
    }
  });

  it('covers only the picture of a canvas that object-fit letterboxes', () => {
    overCanvas('width: 640px; height: 640px; object-fit: contain');
    expect(boxOf(find('root'))).toEqual([0, 140, 640, 360]);
  });

  it('finds the canvas from an offset container in a right-to-left page', async () => {
    const wrapper = ({ children }) => (
      <div dir="rtl" style={{ position: 'relative', left: 200, top: 100, width: 50 }}>
        {children}
      </div>
    );
    overCanvas('left: 40px; width: 640px; height: 360px', null, { design }, { wrapper });
    expect(boxOf(find('root'))).toEqual([40, 0, 640, 360]);
  });

  it('covers the canvas from inside a wrapper that the page scales', async () => {
    const wrapper = ({ children }) => <div style={{ width: 900, transform: 'scale(0.4)' }}>{children}</div>;
    const { canvas } = overCanvas(
      'left: 40px; width: 960px; height: 540px',
      <Square id="square" />,
      { design },
      { wrapper },
    );
    expect([boxOf(find('root')), boxOf('square')[2]]).toEqual([boxOf(canvas), 60]);
    canvas.style.width = '480px';
    await expect.poll(() => [boxOf(find('root')), boxOf('square')[2]]).toEqual([boxOf(canvas), 30]);
  });

  it('scales to its container without a canvas', async () => {
    const wrapper = ({ children }) => (
      <div id="box" style={{ position: 'relative', width: 960, height: 540 }}>
        {children}
      </div>
    );
    renderHud(<Square id="square" />, { wrapper, stack: { design } });
    expect([boxOf(find('root')), boxOf('square')[2]]).toEqual([boxOf('box'), 60]);
    document.getElementById('box').style.width = '480px';
    await expect.poll(() => boxOf('square')[2]).toBe(30);
    expect(boxOf(find('root'))).toEqual(boxOf('box'));
  });

  it('scales windows and portals with the rest', async () => {
    const { hud } = overCanvas('left: 100px; width: 960px; height: 540px', null, { design });
    const component = () => (
      <UILayer layer="guide">
        <Square id="portal" />
      </UILayer>
    );
    await run(() => hud.windows.open(defineWindow({ id: 'tip', component })));
    expect(boxOf('portal')).toEqual([550, 240, 60, 60]);
  });

  it.each([{ uiScale: 0 }, { design: { width: 1920 } }, { match: 'cover' }])('refuses %j', (stack) => {
    vi.spyOn(console, 'error').mockImplementationOnce(() => {});
    expect(() => renderHud(null, { stack })).toThrow(expect.objectContaining({ code: 'invalid-option' }));
  });
});

describe('<Anchor>', () => {
  const anchored = (...points) =>
    points.map((at) => (
      <Anchor key={at} at={at} offset={[20, 40]}>
        <Square id={at} />
      </Anchor>
    ));

  it('sits at edges and corners', () => {
    overCanvas(
      'width: 960px; height: 540px',
      anchored('top-left', 'top', 'center', 'right', 'bottom-right'),
      { design },
    );
    expect(['top-left', 'top', 'center', 'right', 'bottom-right'].map((id) => boxOf(id).slice(0, 2))).toEqual(
      [
        [10, 20],
        [450, 20],
        [450, 240],
        [890, 240],
        [890, 460],
      ],
    );
  });

  it('keeps to the visible part of a canvas that its frame crops', () => {
    const frame = document.body.appendChild(document.createElement('div'));
    frame.style.cssText =
      'position: absolute; left: 0; top: 0; width: 900px; height: 400px; overflow: hidden';
    frame.innerHTML =
      '<canvas style="display: block; width: 960px; height: 540px; margin: -70px -30px"></canvas>';
    onTestFinished(() => frame.remove());
    renderHud(anchored('top-left', 'bottom-right'), {
      stack: { design, canvas: frame.querySelector('canvas') },
    });
    expect([boxOf('top-left'), boxOf('bottom-right')]).toEqual([
      [10, 20, 60, 60],
      [830, 320, 60, 60],
    ]);
  });

  it('keeps clear of the part of a notch that reaches the canvas', () => {
    const safeArea = { left: 44, top: 30 };
    overCanvas('top: 50px; left: 4px; width: 960px; height: 540px', anchored('top-left'), {
      design,
      safeArea,
    });
    expect(boxOf('top-left').slice(0, 2)).toEqual([44 + 10, 50 + 20]);
  });
});

describe('<WorldAnchor>', () => {
  function pin(props = {}) {
    const point = { x: 320, y: 180, z: 0 };
    const getPoint = vi.fn(() => point);
    const ui = (
      <WorldAnchor id="pin" pivot="center" point={getPoint} {...props}>
        <Square id="label" />
      </WorldAnchor>
    );
    const view = overCanvas('left: 100px; width: 960px; height: 540px', ui, { design });
    /** Moves the point, and gives the label's centre on the canvas in CSS pixels. */
    function moveTo(to) {
      Object.assign(point, to);
      view.time.frame();
      const [x, y, width, height] = boxOf('label');
      return width === 0 ? 'hidden' : [x + width / 2 - 100, y + height / 2];
    }
    return { ...view, getPoint, moveTo, element: document.getElementById('pin') };
  }

  it("follows a point in the canvas's pixels", () => {
    expect(pin().moveTo({ x: 64, y: 36 })).toEqual([96, 54]);
  });

  it.each([
    [{ width: 100, height: 100 }, { x: 25, y: 50 }, [240, 270]],
    ['ndc', { x: 0.5, y: 0.5 }, [720, 135]],
    ['ndc', { x: 0, y: 0, z: 1.2 }, 'hidden'],
  ])('in the space %j puts %j at %j', (space, point, expected) => {
    expect(pin({ space }).moveTo(point)).toEqual(expected);
  });

  it('stands on its point by default', () => {
    expect(pin({ pivot: undefined }).moveTo({})).toEqual([480, 270 - 30]);
  });

  it('hides off screen, past its margin, and for a point that is none', () => {
    const { moveTo, getPoint } = pin({ margin: 60 });
    expect([moveTo({ x: -10 }), moveTo({ x: -30 }), moveTo({ x: NaN }), moveTo({ x: 0 })]).toEqual([
      [-15, 270],
      'hidden',
      'hidden',
      [0, 270],
    ]);
    getPoint.mockReturnValue(undefined);
    expect(moveTo({})).toBe('hidden');
  });

  it('clamps to the edge on the line to its point, and says which way that is', () => {
    const { moveTo, element } = pin({ offscreen: 'clamp', margin: 60, space: 'ndc' });
    expect(moveTo({ x: 0, y: -5 })).toEqual([480, 510]);
    expect([element.dataset.state, element.style.getPropertyValue('--hud-angle')]).toEqual([
      'clamped',
      '1.571rad',
    ]);
    expect(moveTo({ x: 0.2, y: 0, z: 2 })).toEqual([30, 270]);
  });

  it('does not mirror a projected point that is nearer than the near plane', () => {
    expect(pin({ offscreen: 'clamp', margin: 60, space: 'ndc' }).moveTo({ x: 5, y: 0, z: -3 })).toEqual([
      930, 270,
    ]);
  });

  describe('with a camera', () => {
    // At x = 10, looking along -z with a field of view of 90 degrees.
    function placed(camera) {
      camera.translateX(10).updateMatrixWorld();
      return camera;
    }
    const perspective = placed(new PerspectiveCamera(90, 1, 1, 100));
    const flat = placed(new OrthographicCamera(-10, 10, 10, -10, 1, 100));

    function pinThrough(camera, props = {}) {
      const view = pin({ space: 'world', ...props });
      const renderer = { domElement: view.canvas, render() {}, dispose() {} };
      onTestFinished(connectThree(view.hud, { renderer, camera }));
      return view;
    }

    it.each([
      ['in view', perspective, [15, 5, -10], [720, 135], [720, 135]],
      ['off to the right', perspective, [60, 0, -10], 'hidden', [930, 270]],
      ['ahead, past the far plane', perspective, [510, 0, -1000], 'hidden', [720, 270]],
      ['to the right, past the far plane', perspective, [5000, 0, -1000], 'hidden', [930, 270]],
      ['behind on the right', perspective, [11, 0, 1000], 'hidden', [930, 270]],
      ['straight behind', perspective, [10, 0, 5], 'hidden', [480, 510]],
      ['exactly to the left', perspective, [0, 0, 0], 'hidden', [30, 270]],
      ['past the far plane of an orthographic one', flat, [60, 0, -1000], 'hidden', [930, 270]],
    ])('places a point %s', (_where, camera, [x, y, z], whenHiding, whenClamping) => {
      const hiding = pinThrough(camera);
      expect(hiding.moveTo({ x, y, z })).toEqual(whenHiding);
      hiding.unmount();
      expect(pinThrough(camera, { offscreen: 'clamp', margin: 60 }).moveTo({ x, y, z })).toEqual(
        whenClamping,
      );
    });

    it('hides while the game has no camera', () => {
      expect(pinThrough(() => undefined, { offscreen: 'clamp' }).moveTo({})).toBe('hidden');
    });

    it("takes the canvas's pixels for the world while no engine is connected", () => {
      expect(pin({ space: 'world' }).moveTo({ x: 64, y: 36 })).toEqual([96, 54]);
    });

    it('takes the camera of any other engine as a function', () => {
      const { hud, canvas, moveTo } = pin({ space: 'world', offscreen: 'clamp', margin: 60 });
      const project = ({ x, y, z }) => (z === 0 ? undefined : { x: 320 + x / z, y: 180 + y / z, depth: z });
      const disconnect = connectCanvas(hud, canvas, { project });
      expect(moveTo({ x: 200, y: 0, z: 2 })).toEqual([630, 270]);
      expect(moveTo({ z: -2 })).toEqual([930, 270]);
      expect(moveTo({ z: 0 })).toBe('hidden');
      disconnect();
      expect(moveTo({ y: 100 })).toEqual([300, 150]);
    });

    it('tells where a point is in the window', () => {
      const { hud } = pinThrough(perspective);
      expect(worldToScreen(hud, { x: 15, y: 5, z: -10 })).toEqual({
        x: expect.closeTo(820),
        y: expect.closeTo(135),
      });
      expect(worldToScreen(hud, { x: 15, y: 5, z: 10 })).toBeUndefined();
    });
  });

  it('writes nothing for a point that stands still, and reads nothing while covered', async () => {
    const { hud, moveTo, element, getPoint } = pin();
    moveTo({});
    const writes = new MutationObserver(() => {});
    writes.observe(element, { attributes: true });
    moveTo({});
    expect(writes.takeRecords()).toEqual([]);
    await run(() => hud.windows.open(plainWindow('map', { fullscreen: true })));
    getPoint.mockClear();
    moveTo({});
    expect(getPoint).not.toHaveBeenCalled();
  });
});

describe('<Viewport>', () => {
  async function openPreview() {
    const onRectChange = vi.fn();
    const view = overCanvas(
      'width: 960px; height: 540px',
      <button style={{ width: 1920, height: 1080 }}>Main</button>,
      { design },
    );
    const component = () => (
      <div id="sheet" style={{ padding: 300 }}>
        <Viewport passInput onRectChange={onRectChange} style={{ width: 300, height: 300 }} />
      </div>
    );
    await run(() => view.hud.windows.open(defineWindow({ id: 'preview', modal: true, component })));
    return { ...view, onRectChange, atCentre: () => document.elementFromPoint(480, 270) };
  }

  it("reports its rectangle in the canvas's pixels, as it moves and when it goes", async () => {
    const { hud, onRectChange } = await openPreview();
    const rect = { x: 270, y: 130, width: 100, height: 100 };
    expect(onRectChange).toHaveBeenCalledExactlyOnceWith(rect, rect);
    document.getElementById('sheet').style.translate = '90px 0';
    await expect.poll(() => onRectChange.mock.lastCall[0].x).toBe(300);
    await run(hud.windows.back);
    expect(onRectChange).toHaveBeenLastCalledWith(undefined);
  });

  it('stays open where two holes overlap', async () => {
    const { hud, canvas, atCentre } = await openPreview();
    const component = () => <Viewport passInput style={{ width: 200, height: 400 }} />;
    await run(() => hud.windows.open(defineWindow({ id: 'second', modal: true, component })));
    expect(atCentre()).toBe(canvas);
  });

  it('is cropped by the area that scrolls it', async () => {
    const onRectChange = vi.fn();
    const ui = (
      <div id="area" style={{ marginTop: 90, height: 150, borderTop: '10px solid', overflow: 'auto' }}>
        <Viewport onRectChange={onRectChange} style={{ width: 100, height: 100, marginBottom: 500 }} />
      </div>
    );
    overCanvas('width: 640px; height: 360px', ui);
    const area = document.getElementById('area');
    const rect = (y, height) => ({ x: 0, y, width: 100, height });

    area.scrollTop = 40;
    await expect.poll(() => onRectChange.mock.lastCall).toEqual([rect(100, 60), rect(60, 100)]);
    expect(boxOf(find('viewport-floor'))).toEqual([0, 100, 100, 60]);
    area.style.height = '20px';
    await expect.poll(() => onRectChange.mock.lastCall).toEqual([rect(100, 20), rect(60, 100)]);
    area.scrollTop = 200;
    await expect.poll(() => onRectChange.mock.lastCall).toEqual([undefined]);
    expect(find('main').style.clipPath).toBe('');
  });

  it('cuts through all that is beneath it and nothing above', async () => {
    const { hud, canvas, atCentre } = await openPreview();
    await run(() => hud.windows.open(plainWindow('under', { layer: 'page' })));
    expect(atCentre()).toBe(canvas);
    await run(() => hud.windows.open(defineWindow({ id: 'over', modal: true, component: () => null })));
    expect(atCentre()).toBe(find('backdrop'));
    await run(hud.windows.back);
    expect(atCentre()).toBe(canvas);
    await run(hud.windows.closeAll);
    expect(atCentre()).toBe(screen.getByText('Main'));
  });
});

it.each([
  ['ltr', 10, 510],
  ['rtl', 510, 10],
])('anchors at the start and the end, %s', (dir, start, end) => {
  overCanvas(
    'width: 640px; height: 360px',
    <div dir={dir}>
      <Anchor at="top-start" offset={10}>
        <Square id="start" />
      </Anchor>
      <Anchor at="end" offset={10}>
        <Square id="end" />
      </Anchor>
    </div>,
  );
  expect([boxOf('start'), boxOf('end')]).toEqual([
    [start, 10, 120, 120],
    [end, 120, 120, 120],
  ]);
});
