import { act, render, screen } from '@testing-library/react';
import { expect, it } from 'vitest';
import { createHud, UIStack } from 'visor-hud';

it.each([
  [720, 88],
  [360, 16],
])('on a screen %i pixels high, starts toasts %i pixels from the top', (height, top) => {
  const hud = createHud();
  render(
    <div style={{ position: 'fixed', top: 0, width: 640, height }}>
      <UIStack hud={hud} />
    </div>,
  );
  act(() => void hud.toasts.show('Saved'));
  expect(screen.getByRole('status').getBoundingClientRect().top).toBe(top);
});
