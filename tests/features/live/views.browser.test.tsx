import { act, screen } from '@testing-library/react';
import { createRef, Profiler, StrictMode } from 'react';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import {
  CooldownSweep,
  createLiveValue,
  defineWindow,
  LiveText,
  ProgressBar,
  RollingNumber,
  selectLive,
} from 'visor-hud';
import { renderHud } from 'visor-hud/testing';
import { create } from 'zustand';

const Page = defineWindow({ id: 'page', fullscreen: true, component: () => null });
const part = (name) => document.querySelector<HTMLElement>(`[data-hud-${name}]`);
const widthOf = (name) => Math.round(part(name).getBoundingClientRect().width);
const BAR = { width: 200, border: 0 };

function watchWrites() {
  const observer = new MutationObserver(() => {});
  observer.observe(part('root'), { subtree: true, attributes: true, characterData: true, childList: true });
  onTestFinished(() => observer.disconnect());
  return () => observer.takeRecords().length;
}

const FEEDS = {
  'a live value'() {
    const live = createLiveValue(100);
    return { source: live, set: live.set };
  },
  'a zustand selector'() {
    const useGame = create(() => ({ health: 100 }));
    return {
      source: selectLive(useGame, ({ health }) => health),
      set: (health) => useGame.setState({ health }),
    };
  },
  'a getter'() {
    let health = 100;
    return { source: () => health, set: (value) => (health = value) };
  },
};

describe.each(Object.keys(FEEDS))('every view, fed by %s,', (feed) => {
  function mount() {
    const { source, set } = FEEDS[feed]();
    const onRender = vi.fn();
    const view = renderHud(
      <Profiler id="views" onRender={onRender}>
        <ProgressBar value={source} max={100} trail style={BAR} />
        <LiveText data-testid="text" value={source} />
        <RollingNumber data-testid="roll" value={source} />
        <CooldownSweep remaining={source} duration={100} />
      </Profiler>,
      { wrapper: StrictMode },
    );
    const shown = () => [
      widthOf('bar-fill') / 2,
      widthOf('bar-trail') / 2,
      Number(part('bar').ariaValueNow),
      Number(screen.getByTestId('text').textContent),
      Number(screen.getByTestId('roll').textContent),
      Number(part('sweep').style.getPropertyValue('--hud-sweep')) * 100,
    ];
    onRender.mockClear();
    return { ...view, set, shown, onRender };
  }

  it('is right at once, and follows without a render', () => {
    const { set, time, shown, onRender } = mount();
    expect(shown()).toEqual(Array(6).fill(100));
    set(25);
    time.frame(60);
    expect(shown()).toEqual(Array(6).fill(25));
    expect(onRender).not.toHaveBeenCalled();
  });

  it('writes nothing for a value that ends the frame as it began', () => {
    const { set, time } = mount();
    const writes = watchWrites();
    set(3);
    set(100);
    time.frame(5);
    expect(writes()).toBe(0);
  });

  it('rests while hidden, and comes back up to date with nothing to play back', () => {
    const { set, time, hud, shown } = mount();
    act(() => void hud.windows.open(Page));
    time.frame(2);
    const writes = watchWrites();
    set(50);
    expect(time.pending().frames).toBe(0);
    time.frame(5);
    expect(writes()).toBe(0);
    act(() => hud.windows.closeAll());
    expect(shown()).toEqual(Array(6).fill(50));
  });

  it('lets the frame loop sleep, unless a getter has to be read', () => {
    const { set, time, unmount } = mount();
    set(25);
    time.frame(60);
    expect(time.pending()).toEqual({ timers: 0, frames: feed === 'a getter' ? 1 : 0 });
    unmount();
    time.frame();
    set(1);
    expect(time.pending().frames).toBe(0);
  });
});

