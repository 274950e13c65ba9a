import { act, screen } from '@testing-library/react';
import { createRef, StrictMode, useState } from 'react';
import { beforeEach, describe, expect, it, onTestFinished, vi } from 'vitest';
import { userEvent } from 'vitest/browser';
import {
  Anchor,
  Button,
  defineWindow,
  enableNavigation,
  ItemSlot,
  Popover,
  ProgressBar,
  Select,
  showConfirm,
  Tooltip,
  VirtualGrid,
  WindowPanel,
} from 'visor-hud';
import { plugGamepad, renderHud } from 'visor-hud/testing';

// Real input arrives outside act(), inside which React 18 would not render between two keys.
beforeEach(() => void Object.assign(globalThis, { IS_REACT_ACT_ENVIRONMENT: false }));

const THEME = {
  '--hud-surface': 'rgb(1, 2, 3)',
  '--hud-surface-sunken': 'rgb(4, 5, 6)',
  '--rare': 'gold',
  font: '20px serif',
};
const CITIES = ['Oslo', 'Lima', 'Lagos', 'Rome', 'La Paz'].map((label, value) => ({
  value,
  label,
  disabled: label === 'Rome',
}));

const button = (name) => screen.getByRole('button', { name });
const card = () => document.querySelector('[data-hud-popover]');
const list = () => document.querySelector('[data-hud-select-list]');
const keys = (text) => userEvent.keyboard(text);
const click = (element, options) => userEvent.click(element, options);

function inWindow(content, { dir = 'ltr', ...options } = {}) {
  const Bag = defineWindow({
    id: 'bag',
    modal: true,
    component: () => (
      <WindowPanel title="Bag" style={THEME} dir={dir}>
        <Button>First</Button>
        {content}
      </WindowPanel>
    ),
  });
  const view = renderHud(null, { wrapper: StrictMode, ...options });
  act(() => void view.hud.windows.open(Bag));
  view.time.advance(1000);
  return { ...view, isOpen: () => view.hud.windows.isOpen(Bag) };
}

function plugPad(hud) {
  act(() => void enableNavigation(hud));
  const pad = plugGamepad(hud);
  onTestFinished(pad.unplug);
  return (...buttons) => buttons.forEach(pad.tap);
}

const sword = (onSell, props) => (
  <Popover
    {...props}
    content={(close) => (
      <>
        <Button onClick={close}>Equip</Button>
        <Button onClick={onSell}>Sell</Button>
      </>
    )}
  >
    <Button>Sword</Button>
  </Popover>
);

