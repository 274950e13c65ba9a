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

it('adds nothing to its child while it has no content, and keeps that child mounted', () => {
  const draw = (content) => (
    <Popover content={content}>
      <span>Ring</span>
    </Popover>
  );
  const { rerender } = renderHud(draw(null));
  const child = screen.getByText('Ring');
  fireEvent.click(child);
  expect(child.getAttributeNames()).toEqual([]);
  rerender(draw('Card'));
  expect(child).toHaveAttribute('aria-expanded', 'false');
  fireEvent.click(child);
  expect(screen.getByRole('dialog')).toHaveTextContent('Card');
  rerender(draw(undefined));
  expect(child.getAttributeNames()).toEqual([]);
  rerender(draw('Another card'));
  expect(screen.queryByRole('dialog')).toBeNull();
  expect(screen.getByText('Ring')).toBe(child);
});