describe('live text', () => {
  it('writes once a frame, in the step of the game, and as text', () => {
    const name = createLiveValue(null);
    const { hud } = renderHud(<LiveText value={name} />);
    expect(part('live-text').textContent).toBe('');
    const writes = watchWrites();
    for (const value of ['a', 'b', '<b>c</b>']) name.set(value);
    hud.step();
    expect([writes(), part('live-text').textContent]).toEqual([1, '<b>c</b>']);
  });

  it('follows an object that changes in place, and a new format or source', () => {
    const player = { x: 1 };
    const { time, rerender } = renderHud(<LiveText value={() => player} format={({ x }) => x} />);
    player.x = 2;
    time.frame();
    expect(part('live-text')).toHaveTextContent('2');
    for (const unit of ['m', 'ft']) rerender(<LiveText value={7} format={(length) => `${length} ${unit}`} />);
    expect(part('live-text')).toHaveTextContent('7 ft');
  });

  it('reports a getter that throws, and the others go on', () => {
    let target = { name: 'Slime' };
    const gold = createLiveValue(1);
    const onError = vi.fn();
    const { time, container } = renderHud(
      <>
        <LiveText value={() => target.name} /> <LiveText value={gold} />
      </>,
      { onError },
    );
    target = null;
    gold.set(2);
    time.frame();
    expect(container).toHaveTextContent('Slime 2');
    expect(onError).toHaveBeenCalledWith(expect.any(TypeError));
  });

  it.each([
    [create(() => ({ gold: 1 })), /selectLive/],
    [{ current: 1 }, /createLiveValue/],
  ])('refuses what is no source, and names the fix', (value, fix) => {
    const quiet = vi.spyOn(console, 'error').mockImplementation(() => {});
    onTestFinished(() => quiet.mockRestore());
    expect(() => renderHud(<LiveText value={value} />)).toThrow(fix);
  });
});

describe('a bar', () => {
  it.each([
    [150, 100, 200, '100'],
    [-5, 100, 0, '0'],
    [NaN, 100, 0, '0'],
    [0, 0, 0, '0'],
    [Infinity, 100, 200, '100'],
  ])('shows %d of %d as %d pixels', (value, max, width, announced) => {
    renderHud(<ProgressBar value={value} max={max} style={BAR} />);
    expect([widthOf('bar-fill'), part('bar').ariaValueNow]).toEqual([width, announced]);
  });

  it('fills from the right in a right-to-left HUD, at any scale, up to a live maximum', () => {
    const max = createLiveValue(50);
    const ref = createRef<HTMLElement>();
    const { time } = renderHud(<ProgressBar ref={ref} dir="rtl" value={50} max={max} style={BAR} />, {
      stack: { uiScale: 0.5 },
    });
    max.set(200);
    time.frame();
    expect(widthOf('bar-fill')).toBe(25);
    expect(part('bar-fill').getBoundingClientRect().right).toBe(ref.current.getBoundingClientRect().right);
  });

  it('tells screen readers of a run of changes now and then, and always of its end', () => {
    const health = createLiveValue(0);
    const { time } = renderHud(<ProgressBar value={health} max={100} />);
    const announced = new Set();
    for (let value = 1; value <= 70; value++) {
      health.set(value);
      time.frame();
      announced.add(part('bar').ariaValueNow);
    }
    time.frame();
    expect([...announced, part('bar').ariaValueNow]).toEqual(['0', '30', '60', '70']);
  });
});

describe('a trail', () => {
  function mount() {
    const health = createLiveValue(100);
    const { time } = renderHud(<ProgressBar value={health} max={100} trail style={BAR} />);
    return function after(value, duration) {
      health.set(value);
      time.advance(0);
      time.advance(duration);
      return [widthOf('bar-fill'), widthOf('bar-trail')];
    };
  }

  it('waits for the last hit of a combo, and then catches up', () => {
    const after = mount();
    expect(after(80, 300)).toEqual([160, 200]);
    expect(after(20, 400)).toEqual([40, 200]);
    expect(after(20, 250)).toEqual([40, 60]);
    expect(after(20, 250)).toEqual([40, 40]);
  });

  it('is not held back by regeneration', () => {
    const after = mount();
    const widths = [20, 21, 22, 23, 24].map((value) => after(value, 200));
    expect(widths.at(-1)).toEqual([48, 48]);
  });
});