describe('a popover', () => {
  it('keeps Tab inside, closes on Escape before its window, and gives focus back', async () => {
    const { isOpen } = inWindow(sword());
    await keys('{Tab}{Enter}');
    expect(screen.getByRole('dialog', { name: 'Sword' })).toBe(card());
    expect(button('Equip')).toHaveFocus();
    await keys('{Tab}{Tab}');
    expect(button('Equip')).toHaveFocus();
    await keys('{Escape}');
    expect([card(), isOpen()]).toEqual([null, true]);
    expect(button('Sword')).toHaveFocus();
    await keys('{Escape}');
    expect(isOpen()).toBe(false);
  });

  it('is steered by a pad, and closed by B and by Back before its window', () => {
    const onSell = vi.fn();
    const { hud, isOpen } = inWindow(sword(onSell));
    const tap = plugPad(hud);
    tap('Right', 'A', 'Up', 'Right', 'Right', 'A', 'B');
    expect([onSell.mock.calls.length, card(), isOpen()]).toEqual([1, null, true]);
    tap('A');
    expect(card()).toBeInTheDocument();
    act(() => void hud.windows.back());
    expect([card(), isOpen()]).toEqual([null, true]);
  });

  it('closes under a modal, after which focus returns to its control', async () => {
    const { hud, time } = inWindow(sword(() => void showConfirm(hud, { title: 'Sell?' })));
    await keys('{Tab}{Enter}{Tab}{Enter}');
    expect(card()).toBeNull();
    expect(button('OK')).toHaveFocus();
    await keys('{Escape}');
    time.frame();
    expect(button('Sword')).toHaveFocus();
  });

  it('keeps its presses and keys from the game and from the ancestors of its control', async () => {
    const [heard, onSell] = [vi.fn(), vi.fn()];
    const { hud } = renderHud(
      <Anchor at="center">
        <div onClick={heard} onKeyDown={heard}>
          {sword(onSell)}
        </div>
      </Anchor>,
    );
    await click(button('Sword'));
    heard.mockClear();
    for (const type of ['pointerdown', 'mousedown', 'click', 'keydown']) {
      document.addEventListener(type, heard);
      onTestFinished(() => document.removeEventListener(type, heard));
    }
    await keys('w');
    await click(button('Sell'));
    await keys('w');
    expect(hud.input.state.keyboard).toBe(false);
    await click(card().parentElement, { position: { x: 2, y: 2 } });
    expect(heard.mock.calls.map(([event]) => event.type)).toEqual([]);
    expect([onSell.mock.calls.length, card(), hud.input.state.keyboard]).toEqual([1, null, true]);
  });

  it("opens from code, with its window's theme and direction, at the HUD's scale", async () => {
    inWindow(sword(undefined, { defaultOpen: true, side: 'top' }), { dir: 'rtl', stack: { uiScale: 0.5 } });
    const style = getComputedStyle(card());
    expect(style).toMatchObject({ backgroundColor: 'rgb(1, 2, 3)', fontSize: '20px', direction: 'rtl' });
    expect(style.getPropertyValue('--rare')).toBe('gold');
    await expect
      .poll(() => button('Sword').getBoundingClientRect().top - card().getBoundingClientRect().bottom)
      .toBeCloseTo(4, 0);
  });

  it('fails alone', () => {
    const onError = vi.fn();
    const quiet = vi.spyOn(console, 'error').mockImplementation(() => {});
    onTestFinished(() => quiet.mockRestore());
    const { isOpen } = inWindow(
      <Popover content={() => JSON.parse('{')}>
        <Button>Sword</Button>
      </Popover>,
      { onError },
    );
    act(() => button('Sword').click());
    expect([onError.mock.calls.length, isOpen()]).toEqual([1, true]);
    expect(button('Sword')).toHaveAttribute('aria-expanded', 'false');
  });

  it.each([
    [
      'around',
      (child) => (
        <Tooltip content="Sharp">
          <Popover content="Card">{child}</Popover>
        </Tooltip>
      ),
    ],
    [
      'inside',
      (child) => (
        <Popover content="Card">
          <Tooltip content="Sharp">{child}</Tooltip>
        </Popover>
      ),
    ],
  ])('shares a plain element with a tooltip %s it', async (_, wrap) => {
    const { time } = inWindow(wrap(<span>Sword</span>));
    await keys('{Tab}');
    time.advance(350);
    expect(screen.getByRole('tooltip')).toHaveStyle({ backgroundColor: 'rgb(4, 5, 6)', fontSize: '17.5px' });
    await keys(' ');
    expect([card().textContent, screen.queryByRole('tooltip')]).toEqual(['Card', null]);
  });
});

it('a tooltip makes its child a Tab stop, unless that holds a control or is part of one', () => {
  const ref = createRef();
  const tip = (child) => <Tooltip content="Tip">{child}</Tooltip>;
  const { container } = renderHud(
    <>
      {tip(<span id="plain" ref={ref} />)}
      {tip(<ProgressBar id="bar" value={1} />)}
      {tip(
        <span id="around-disabled">
          <button disabled />
        </span>,
      )}
      {tip(
        <span id="around">
          <button />
        </span>,
      )}
      <button>{tip(<span id="within" />)}</button>
      {tip(<span id="opted-out" tabIndex={-1} />)}
    </>,
  );
  expect(Array.from(container.querySelectorAll('[tabindex="0"]'), ({ id }) => id)).toEqual([
    'plain',
    'bar',
    'around-disabled',
  ]);
  expect(ref.current.id).toBe('plain');
});

