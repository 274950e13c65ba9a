import { screen, within } from '@testing-library/react';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { page, userEvent } from 'vitest/browser';
import { renderHud } from 'visor-hud/testing';
import { EffectEditor } from '../../../stories/effect-editor/effect-editor.tsx';

const KEY = 'effect-editor-test';
const FADE = { fade: [0, 1], duration: 1 };

beforeEach(() => void Object.assign(globalThis, { IS_REACT_ACT_ENVIRONMENT: false }));
afterEach(async () => {
  localStorage.removeItem(KEY);
  vi.restoreAllMocks();
  await page.viewport(1280, 720);
});

const open = (initial = FADE) => renderHud(<EffectEditor initial={initial} storageKey={KEY} />);
const field = (label) => screen.getByLabelText(label);
const click = (text) => userEvent.click(screen.getByText(text));

it('keeps unfinished work through a reload, and never overwrites it from a field', async () => {
  const { unmount } = open();
  await userEvent.fill(field('Definition'), '[{ rotate: 90 }, { fa');
  unmount();
  open();
  expect(field('Definition')).toHaveValue('[{ rotate: 90 }, { fa');
  expect(field('Definition')).toHaveAccessibleDescription(/Syntax error/);
  expect(field('Fade')).toBeDisabled();

  await userEvent.fill(field('Definition'), "{ scale: { x: [1, 2], y: 0.5 }, color: 'red' }");
  await userEvent.fill(field('Scale y'), '3');
  expect(JSON.parse(field('Definition').value)).toEqual([{ scale: { x: [1, 2], y: 3 }, color: 'red' }]);
});

it('starts from the initial effect if the saved work is damaged', () => {
  localStorage.setItem(KEY, '{"state":{"steps":5},"version":0}');
  open();
  expect(field('Fade')).toHaveValue('0, 1');
});

it('takes back what it copied', async () => {
  const writeText = vi.spyOn(navigator.clipboard, 'writeText').mockResolvedValue();
  open();
  await click('Copy');
  const [copied] = writeText.mock.lastCall;
  await click('Remove');
  await userEvent.fill(field('Definition'), copied);
  expect(field('Fade')).toHaveValue('0, 1');
  await click('Copy');
  expect(writeText.mock.calls).toEqual([[copied], [copied]]);
});

it('undoes and redoes what was typed into a field as one edit', async () => {
  open();
  await userEvent.type(field('Rotate'), '0, 90');
  await userEvent.keyboard('{Control>}z{/Control}');
  expect(field('Rotate')).toHaveValue('');
  expect(screen.getByText('Undo')).toBeDisabled();
  await click('Redo');
  await click('Remove');
  await userEvent.keyboard('{Control>}z{/Control}');
  expect(field('Rotate')).toHaveValue('0, 90');
  await click('Reset');
  expect(screen.getByText('Redo')).toBeDisabled();
  await userEvent.keyboard('{Control>}zz{Shift>}z{/Shift}{/Control}');
  expect(field('Rotate')).toHaveValue('0, 90');
});

it('shows each error at its field, or else at its step', async () => {
  open({ fade: 7, duration: -1 });
  expect(field('Fade')).toHaveAccessibleDescription('Fade is 7. Use a number from 0 to 1.');
  expect(field('Duration')).toHaveAccessibleDescription(/^Duration is -1/);
  expect(field('Scale')).toBeValid();
  await userEvent.fill(field('Definition'), '[{ fade: 1 }, { repeat: 2 }]');
  const step = within(screen.getByRole('group', { name: 'Step 2' }));
  expect(step.getByRole('alert')).toHaveTextContent('repeats what takes no time');
});

it.each([1280, 390])(
  'keeps the preview in sight at a width of %i px, and seeks from the timeline',
  async (width) => {
    await page.viewport(width, 720);
    open(Array.from({ length: 6 }, () => FADE));
    await click('2.00 to 3.00 s');
    expect(screen.getByRole('slider')).toHaveValue('2');
    await userEvent.click(field('Definition'));
    const gem = screen.getByRole('img');
    const { x, y, width: size } = gem.getBoundingClientRect();
    expect(document.elementFromPoint(x + size / 2, y + 20)).toBe(gem);
  },
);