describe('a rolling number', () => {
  const text = () => part('live-text').textContent;

  it('turns round where it is, through renders, and ends exactly', () => {
    const { time, rerender } = renderHud(<RollingNumber value={0} />);
    rerender(<RollingNumber value={8000} />);
    time.advance(300);
    expect([text(), part('live-text').dataset.rolling]).toEqual(['7,000', 'up']);
    rerender(<RollingNumber value={-1000} />);
    time.advance(300);
    expect([text(), part('live-text').dataset.rolling]).toEqual(['0', 'down']);
    time.advance(300);
    expect([text(), part('live-text').dataset.rolling]).toEqual(['-1,000', undefined]);
  });

  it('keeps its decimals, shows no minus zero, and gets over NaN', () => {
    const { rerender } = renderHud(<RollingNumber value={NaN} decimals={2} />);
    rerender(<RollingNumber value={-0.001} decimals={2} />);
    expect(text()).toBe('0.00');
  });

  it('jumps under reduced motion', () => {
    const { rerender } = renderHud(<RollingNumber data-hud-reduced-motion value={0} />);
    rerender(<RollingNumber data-hud-reduced-motion value={50} />);
    expect(text()).toBe('50');
  });
});

describe('a cooldown sweep', () => {
  it('shades its parent, lets clicks through, and goes when ready', () => {
    const remaining = createLiveValue(1000);
    const { time } = renderHud(
      <button style={{ position: 'absolute', width: 60, height: 60, border: 0 }}>
        <CooldownSweep remaining={remaining} duration={4000} />
      </button>,
    );
    expect(widthOf('sweep')).toBe(60);
    expect(getComputedStyle(part('sweep')).backgroundImage).toContain('270deg');
    expect(document.elementFromPoint(30, 30)).toBe(screen.getByRole('button'));
    remaining.set(-16);
    time.frame();
    expect(part('sweep')).not.toBeVisible();
  });
});

it('reports a source that throws as its view mounts, and shows the value once there is one', () => {
  const useGame = create(() => ({ player: undefined }));
  const health = () => useGame.getState().player.health;
  const onError = vi.fn();
  const { time, container } = renderHud(
    <>
      <LiveText value={health} /> <RollingNumber value={selectLive(useGame, ({ player }) => player.health)} />
      <ProgressBar value={health} max={100} style={BAR} trail />
      <CooldownSweep remaining={health} />
    </>,
    { onError },
  );
  expect(onError).toHaveBeenCalledWith(expect.any(TypeError));
  expect([container.textContent, widthOf('bar-fill'), widthOf('bar-trail')]).toEqual([' ', 0, 0]);
  expect(part('sweep')).not.toBeVisible();
  useGame.setState({ player: { health: 50 } });
  time.frame();
  expect([container.textContent, widthOf('bar-fill')]).toEqual(['50 50', 100]);
});

it('rolls a bigint to its exact digits, and shows nothing for no value', () => {
  const gold = createLiveValue<bigint | undefined>(undefined);
  const { time, container } = renderHud(
    <>
      <RollingNumber value={gold} />
      <RollingNumber value={undefined} />
    </>,
  );
  function shownAfter(value, duration) {
    gold.set(value);
    time.frame();
    time.advance(duration);
    return container.textContent;
  }
  expect(container.textContent).toBe('');
  expect(shownAfter(5n, 0)).toBe('5');
  expect(Number(shownAfter(905n, 100))).toSatisfy((shown) => shown > 5 && shown < 905);
  expect(shownAfter(9_007_199_254_740_993n, 700)).toBe('9,007,199,254,740,993');
  expect(shownAfter(undefined, 0)).toBe('');
});

it('draws a ring and its trail as arcs, also after a change of shape', () => {
  const health = createLiveValue(100);
  const bar = (shape) => (
    <ProgressBar value={health} max={100} trail shape={shape} segments={4} style={BAR} />
  );
  const { time, rerender } = renderHud(bar('line'));
  rerender(bar('ring'));
  health.set(25);
  time.frame();
  const arcOf = (name) => /(\d+)deg/.exec(getComputedStyle(part(name)).backgroundImage)[1];
  expect([arcOf('bar-fill'), arcOf('bar-trail'), widthOf('bar-fill')]).toEqual(['90', '360', 200]);
  expect(getComputedStyle(part('bar'), '::after').backgroundImage).toContain('90deg');
  rerender(bar('line'));
  expect(widthOf('bar-fill')).toBe(50);
});
