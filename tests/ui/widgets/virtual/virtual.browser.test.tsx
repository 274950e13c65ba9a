import { createRef, StrictMode } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { beforeEach, describe, expect, it, onTestFinished } from 'vitest';
import { userEvent } from 'vitest/browser';
import { createHud, enableNavigation, UIStack, VirtualGrid, VirtualList } from 'visor-hud';
import 'visor-hud/styles.css';

beforeEach(() => void Object.assign(globalThis, { IS_REACT_ACT_ENVIRONMENT: false }));

const range = (from, to) => Array.from({ length: to - from }, (_, index) => from + index);
const frames = async () => {
  for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
};
const uneven = (id) => <div style={{ height: 20 + (Math.abs(id) % 5) * 30 }}>{id}</div>;
const button = (id) => <button style={{ minHeight: 40 }}>{id}</button>;
const focused = () => document.activeElement.textContent;

/** A list of 300 by 200 HUD pixels between two buttons. */
async function mount({ List = VirtualList, scale = 1, dir = 'ltr', navigates = false, ...initial }) {
  const hud = createHud();
  if (navigates) enableNavigation(hud);
  const host = document.body.appendChild(Object.assign(document.createElement('div'), { dir }));
  const root = createRoot(host);
  onTestFinished(() => [root.unmount(), hud.dispose(), host.remove()]);
  const [ref, controls] = [createRef(), createRef()];
  let props = { children: uneven, getKey: (id) => id, style: { width: 300, height: 200 }, ...initial };

  const isSideways = props.orientation === 'horizontal';

  async function set(changes) {
    props = { ...props, ...changes };
    const ui = (
      <UIStack hud={hud} uiScale={scale}>
        <button>Before</button>
        <List {...props} ref={ref} controlsRef={controls} />
        <button>After</button>
      </UIStack>
    );
    flushSync(() => root.render(<StrictMode>{ui}</StrictMode>));
    await frames();
  }

  /** The items in view, with their edges in HUD pixels from the start of the list. */
  function inView() {
    const view = ref.current.getBoundingClientRect();
    const length = isSideways ? ref.current.offsetWidth : ref.current.offsetHeight;
    return Array.from(host.querySelectorAll('[role=listitem]'), (item) => {
      const box = item.getBoundingClientRect();
      const across = dir === 'rtl' ? view.right - box.right : box.left - view.left;
      const start = Math.round((isSideways ? across : box.top - view.top) / scale) + 0;
      const size = isSideways ? item.offsetWidth : item.offsetHeight;
      return { id: Number(item.textContent), start, end: start + size };
    }).filter(({ start, end }) => end > 0 && start < length);
  }

  await set({});
  return {
    set,
    inView,
    list: ref.current,
    before: host.querySelector('button'),
    goTo: (index, options = { align: 'start' }) => (controls.current.scrollToIndex(index, options), frames()),
    scrollBy: (distance) => (ref.current.scrollBy(distance), frames()),
    press: (keys) => userEvent.keyboard(keys).then(frames),
  };
}

