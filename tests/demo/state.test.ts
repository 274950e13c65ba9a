import fc from 'fast-check';
import { createHud } from 'visor-hud/core';
import { createMemoryStorage } from 'visor-hud/testing';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { MAILS } from '../../demo/data/mails.ts';
import items from '../../demo/generated/items.json';

vi.mock('../../demo/hud.ts', () => ({ hud: createHud() }));

const KEY = 'emberglade:player';
const item = Object.fromEntries(items.map((row) => [row.id, row as never]));
const store = (state: object, version = 0) => localStorage.setItem(KEY, JSON.stringify({ state, version }));

/** A fresh copy of the game's modules. It gets no `storage` events, like a tab that is frozen. */
async function openTab() {
  vi.resetModules();
  return {
    ...(await import('../../demo/state/player.ts')),
    ...(await import('../../demo/state/bag.ts')),
    ...(await import('../../demo/state/claims.ts')),
    ...(await import('../../demo/state/health.ts')),
  };
}
const saved = async () => (await openTab()).player.getState();

beforeEach(() => {
  vi.stubGlobal('localStorage', createMemoryStorage());
  vi.stubGlobal('addEventListener', () => {});
});
afterEach(() => void vi.restoreAllMocks());

describe('the save', () => {
  it('opens whole from the first release, with each item where it was shown and no welcome', async () => {
    const old = {
      name: 'Wren',
      gold: 431,
      bag: { apple: 2, potion: 1, gem: 3 },
      layout: ['elixir', null, null, 'apple'],
      claimedMails: ['welcome'],
      daily: { claims: 2, lastClaimAt: 1_893_499_200_000 },
      quests: { finished: 1, gathered: 2 },
    };
    store(old);
    const state = await saved();
    expect(state).toEqual({ ...old, layout: expect.any(Array), needsWelcome: false, restarts: 0 });
    expect(state.layout.slice(0, 5)).toEqual(['potion', 'gem', null, 'apple', null]);
  });

  it('keeps the welcome for a new player until it is answered', async () => {
    (await openTab()).grant([{ goods: 'coin', count: 5 }]);
    expect(await saved()).toMatchObject({ gold: 125, needsWelcome: true });
  });

  it.each([
    '{"state":',
    'null',
    '{"state":{"gold":"lots"},"version":0}',
    '{"state":{"bag":null},"version":0}',
  ])('is set aside if it reads %s', async (text) => {
    const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
    localStorage.setItem(KEY, text);
    (await openTab()).sell(item.apple);
    expect([localStorage.getItem(`${KEY}:corrupt`), (await saved()).gold]).toEqual([text, 128]);
    expect(logged).toHaveBeenCalledOnce();
  });

  it('is left alone if a later release wrote it', async () => {
    vi.spyOn(console, 'error').mockImplementation(() => {});
    store({ gold: 9000 }, 1);
    const before = localStorage.getItem(KEY);
    expect((await openTab()).sell(item.apple)).toBe(true);
    expect(localStorage.getItem(KEY)).toBe(before);
  });

  it('catches up on what was done while storage was full', async () => {
    vi.spyOn(console, 'error').mockImplementation(() => {});
    const { sell } = await openTab();
    vi.spyOn(localStorage, 'setItem').mockImplementationOnce(() => {
      throw new DOMException('Full', 'QuotaExceededError');
    });
    sell(item.apple);
    sell(item.potion);
    expect((await saved()).gold).toBe(120 + 8 + 20);
  });
});

describe('a tab that is behind', () => {
  type Tab = Awaited<ReturnType<typeof openTab>>;
  function drink({ changeHealth, consume }: Tab) {
    changeHealth(-90);
    return consume(item.potion);
  }

  it('adds to the progress of the other', async () => {
    const [first, second] = [await openTab(), await openTab()];
    first.claimMails(MAILS);
    second.grant([{ goods: 'coin', count: 5 }]);
    expect(await saved()).toMatchObject({ gold: 325, claimedMails: ['welcome', 'slimes', 'harvest'] });
  });

  it.each<[string, (tab: Tab) => unknown, unknown]>([
    ['sell the last item', (tab) => tab.sell(item.potion), false],
    ['use the last item', drink, 'noneLeft'],
    ['spend the gold', (tab) => tab.buy({ item: item.elixir, price: 110, discount: 0 }), 'tooPoor'],
    ['buy a piece of gear', (tab) => tab.buy({ item: item.boots, price: 10, discount: 0 }), 'owned'],
    ['claim a mail', (tab) => tab.claimMails(MAILS), []],
    ["claim the day's gift", (tab) => tab.claimDaily(), []],
  ])('cannot %s again', async (_name, act, refusal) => {
    const [first, second] = [await openTab(), await openTab()];
    expect(act(first)).not.toEqual(refusal);
    const once = await saved();
    expect(act(second)).toEqual(refusal);
    expect(await saved()).toEqual(once);
  });

  it('hears of a new game, and does not bring the old one back', async () => {
    store({ gold: 9000 });
    const [first, second] = [await openTab(), await openTab()];
    const restart = vi.fn();
    second.onNewGame(restart);
    first.startOver();
    second.sell(item.apple);
    expect([restart.mock.calls.length, (await saved()).gold]).toEqual([1, 128]);
  });
});

describe('the bag', () => {
  it('uses nothing at full health', async () => {
    const { consume, owns } = await openTab();
    expect([consume(item.potion), owns('potion')]).toEqual(['fullHealth', true]);
  });

  it('sells several at once, and never more than it holds', async () => {
    const { sell, owns, player } = await openTab();
    expect([sell(item.apple, 3), sell(item.apple, 2)]).toEqual([false, true]);
    expect([player.getState().gold, owns('apple')]).toEqual([120 + 2 * 8, false]);
  });

  it('holds each item in one place, which only a move changes', async () => {
    const { player, startOver, grant, sell, moveItem } = await openTab();
    const step = fc.record({
      action: fc.constantFrom('find', 'sell', 'sell', 'move'),
      id: fc.constantFrom('apple', 'potion', 'gem', 'elixir'),
      place: fc.nat(5),
    });
    const property = fc.property(fc.array(step, { maxLength: 30, size: 'max' }), (steps) => {
      startOver();
      for (const { action, id, place } of steps) {
        const before = player.getState().layout;
        if (action === 'find') grant([{ goods: id, count: 1 }]);
        else if (action === 'sell') sell(item[id]);
        else moveItem(id, place);

        const { bag, layout } = player.getState();
        expect(layout.filter((held) => held !== null).sort()).toEqual(Object.keys(bag).sort());
        const touched = [id, action === 'move' && before[place]];
        for (const other of Object.keys(bag).filter((held) => !touched.includes(held)))
          expect(layout.indexOf(other)).toBe(before.indexOf(other));
        expect(action !== 'move' || !(id in bag) || layout[place] === id).toBe(true);
      }
    });
    fc.assert(property, { seed: 13, numRuns: 40 });
  });
});
