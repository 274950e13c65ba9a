import { act, screen } from '@testing-library/react';
import { expect, it, onTestFinished, vi } from 'vitest';
import { defineWindow } from 'visor-hud';
import {
  CombatTextLayer,
  createCombatText,
  Effect,
  flyReward,
  popTransition,
  presets,
} from 'visor-hud/motion';
import { readDrawn, renderHud } from 'visor-hud/testing';

// jsdom cannot animate, and games test their HUDs in it.

it('completes an effect by manual time, and leaves no timer', () => {
  const onComplete = vi.fn();
  const { time } = renderHud(<Effect effect={presets.fade} onComplete={onComplete} />);
  time.advance(199);
  expect(onComplete).not.toHaveBeenCalled();
  time.advance(1);
  expect(onComplete).toHaveBeenCalledOnce();
  expect(time.pending().timers).toBe(0);
});

it('ends a transition at once', async () => {
  const onError = vi.fn();
  const Bag = defineWindow({ id: 'bag', component: () => <p>Bag</p> });
  const { hud } = renderHud(null, { transition: popTransition, onError });
  await act(async () => void hud.windows.open(Bag));
  expect(screen.getByText('Bag')).toBeVisible();
  await act(async () => hud.windows.close(Bag));
  expect(screen.queryByText('Bag')).toBeNull();
  expect(onError).not.toHaveBeenCalled();
});

it('shows combat text for its time, and pays out a reward', async () => {
  const combatText = createCombatText();
  const { time, container } = renderHud(<CombatTextLayer combatText={combatText} />);
  combatText.show(120, { x: 1, y: 1 });
  time.frame();
  expect(readDrawn()).toMatchObject([{ text: '120' }]);
  time.advance(900);
  expect(readDrawn()).toEqual([]);

  const onArrive = vi.fn();
  await flyReward({ from: { x: 0, y: 0 }, to: container, onArrive });
  expect(onArrive).toHaveBeenCalledExactlyOnceWith({ share: 1, isLast: true });
});

it.each([
  [{ effect: { fade: 2 } }, 'invalid-effect'],
  [{ trigger: 'hover' }, 'invalid-effect-option'],
  [{ stagger: -1 }, 'invalid-effect-option'],
])('refuses the props %j', (props, code) => {
  const consoleError = vi.spyOn(console, 'error').mockImplementation(() => {});
  onTestFinished(() => consoleError.mockRestore());
  expect(() => renderHud(<Effect effect={presets.fade} {...props} />)).toThrow(
    expect.objectContaining({ code }),
  );
});