describe("a select's list", () => {
  it('is themed and scaled, and gives its choice to the native element', async () => {
    const [onValueChange, onChange] = [vi.fn(), vi.fn()];
    inWindow(<Select label="City" {...{ onValueChange, onChange }} options={CITIES} />, {
      stack: { uiScale: 0.5 },
    });
    const select = screen.getByRole('combobox');
    await click(select);
    expect(screen.getByRole('listbox', { name: 'City' })).toHaveStyle({ backgroundColor: 'rgb(4, 5, 6)' });
    expect(list().getBoundingClientRect().width).toBeCloseTo(select.getBoundingClientRect().width, 0);
    expect(list().children[0].getBoundingClientRect().height).toBe(20);
    await click(list().children[2]);
    expect([list(), select.value, onValueChange.mock.calls, onChange.mock.calls.length]).toEqual([
      null,
      '2',
      [[2]],
      1,
    ]);
  });

  it.each([
    ['{Enter}{ArrowDown}{Enter}', 'Lima'],
    [' {End}{ArrowUp} ', 'Lagos'],
    ['{ArrowDown}la p{Enter}', 'La Paz'],
    ['{Enter}ll{Enter}', 'Lagos'],
    ['{Enter}r{Enter}', 'Oslo'],
    ['{Enter}{ArrowDown}{Escape}', 'Oslo'],
    ['{Enter}{ArrowDown}{Tab}', 'Oslo'],
  ])('leaves the keys %s on %s', async (typed, city) => {
    const { isOpen } = inWindow(<Select label="City" options={CITIES} />);
    await keys(`{Tab}${typed}`);
    expect([list(), isOpen()]).toEqual([null, true]);
    expect(screen.getByRole('combobox')).toHaveDisplayValue(city);
    expect(screen.getByRole('combobox')).toHaveFocus();
  });

  it('takes the keys after a click has opened it in the main HUD', async () => {
    renderHud(<Select label="City" options={CITIES} />);
    await click(screen.getByRole('combobox'));
    await keys('{ArrowDown}{Enter}');
    expect(screen.getByRole('combobox')).toHaveDisplayValue('Lima');
  });

  it('opens inside a popover with the chosen option in view, and closes before it', async () => {
    const options = Array.from({ length: 200 }, (_, value) => ({ value, label: `${value}` }));
    inWindow(
      <Popover content={<Select label="Floor" options={options} defaultValue={150} />}>
        <Button>Lift</Button>
      </Popover>,
    );
    await keys('{Tab}{Enter}{Enter}');
    const { x, y, height } = list().children[150].getBoundingClientRect();
    expect(document.elementFromPoint(x + 9, y + height / 2)).toBe(list().children[150]);
    await keys('{Escape}');
    expect(list()).toBeNull();
    expect(screen.getByRole('combobox')).toHaveFocus();
  });
});

describe.each(['virtual', 'plain'])('in a %s bag, focus goes to the place of an item', (kind) => {
  function Items({ onEquip }) {
    const [items, setItems] = useState(Array.from('abcdef'));
    const draw = (item) => {
      const remove = () => setItems((all) => all.filter((other) => other !== item));
      return (
        <Popover
          key={item}
          content={(close) => <Button onClick={() => onEquip(remove, close)}>Equip</Button>}
        >
          <ItemSlot label={item}>{item}</ItemSlot>
        </Popover>
      );
    };
    if (kind === 'plain') return <div>{items.map(draw)}</div>;
    return (
      <VirtualGrid
        aria-label="Items"
        items={items}
        getKey={String}
        itemWidth={64}
        style={{ width: 220, height: 200 }}
      >
        {draw}
      </VirtualGrid>
    );
  }

  async function equip(name, onEquip) {
    const view = inWindow(
      <>
        <Items onEquip={onEquip} />
        <Button>Last</Button>
      </>,
    );
    (await screen.findByRole('button', { name })).focus();
    await keys('{Shift}');
    act(() => button(name).click());
    await keys('{Enter}');
    return view;
  }

  it.each([
    ['c', 'd'],
    ['f', 'e'],
  ])('that its popover removes: from %s to %s', async (name, next) => {
    await equip(name, (remove, close) => [remove(), close()]);
    await expect.poll(() => button(next)).toHaveFocus();
  });

  it('that is removed after a question', async () => {
    let remove;
    const { hud, time } = await equip('c', (removeItem) => void (remove = removeItem));
    act(() => void showConfirm(hud, { title: 'Sell?' }).then(remove));
    time.advance(1000);
    await keys('{Escape}');
    await expect.poll(() => screen.queryByText('c')).toBeNull();
    time.advance(1000);
    expect(button('d')).toHaveFocus();
  });

  if (kind === 'plain') return;
  it('that is removed after its popover has closed', async () => {
    let remove;
    await equip('c', (removeItem, close) => [(remove = removeItem), close()]);
    await expect.poll(() => button('c')).toHaveFocus();
    act(remove);
    await expect.poll(() => button('d')).toHaveFocus();
  });
});
