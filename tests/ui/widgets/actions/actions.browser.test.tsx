import { screen } from '@testing-library/react';
import { beforeEach, describe, expect, it, onTestFinished } from 'vitest';
import { cdp, userEvent } from 'vitest/browser';
import {
  ActionButton,
  Anchor,
  BindingField,
  createHotkeys,
  createLiveValue,
  Joystick,
  Panel,
  RadialMenu,
} from 'visor-hud';
import { renderHud } from 'visor-hud/testing';
import 'visor-hud/styles.css';

// Real input arrives outside act().
beforeEach(() => void Object.assign(globalThis, { IS_REACT_ACT_ENVIRONMENT: false }));

/** A point of an element, in radii from its centre, as the browser's window has it. */
function pointOf(element, across = 0, down = 0) {
  const frame = window.frameElement.getBoundingClientRect();
  const zoom = frame.width / innerWidth;
  const { x, y, width, height } = element.getBoundingClientRect();
  return {
    x: frame.x + (x + (width * (1 + across)) / 2) * zoom,
    y: frame.y + (y + (height * (1 + down)) / 2) * zoom,
  };
}

const nextFrame = () => new Promise(requestAnimationFrame);
const touch = (type, ...touchPoints) =>
  cdp()
    .send('Input.dispatchTouchEvent', { type: `touch${type}`, touchPoints })
    .then(nextFrame);
const mouse = (type, point, button = 'left', clickCount = 1) =>
  cdp()
    .send('Input.dispatchMouseEvent', { type: `mouse${type}`, ...point, button, clickCount })
    .then(nextFrame);
async function click(...press) {
  await mouse('Pressed', ...press);
  await mouse('Released', ...press);
}

function addCanvas() {
  const canvas = document.body.appendChild(document.createElement('canvas'));
  canvas.style.cssText = 'position:fixed;top:30%;left:30%';
  onTestFinished(() => canvas.remove());
  return canvas;
}

function setUp({ floating = false, dir = 'ltr' } = {}) {
  const log = [];
  const value = createLiveValue({ x: 0, y: 0 });
  const wrapper = ({ children }) => (
    <div dir={dir} style={{ position: 'fixed', inset: 0 }}>
      {children}
    </div>
  );
  const { hud, rerender } = renderHud(null, { wrapper, stack: { design: { width: 1920, height: 1080 } } });
  onTestFinished(hud.dispose);
  const hotkeys = createHotkeys(hud, { cast: { key: 'Digit1' }, wheel: { key: 'KeyQ' } });
  const items = ['North', 'East', 'South', 'West'].map((label) => ({ value: label, label }));
  rerender(
    <>
      <Anchor at="bottom-left" offset={40}>
        <Joystick aria-label="Move" value={value} floating={floating} deadZone={0} />
      </Anchor>
      <Anchor at="bottom-right" offset={20}>
        <ActionButton
          hotkeys={hotkeys}
          action="cast"
          onPress={() => log.push('press')}
          onRelease={() => log.push('release')}
        >
          Cast
        </ActionButton>
        <RadialMenu
          aria-label="Wheel"
          hotkeys={hotkeys}
          action="wheel"
          items={items}
          onSelect={(name) => log.push(name)}
        >
          Wheel
        </RadialMenu>
      </Anchor>
      <Anchor at="top">
        <BindingField hotkeys={hotkeys} action="cast" label="Rebind" device="keyboard" />
      </Anchor>
    </>,
  );
  const read = () => [value.get().x, value.get().y].map((part) => Math.round(part * 10) + 0);
  const button = (name) => screen.getByRole('button', { name });
  return { log, read, hotkeys, button, stick: screen.getByLabelText('Move') };
}

describe.each(['ltr', 'rtl'])('in a scaled %s HUD', (dir) => {
  it('takes a finger on the joystick while another presses a button and picks from a wheel', async () => {
    const { log, read, stick, button } = setUp({ dir });
    const thumb = { id: 1, ...pointOf(stick, 0.5, 0) };
    await touch('Start', thumb);
    expect(read()).toEqual([5, 0]);

    const onCast = { id: 2, ...pointOf(button('Cast')) };
    await touch('Start', thumb, onCast);
    expect(log).toEqual(['press']);
    await touch('End', onCast);

    await touch('Start', thumb, { id: 2, ...pointOf(button('Wheel')) });
    const onNorth = { id: 2, ...pointOf(button('Wheel'), 0, -4) };
    await touch('Move', { id: 1, ...pointOf(stick, 0, -3) }, onNorth);
    await touch('End', onNorth);
    expect([log, read()]).toEqual([
      ['press', 'release', 'North'],
      [0, -10],
    ]);
    await touch('Cancel');
    expect(read()).toEqual([0, 0]);
  });

  it('floats the joystick to the press', async () => {
    const { read, stick } = setUp({ dir, floating: true });
    await mouse('Pressed', pointOf(stick, -0.5, 0.5));
    expect(read()).toEqual([0, 0]);
    await mouse('Moved', pointOf(stick, -0.25, 0.5));
    expect(read()).toEqual([5, 0]);
    await mouse('Released', pointOf(document.body));
    expect(read()).toEqual([0, 0]);
  });
});