describe('the player’s place', () => {
  const items = range(0, 1000);

  it.each([
    ['20 are added in front', range(-20, 1000)],
    ['100,000 are added in front', range(-100_000, 1000)],
    ['the first go and others are added', range(250, 1250)],
    ['an item far ahead moves to the front', [900, ...items.filter((id) => id !== 900)]],
  ])('stays, with the same elements, when %s', async (_, changed) => {
    const ui = await mount({ items, scale: 0.75 });
    await ui.goTo(300);
    await ui.scrollBy({ top: 7 });
    const [before, element] = [ui.inView(), ui.list.querySelector('[data-index="301"]')];
    expect(before[0]).toMatchObject({ id: 300, start: -7 });
    await ui.set({ items: changed });
    expect([ui.inView(), element.isConnected]).toEqual([before, true]);
  });

  it.each([
    ['goes', items.filter((id) => id !== 300)],
    ['moves to the front', [300, ...items.filter((id) => id !== 300)]],
  ])('stays when the first item in view %s', async (_, changed) => {
    const ui = await mount({ items });
    await ui.goTo(300);
    const before = ui.inView();
    await ui.set({ items: changed });
    expect(ui.inView().slice(1)).toEqual(before.slice(1));
  });

  it('stays when rows above grow, and while the list is hidden', async () => {
    const ui = await mount({ items });
    await ui.goTo(300);
    const before = ui.inView();
    await ui.set({ children: (id) => (id < 300 ? <div style={{ height: 333 }}>{id}</div> : uneven(id)) });
    expect(ui.inView()).toEqual(before);
    await ui.set({ hidden: true });
    await ui.set({ items: range(-50, 1000) });
    await ui.set({ hidden: false });
    expect(ui.inView()).toEqual(before);
  });

  it('is the same index after a sort, and the start for a list that was at its start', async () => {
    const ui = await mount({ items });
    await ui.set({ items: range(-5, 1000) });
    expect(ui.inView()[0]).toMatchObject({ id: -5, start: 0 });
    await ui.goTo(100);
    await ui.set({ items: items.toReversed() });
    expect(ui.inView()[0]).toMatchObject({ id: 899, start: 0 });
  });

  it('stays in a grid as items come one by one, and as its columns change', async () => {
    const ui = await mount({ List: VirtualGrid, items, itemWidth: 50, children: String });
    await ui.goTo(300);
    const changes = [
      ...range(1, 8).map((added) => ({ items: range(-added, 1000) })),
      ...[170, 390, 300].map((width) => ({ style: { width, height: 200 } })),
    ];
    for (const change of changes) {
      await ui.set(change);
      expect(ui.inView()).toContainEqual({ id: 300, start: 0, end: 50 });
    }
  });

  it('moves pixel for pixel up through rows that were never measured, to the first', async () => {
    const ui = await mount({ items, itemHeight: 10 });
    await ui.goTo(20);
    while (ui.list.scrollTop > 150) {
      const [{ id, start }] = ui.inView();
      await ui.scrollBy({ top: -150 });
      expect(ui.inView()).toContainEqual(expect.objectContaining({ id, start: start + 150 }));
    }
    await ui.scrollBy({ top: -150 });
    expect(ui.inView()[0]).toMatchObject({ id: 0, start: 0 });
  });
});

describe('followEnd', () => {
  it('follows new lines, a line that grows and a smaller view, except while the player is away', async () => {
    const ui = await mount({ items: range(0, 100_000), followEnd: true });
    const expectEnd = (id, end = 200) => expect(ui.inView().at(-1)).toMatchObject({ id, end });
    expectEnd(99_999);
    await ui.set({ items: range(30, 100_030) });
    expectEnd(100_029);
    ui.list.querySelector('[role=listitem]:last-child > *').style.height = '170px';
    await frames();
    expectEnd(100_029);

    await ui.scrollBy({ top: -30 });
    const before = ui.inView();
    await ui.set({ items: range(0, 100_040) });
    expect(ui.inView()).toEqual(before);
    await ui.scrollBy({ top: 1e6 });
    await ui.set({ items: range(0, 100_041), style: { width: 300, height: 120 } });
    expectEnd(100_040, 120);
  });

  it('fills up from empty, and keeps the place at its start when history is loaded', async () => {
    const ranges = [];
    const ui = await mount({ items: [], followEnd: true, onRangeChange: (seen) => ranges.push(seen) });
    await ui.set({ items: range(0, 50) });
    await ui.goTo(0);
    await ui.set({ items: range(-50, 50) });
    expect(ui.inView()[0]).toMatchObject({ id: 0, start: 0 });
    expect(ranges).toEqual([
      { first: 48, last: 49 },
      { first: 0, last: 3 },
      { first: 50, last: 53 },
    ]);
  });
});

it('fills the view with rows that are far smaller than those seen before', async () => {
  const ui = await mount({
    items: range(0, 9000),
    children: (id) => <div style={{ height: id < 99 ? 90_000 : 1 }}>{id}</div>,
  });
  await ui.goTo(5000);
  expect(ui.inView().map(({ id }) => id)).toEqual(range(5000, 5200));
});

