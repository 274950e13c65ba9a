import { screen } from '@testing-library/react';
import { describe, expect, it } from 'vitest';
import { defineWindow, UILayer } from 'visor-hud';
import { renderHud } from 'visor-hud/testing';
import { find, manualTransition, plainWindow, run, windowElement } from './support.tsx';

function Box({ name, ...style }) {
  return (
    <div
      data-box={name}
      data-hud-solid
      style={{ position: 'absolute', width: 200, height: 200, inset: 0, ...style }}
    />
  );
}

const boxWindow = (id, options = {}, inside = null) =>
  defineWindow({
    id,
    component: () => (
      <>
        <Box name={id} zIndex={2 ** 31 - 1} />
        {inside}
      </>
    ),
    ...options,
  });

/** What the browser would hit at one point, top first. */
const topToBottom = () =>
  document
    .elementsFromPoint(100, 100)
    .flatMap(
      (element) => element.getAttribute('data-box') ?? (element === find('backdrop') ? 'backdrop' : []),
    );

it('lets no z-index inside the HUD or a window cover a later window, however many are open', async () => {
  const { hud } = renderHud(<Box name="main" zIndex={2 ** 31 - 1} />);
  const ids = Array.from({ length: 300 }, (_, index) => `w${index}`);
  await run(() => hud.windows.open(boxWindow('guide', { layer: 'guide' })));
  await run(() => ids.map((id) => hud.windows.open(boxWindow(id))));
  expect(topToBottom()).toEqual(['guide', ...ids.toReversed(), 'main']);
});

it('keeps each outermost element of a window on screen, and is not shifted by an empty one', async () => {
  const { hud } = renderHud();
  const open = (id, last) =>
    run(() =>
      hud.windows.open(
        defineWindow({
          id,
          component: () => (
            <>
              <div data-testid={id} style={{ width: 100, height: 100 }} />
              {last}
            </>
          ),
        }),
      ),
    );
  await open('quiet', <div aria-live="polite" />);
  await open('asking', <button>Yes</button>);
  const [quiet, asking] = ['quiet', 'asking'].map((id) => screen.getByTestId(id).getBoundingClientRect());
  const button = screen.getByRole('button').getBoundingClientRect();
  expect(quiet.top + 50).toBeCloseTo(innerHeight / 2, 0);
  expect(button.top).toBeGreaterThan(asking.bottom);
  expect(button.bottom).toBeLessThanOrEqual(innerHeight);
});

it('keeps one backdrop, just under the top modal', async () => {
  const { hud } = renderHud();
  await run(() => ['a', 'b'].map((id) => hud.windows.open(boxWindow(id, { modal: true }))));
  await run(() => hud.windows.open(boxWindow('tip')));
  expect(topToBottom()).toEqual(['tip', 'b', 'backdrop', 'a']);
  await run(() => hud.windows.dismiss('b'));
  expect(topToBottom()).toEqual(['tip', 'a', 'backdrop']);
});

it('lets the pointer through empty HUD, and around a window that is not modal', async () => {
  const { hud, container } = renderHud(<div style={{ position: 'absolute', inset: 0 }}>Score</div>);
  await run(() => hud.windows.open(plainWindow('bag')));
  expect(container).not.toContainElement(document.elementFromPoint(5, 5) as HTMLElement);
  expect(windowElement('bag')).toContainElement(
    document.elementFromPoint(innerWidth / 2, innerHeight / 2) as HTMLElement,
  );
});

it('keeps the scroll position of a window that is covered, raised or kept alive', async () => {
  const List = defineWindow({
    id: 'list',
    layer: 'page',
    keepAlive: true,
    component: () => (
      <div data-testid="list" style={{ height: 100, overflow: 'auto' }}>
        <div style={{ height: 1000, width: 100 }} />
      </div>
    ),
  });
  const { hud } = renderHud();
  await run(() => hud.windows.open(List));
  screen.getByTestId('list').scrollTop = 400;
  await run(() => hud.windows.open(plainWindow('map', { fullscreen: true })));
  expect(screen.getByTestId('list').checkVisibility()).toBe(false);
  await run(() => hud.windows.open(List));
  await run(hud.windows.back);
  expect(screen.getByTestId('list').checkVisibility()).toBe(false);
  await run(() => hud.windows.open(List));
  expect(screen.getByTestId('list').scrollTop).toBe(400);
});

describe('<UILayer>', () => {
  const layered = (name, props, inside = null) => (
    <UILayer {...props}>
      <Box name={name} />
      {inside}
    </UILayer>
  );

  it('is ordered relative to its parent, and never leaves its window', async () => {
    const { hud } = renderHud();
    const inside = (
      <>
        {layered('+5', { order: 5 }, layered('+5-2', { order: -2 }))}
        {layered('-1', { order: -1 })}
        {layered('+400', { order: 400 })}
        {layered('+1', {})}
      </>
    );
    await run(() => hud.windows.open(boxWindow('a', { modal: true }, inside)));
    await run(() => hud.windows.open(boxWindow('b')));
    expect(topToBottom()).toEqual(['b', '+400', '+5', '+5-2', '+1', 'a', '-1', 'backdrop']);
  });

  it("on another layer follows its window's order, covering and closing", async () => {
    const { transition, finishAll } = manualTransition();
    const { hud } = renderHud(null, { transition });
    const [A, B] = ['a', 'b'].map((id) =>
      boxWindow(id, { layer: 'page' }, layered(`${id}-tip`, { layer: 'guide' })),
    );
    await run(() => [A, B, boxWindow('popup')].map((window) => hud.windows.open(window)));
    expect(topToBottom()).toEqual(['b-tip', 'a-tip', 'popup', 'b', 'a']);
    await run(() => hud.windows.open(A));
    expect(topToBottom()).toEqual(['a-tip', 'b-tip', 'popup', 'a', 'b']);

    await run(() => hud.windows.open(boxWindow('map', { fullscreen: true })));
    await finishAll();
    expect(topToBottom()).toEqual(['popup', 'map']);

    await run(() => ['map', 'a'].map((id) => hud.windows.dismiss(id)));
    expect(topToBottom()).toEqual(['b-tip', 'popup', 'b']);
    await finishAll();
    expect(document.querySelector('[data-box="a-tip"]')).toBeNull();
  });

  it('on another layer is held with its window by a block', async () => {
    const { hud } = renderHud(layered('menu', { layer: 'guide' }));
    expect(topToBottom()).toEqual(['menu']);
    await run(() => hud.block(new Promise(() => {})));
    expect(document.elementFromPoint(100, 100)).toBe(find('shield'));
  });
});
