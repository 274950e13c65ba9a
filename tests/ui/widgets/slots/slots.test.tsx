import { act, fireEvent, screen } from '@testing-library/react';
import { expect, it, vi } from 'vitest';
import { createSlotGroup, ItemSlot, useWidgetSounds } from 'visor-hud';
import { renderHud } from 'visor-hud/testing';

function setUp() {
  const [group, onDrop, heard, sounds] = [createSlotGroup(), vi.fn(), [], []];
  function Speaker() {
    useWidgetSounds((sound) => sounds.push(sound));
    return null;
  }
  group.subscribe((item) => heard.push(item));
  const slots = (id) => (
    <>
      <Speaker />
      <ItemSlot group={group} item={{ id }} label="Potion" count={3} pickUpHint="Nehmen" />
      <ItemSlot group={group} label="Belt" onDrop={onDrop} placeHint="Ablegen" />
      <ItemSlot group={createSlotGroup()} label="Skill" onDrop={onDrop} />
    </>
  );
  const { rerender, hud } = renderHud(slots(1));
  const press = (name) => {
    screen.getByLabelText(name).focus();
    fireEvent.click(screen.getByLabelText(name));
  };
  return { hud, group, onDrop, heard, sounds, press, refill: (id) => rerender(slots(id)) };
}

it("moves an item by a screen reader's clicks, within its own group only", () => {
  const { onDrop, heard, sounds, press } = setUp();
  expect(screen.getByLabelText('Potion ×3')).toHaveAccessibleDescription('Nehmen');
  press('Potion ×3');
  expect(screen.getByLabelText('Belt')).toHaveAccessibleDescription('Ablegen');
  press('Skill');
  press('Belt');
  expect(onDrop.mock.calls).toEqual([[{ id: 1 }]]);
  expect(heard).toEqual([{ id: 1 }, undefined]);
  expect(sounds).toEqual(['pick-up', 'drop']);
});

it('lets go of an item that the game has replaced, but not of one that was only rendered again', () => {
  const { group, press, refill } = setUp();
  press('Potion ×3');
  refill(1);
  expect(group.dragged()).toEqual({ id: 1 });
  refill(2);
  expect(group.dragged()).toBeUndefined();
});

it.each([
  [9999, '9,999', '9,999'],
  [999_999, '999.9K', '999,999'],
  [1_234_567n, '1.2M', '1,234,567'],
  ['12345/99', '12345/99', '12345/99'],
])('shows a count of %s as %s, and names it in full', (count, short, full) => {
  renderHud(<ItemSlot label="Gold" count={count} />);
  expect(screen.getByLabelText(`Gold ×${full}`).textContent).toBe(short);
});

it.each([
  ['Back', (hud) => hud.windows.back()],
  ['a reset', (hud) => hud.reset()],
])('keeps an item in hand through a key event with no key, and puts it back at %s', (_, end) => {
  const { hud, group, press } = setUp();
  press('Potion ×3');
  fireEvent(document.activeElement, new Event('keydown', { bubbles: true }));
  expect([group.dragged(), hud.windows.takesBack()]).toEqual([{ id: 1 }, true]);
  act(() => void end(hud));
  expect([group.dragged(), hud.windows.takesBack()]).toEqual([undefined, false]);
});

it.each([
  [0, false],
  ['Sword', false],
  [null, true],
  ['', true],
  [[false, null], true],
])('with the children %j, is empty: %s', (children, isEmpty) => {
  renderHud(<ItemSlot label="Slot">{children}</ItemSlot>);
  expect(screen.getByRole('button').hasAttribute('data-empty')).toBe(isEmpty);
});