it('keeps its length while the scroll bar is dragged, which Chromium needs to follow the pointer', async () => {
  const { list } = await mount({ items: range(0, 10_000) });
  const { scrollHeight } = list;
  for (const share of [0.31, 0.52, 0.9]) {
    list.scrollTop = scrollHeight * share;
    list.dispatchEvent(new Event('scroll'));
    expect(list.scrollHeight).toBe(scrollHeight);
  }
});

it('keeps rich text on one line, and stretches a row’s only element', async () => {
  const rich = (
    <>
      Found <b>gold</b> here
    </>
  );
  const ui = await mount({
    items: ['Found gold', rich, <button key="">Go</button>],
    getKey: undefined,
    children: (row) => row,
  });
  const [plain, mixed, single] = ui.list.querySelectorAll('[role=listitem]');
  expect(mixed.offsetHeight).toBe(plain.offsetHeight);
  expect(single.firstChild.offsetWidth).toBe(single.offsetWidth);
});

describe.each([
  { navigates: false, scale: 1, dir: 'ltr' },
  { navigates: true, scale: 0.75, dir: 'rtl' },
])('keys, with navigation $navigates, at scale $scale, $dir', (setting) => {
  const [onward, back] = setting.dir === 'rtl' ? ['Left', 'Right'] : ['Right', 'Left'];

  it('reach both ends of 100,000 uneven texts', async () => {
    const ui = await mount({ ...setting, items: range(0, 100_000) });
    ui.list.focus();
    await ui.press('{End}');
    expect(ui.inView().at(-1)).toMatchObject({ id: 99_999, end: 200 });
    await ui.press('{Home}');
    expect(ui.inView()[0]).toMatchObject({ id: 0, start: 0 });
    await ui.press('{PageDown}{ArrowDown}');
    expect(ui.inView()[0]).toMatchObject({ id: 4, start: -40 });
  });

  it('go down a list one row at a time', async () => {
    const ui = await mount({ ...setting, items: range(0, 1000), children: button });
    await ui.goTo(0, { focus: true });
    await ui.press('{ArrowDown>12/}');
    expect([focused(), ui.inView().at(-1)]).toEqual(['12', { id: 12, start: 160, end: 200 }]);
  });

  it('run through a grid, which is one Tab stop that remembers its item', async () => {
    const ui = await mount({
      ...setting,
      List: VirtualGrid,
      items: range(0, 120),
      itemWidth: 50,
      children: button,
    });
    ui.before.focus();
    await ui.press(`{Tab}{Arrow${onward}>2/}{ArrowDown>6/}{Arrow${back}}{ArrowUp}`);
    expect(focused()).toBe('26');
    const stops = [];
    for (const keys of ['{Tab}', '{Shift>}{Tab}{/Shift}', '{Shift>}{Tab}{/Shift}'])
      stops.push(await ui.press(keys).then(focused));
    expect(stops).toEqual(['After', '26', 'Before']);
    await ui.goTo(60);
    await ui.press('{Tab}');
    expect(focused()).toBe('60');
  });

  it('and the wheel move a carousel sideways, which snaps', async () => {
    const card = (id) => <button style={{ width: 120 }}>{id}</button>;
    const ui = await mount({
      ...setting,
      items: range(0, 5000),
      orientation: 'horizontal',
      snap: true,
      gap: 10,
      children: card,
    });
    await ui.goTo(3000, { focus: true });
    await ui.press(`{Arrow${onward}}`);
    expect([focused(), ui.inView()[0]]).toEqual(['3001', { id: 3001, start: 0, end: 120 }]);
    await userEvent.wheel(ui.list, { delta: { y: 100 } });
    await expect.poll(() => ui.inView()[0]).toEqual({ id: 3002, start: 0, end: 120 });
    await ui.set({ items: range(-9, 5000) });
    expect(ui.inView()[0]).toEqual({ id: 3002, start: 0, end: 120 });
    await ui.press('{End}');
    expect([focused(), ui.inView().at(-1)]).toEqual(['4999', { id: 4999, start: 180, end: 300 }]);
  });
});