it('picks by the direction of a slide, though the wheel has moved away from the corner', async () => {
  const { log, button } = setUp();
  const start = pointOf(button('Wheel'));
  for (const [across, down] of [
    [0, -1.5],
    [1.5, 0],
    [0, 1.5],
    [-1.5, 0],
  ]) {
    await touch('Start', start);
    await touch('Move', pointOf(button('Wheel'), 0, -8));
    await touch('Move', pointOf(button('Wheel'), across, down));
    await touch('End');
  }
  await touch('Start', start);
  await touch('Move', pointOf(button('Wheel'), 0, -8));
  await touch('Move', start);
  await touch('End');
  expect([log, screen.queryByRole('menu')]).toEqual([['North', 'East', 'South', 'West'], null]);
});

it.each([600, 280])('keeps a binding field on one line and in place, with %d px of room', async (width) => {
  const { hud, rerender } = renderHud(null);
  onTestFinished(hud.dispose);
  const hotkeys = createHotkeys(hud, { fire: { key: 'KeyF', button: 'X' }, bag: { key: 'KeyB' } });
  rerender(
    <div data-hud-solid style={{ display: 'flex', width }}>
      <Panel style={{ maxWidth: '100%' }}>
        <BindingField hotkeys={hotkeys} action="fire" label="Fire" nameOf={() => 'Open the bag'} />
      </Panel>
    </div>,
  );
  const [key, pad] = screen.getAllByRole('button', { name: /Fire/ });
  const boxes = () =>
    [key, pad, key.closest('[data-hud-panel]')].map((part) => part.getBoundingClientRect().toJSON());
  const before = boxes();
  expect(before[1].top).toBe(before[0].top);
  expect(before[1].right).toBeLessThan(before[2].right);
  await userEvent.click(key);
  expect(boxes()).toEqual(before);
  await userEvent.keyboard('b');
  await expect.poll(() => screen.getByText('Swapped with Open the bag')).toBeVisible();
  expect(boxes()).toEqual(before);
});

it('keeps a tapped wheel open and on screen, and presses nothing beneath the chosen item', async () => {
  const { log, button } = setUp();
  const tap = (point) => touch('Start', point).then(() => touch('End'));
  await tap(pointOf(button('Wheel')));
  const { right, bottom } = screen.getByRole('menu').getBoundingClientRect();
  expect(Math.max(right - innerWidth, bottom - innerHeight)).toBeLessThan(1);
  await tap(pointOf(screen.getByText('East')));
  await click(pointOf(button('Wheel')));
  await click(pointOf(document.body));
  expect([log, screen.queryByRole('menu')]).toEqual([['East'], null]);
});

it('aims a wheel that a key holds open by the mouse', async () => {
  const { log } = setUp();
  await userEvent.keyboard('{q>}');
  await mouse('Moved', pointOf(screen.getByRole('menu'), -2, 0), 'none');
  await userEvent.keyboard('{/q}');
  expect(log).toEqual(['West']);
});

it.each(['KeyQ', 'MouseMiddle'])(
  'selects nothing if the window loses focus while %s holds a wheel open',
  async (key) => {
    const { log, hotkeys } = setUp();
    hotkeys.rebind('wheel', { key });
    await (key === 'KeyQ' ? userEvent.keyboard('{q>}') : mouse('Pressed', pointOf(addCanvas()), 'middle'));
    await userEvent.keyboard('{ArrowUp}');
    expect(screen.getByRole('menuitem', { name: 'North' })).toHaveAttribute('data-highlighted');
    dispatchEvent(new Event('blur'));
    await (key === 'KeyQ' ? userEvent.keyboard('{/q}') : mouse('Released', pointOf(document.body), 'middle'));
    expect([log, screen.queryByRole('menu')]).toEqual([[], null]);
  },
);

it('fires a button once for a click, and once for Space', async () => {
  const { log, button } = setUp();
  await click(pointOf(button('Cast')));
  button('Cast').focus();
  await userEvent.keyboard(' ');
  expect(log).toEqual(['press', 'release', 'press', 'release']);
});

it('binds a mouse button, but not the second half of a double click, and then fires by it', async () => {
  const { log, hotkeys, button } = setUp();
  const field = pointOf(button(/Rebind/));
  await click(field);
  await click(field, 'left', 2);
  await click(pointOf(button('Cast')), 'right');
  expect([hotkeys.binding('cast').key, log]).toEqual(['MouseRight', []]);

  await click(pointOf(addCanvas()), 'right');
  expect(log).toEqual(['press', 'release']);

  await click(field);
  await click(field);
  expect([hotkeys.binding('cast').key, button(/Rebind/).textContent]).toEqual(['MouseLeft', 'LMB']);
});

it('binds Enter after Enter has started the wait', async () => {
  const { hotkeys, button } = setUp();
  button(/Rebind/).focus();
  await userEvent.keyboard('{Enter}{Enter}');
  await expect.poll(() => button(/Rebind/).textContent).toBe('Enter');
  expect(hotkeys.binding('cast').key).toBe('Enter');
});
