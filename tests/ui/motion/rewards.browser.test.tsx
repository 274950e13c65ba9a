import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { defineWindow } from 'visor-hud';
import { flyReward } from 'visor-hud/motion';
import { addBox, all, byId, centreOf, freeze, mountHud, opacityOf, reduceMotion } from './support.tsx';

const near = (x, y) => ({ x: expect.closeTo(x, 0), y: expect.closeTo(y, 0) });
const from = { x: 100, y: 100 };
const badOption = expect.objectContaining({ code: 'invalid-effect-option' });

describe('a flying reward', () => {
  /** The counter is centred on screen point (400, 50) at any scale. */
  function setUp(scale = 1) {
    const style = {
      position: 'absolute',
      left: 370 / scale - 10,
      top: 30 / scale - 10,
      width: 20,
      height: 20,
    };
    return { ...mountHud(<p id="gold" style={{ ...style, margin: 0 }} />, { scale }), to: byId('gold') };
  }

  it.each([0.5, 1, 2])('starts and ends on its screen points in a HUD scaled to %d', async (scale) => {
    const { to } = setUp(scale);
    expect(centreOf(to)).toEqual(near(400, 50));
    const icon = Object.assign(document.createElement('div'), { style: 'width:30px;height:30px' });
    void flyReward({ from, to, icon, count: 3, stagger: 0 });
    expect(all('reward')).toHaveLength(3);
    for (const reward of all('reward')) {
      expect(reward.closest('[data-hud-root]')).not.toBeNull();
      await freeze(reward, 0);
      expect(centreOf(reward.firstChild)).toEqual(near(100, 100));
      await freeze(reward, 650);
      expect(centreOf(reward.firstChild).x).toSatisfy((x) => x > 120 && x < 380);
      expect(opacityOf(reward)).toBe(1);
      await freeze(reward, 800);
      expect(centreOf(reward.firstChild)).toEqual(near(400, 50));
    }
  });

  it.each([
    [100, [12, 13, 12, 13, 12, 13, 12, 13]],
    [3, [1, 1, 1]],
    [1.5, [1, 0.5]],
    [2.5, [1, 1, 0.5]],
    [0, []],
  ])('pays out %d exactly, and leaves nothing behind', async (amount, shares) => {
    const arrivals = [];
    const onArrive = (arrival) => arrivals.push(arrival);
    expect(await flyReward({ from, to: setUp().to, amount, duration: 0.05, stagger: 0.01, onArrive })).toBe(
      true,
    );
    expect(arrivals).toEqual(shares.map((share, index) => ({ share, isLast: index === shares.length - 1 })));
    expect(all('overlay')).toEqual([]);
  });

  it.each(['reset', 'dispose'])('pays nothing more after hud.%s()', async (end) => {
    const { hud, to } = setUp();
    const onArrive = vi.fn(() => hud[end]());
    const flights = [
      flyReward({ from, to, amount: 80, duration: 0.05, onArrive }),
      flyReward({ from, to, amount: 80, duration: 5, onArrive }),
    ];
    expect(await Promise.all(flights)).toEqual([false, false]);
    expect(all('overlay')).toEqual([]);
    await new Promise((resolve) => setTimeout(resolve, 200));
    expect(onArrive).toHaveBeenCalledOnce();
  });

  it('takes refs for its ends, and arrives at once if one is empty', async () => {
    const to = { current: setUp().to };
    await flyReward({ from: { current: null }, to });
    void flyReward({ from: to, to });
    const [reward] = all('reward');
    await freeze(reward, 800);
    expect(centreOf(reward)).toEqual(near(400, 50));
  });

  it('flies over a modal, takes no clicks, and outlives the window that gave it', async () => {
    const { hud, to } = setUp();
    const Mail = defineWindow({
      id: 'mail',
      modal: true,
      component: () => <button id="collect">Collect</button>,
    });
    void hud.windows.open(Mail);
    await expect.poll(() => byId('collect')).not.toBeNull();
    const { x, y } = centreOf(byId('collect'));
    void flyReward({ from: byId('collect'), to, icon: byId('collect'), duration: 100 });
    expect(document.elementFromPoint(x, y)).toBe(byId('collect'));
    const heightOf = (element) => Number(getComputedStyle(element).zIndex);
    expect(heightOf(all('overlay')[0])).toBeGreaterThan(heightOf(all('window')[0]));

    hud.windows.close(Mail);
    await expect.poll(() => byId('collect')).toBeNull();
    expect(all('reward')[0].getAnimations()[0].playState).toBe('running');
  });

  it.each([
    ['no counter', () => ({ to: null })],
    ['a hidden counter', ({ to }) => void (to.hidden = true)],
    ['a source that is gone', () => ({ from: document.createElement('p') })],
    ['reduced motion', () => reduceMotion()],
  ])('pays out with no flight when there is %s', async (_, arrange) => {
    const { to } = setUp();
    let paid = 0;
    const done = flyReward({
      from,
      to,
      amount: 50,
      onArrive: ({ share }) => (paid += share),
      ...arrange({ to }),
    });
    expect(all('reward')).toEqual([]);
    await done;
    expect(paid).toBe(50);
  });

  it('pays out all when the HUD goes and a listener throws', async () => {
    const consoleError = vi.spyOn(console, 'error').mockImplementation(() => {});
    onTestFinished(() => consoleError.mockRestore());
    const onArrive = vi.fn(() => {
      throw new Error('Oops');
    });
    const done = flyReward({ from, to: setUp().to, count: 3, duration: 0.05, onArrive });
    all('overlay')[0].remove();
    await done;
    expect([onArrive.mock.calls.length, consoleError.mock.calls.length]).toEqual([3, 3]);
  });

  it('refuses bad options before anything is shown', async () => {
    const { to } = setUp();
    for (const bad of [{ count: 5000 }, { amount: -1 }, { duration: NaN }, { from: { x: NaN, y: 0 } }]) {
      expect(() => flyReward({ from, to, ...bad })).toThrow(badOption);
    }
    expect(() => flyReward({ from, to: addBox() })).toThrow(
      expect.objectContaining({ code: 'outside-ui-stack' }),
    );
    expect(all('overlay')).toEqual([]);
  });
});
