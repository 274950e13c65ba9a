import { fireEvent, screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { expect, it, onTestFinished, vi } from 'vitest';
import { createHotkeys, createHud, defineWindow, Spotlight, useFrame, useHotkey } from 'visor-hud';
import { renderHud } from 'visor-hud/testing';

it("renders the game's own HUD, whose hotkeys work, and cannot move its real time", async () => {
  const hud = createHud();
  onTestFinished(hud.dispose);
  const hotkeys = createHotkeys(hud, { bag: { key: 'KeyB' } });
  const openBag = vi.fn();
  const Bar = () => useHotkey(hotkeys, 'bag', openBag);
  const view = renderHud(<Bar />, { hud });
  await userEvent.keyboard('b');
  await view.run();
  expect(view.hud).toBe(hud);
  expect(openBag).toHaveBeenCalledOnce();
  expect(() => view.time.advance(1)).toThrow(/createManualTime/);
  expect(() => renderHud(null, { hud, account: 'ada' })).toThrow(/both "hud" and "account"/);
});

it.each([
  ['user-event', (button) => userEvent.click(button)],
  ['fireEvent and a frame', (button, time) => [fireEvent.click(button), time.frame()]],
])("calls a spotlight's onPress after the target's handler, with %s", async (_, click) => {
  const calls = [];
  const { time } = renderHud(
    <>
      <button id="shop" onClick={() => calls.push('target')} />
      <Spotlight target="#shop" onPress={() => calls.push('spotlight')} />
    </>,
  );
  await click(screen.getByRole('button'), time);
  expect(calls).toEqual(['target', 'spotlight']);
});

it('gives useFrame the milliseconds since its last frame, without a sleep or the time that it was hidden', async () => {
  const deltas = [];
  const Mover = () => useFrame((delta) => deltas.push(delta));
  const { hud, time, run } = renderHud(<Mover />);
  time.frame();
  time.advance(40);
  time.advance(60_000);
  expect(deltas.splice(0)).toEqual([16, 40, 100]);

  await run(() => hud.windows.open(defineWindow({ id: 'map', fullscreen: true, component: () => null })));
  time.advance(5000);
  await run(() => hud.windows.closeAll());
  time.frame(2);
  expect(deltas.reduce((sum, delta) => sum + delta)).toBe(32);
});

it('runs the first frame after run()', async () => {
  const onFrame = vi.fn();
  function Ticker() {
    useFrame(onFrame);
    return null;
  }
  const { run, time } = renderHud(<Ticker />);
  await run();
  onFrame.mockClear();
  time.frame();
  expect(onFrame.mock.calls).toEqual([[16]]);
});
