import { fireEvent, screen, within } from '@testing-library/react';
import { expect, it, vi } from 'vitest';
import { Button, Popover, Select } from 'visor-hud';
import { renderHud } from 'visor-hud/testing';

it("opens a popover and a list in jsdom, where games test, and closes them on the HUD's reset", async () => {
  const [onValueChange, onOpenChange] = [vi.fn(), vi.fn()];
  const options = ['Head', 'Hand'].map((label) => ({ label, value: label }));
  const { hud, time, run } = renderHud(
    <Popover onOpenChange={onOpenChange} content={<Select label="Slot" {...{ options, onValueChange }} />}>
      <Button>Ring</Button>
    </Popover>,
  );
  fireEvent.click(screen.getByRole('button'));
  fireEvent.click(screen.getByRole('combobox'));
  time.frame(3);
  fireEvent.click(within(screen.getByRole('listbox')).getByText('Hand'));
  expect(onValueChange.mock.calls).toEqual([['Hand']]);
  await run(hud.reset);
  expect(onOpenChange.mock.calls).toEqual([[true], [false]]);
  expect(time.pending().timers).toBe(0);
});
