import { createSeenMarks, explainRedDot, getRedDotRules, type HudStorage } from 'visor-hud/core';
import { createMemoryStorage } from 'visor-hud/testing';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { HOUR, hudError, NOON, setUp } from './support.ts';

const KEY = 'visor:seen@ann';

afterEach(() => void vi.unstubAllGlobals());

/** A launch of the game. Pass the storage of an earlier one to continue from it. */
function launch(storage: HudStorage = createMemoryStorage(), options = {}) {
  const context = setUp({ storage, account: 'ann', ...options });
  const { dots, time } = context;
  return {
    ...context,
    storage,
    seen: createSeenMarks(context.hud),
    /** Sets a leaf, lets a frame pass and returns what it shows. */
    show(path, count) {
      dots.set(path, count);
      time.frame();
      return dots.get(path);
    },
    sync: (serverTime) =>
      context.hud.clock.addSample({ sentAt: time.now(), serverTime, receivedAt: time.now() }),
    async stored(key = KEY) {
      await Promise.resolve();
      return JSON.parse(storage.getItem(key) ?? '{}').data;
    },
  };
}

function storageWith(data, version = 1) {
  const storage = createMemoryStorage();
  storage.setItem(KEY, JSON.stringify({ version, data }));
  return storage;
}

describe('until the count rises', () => {
  it('hides at once and shows the whole count at once', () => {
    const { dots, seen } = launch();
    dots.set('menu/bag', 3);
    seen.dismiss('menu/bag');
    expect(dots.get('menu')).toBe(0);
    dots.set('menu/bag', 4);
    expect(dots.get('menu')).toBe(4);
  });

  it('follows the count down, and does not come back after a rise', () => {
    const { seen, show } = launch();
    show('bag', 3);
    seen.dismiss('bag');
    expect([1, 2, 1].map((count) => show('bag', count))).toEqual([0, 2, 1]);
  });

  it('notices a new child even when the sum stays the same', async () => {
    const { dots, seen, time, stored } = launch();
    dots.replace('mail', { 1: 1, 2: 1 });
    seen.dismiss('mail');
    dots.replace('mail', { 2: 1, 3: 1 });
    time.frame();
    expect(explainRedDot(dots, 'mail')).toMatchObject({
      lit: [{ path: 'mail/3' }],
      hidden: [{ path: 'mail/2', by: [{ path: 'mail/2', kind: 'seen', reason: 'rise' }] }],
    });
    expect(await stored()).toEqual([{ path: 'mail/2', until: 'rise', count: 1 }]);
  });

  it('does not take the zero before data has loaded for a fall', () => {
    const { show } = launch(storageWith([{ path: 'bag', until: 'rise', count: 3 }]));
    expect([0, 3, 4].map((count) => show('bag', count))).toEqual([0, 0, 4]);
  });

  it('starts from a count that fell while the game was closed', () => {
    const { show } = launch(storageWith([{ path: 'bag', until: 'rise', count: 3 }]));
    expect([1, 2].map((count) => show('bag', count))).toEqual([0, 2]);
  });

  it('covers what a rule has yet to count, and not what a gate kept from view', () => {
    const { dots, seen, time } = launch();
    const rules = getRedDotRules(dots);
    rules.add('menu/mail', { check: () => 2 });
    dots.set('menu/guild', 1);
    const unlock = rules.gate('menu/guild', { isOpen: () => false });
    seen.dismiss('menu');
    unlock();
    time.frame();
    expect(dots.get('menu')).toBe(1);
  });
});

describe('until the version changes, or for good', () => {
  it('holds across launches until another version is named', () => {
    const first = launch();
    first.seen.setVersion('news', 7);
    first.seen.dismiss('news', 'version');
    first.hud.dispose();

    const { dots, seen, show } = launch(first.storage);
    expect(show('news/patch', 1)).toBe(0);
    seen.setVersion('news', '7');
    expect(dots.get('news')).toBe(0);
    seen.setVersion('news', 8);
    expect(dots.get('news')).toBe(1);
  });

  it('hides later children too, until it is restored', async () => {
    const { dots, seen, show, stored } = launch();
    seen.dismiss('help/tips', 'forever');
    seen.dismiss('helper', 'forever');
    expect(show('help/tips/9', 5)).toBe(0);
    seen.restore('help');
    expect(dots.get('help')).toBe(5);
    expect(await stored()).toEqual([{ path: 'helper', until: 'forever' }]);
  });

  it('refuses a missing version and an unknown kind', () => {
    const { seen } = launch();
    expect(() => seen.dismiss('news', 'version')).toThrow(hudError('red-dot-seen', 'setVersion'));
    expect(() => seen.setVersion('news', undefined as never)).toThrow(hudError('red-dot-seen'));
    expect(() => seen.dismiss('news', 'daily' as never)).toThrow(hudError('red-dot-seen', '"daily"'));
  });
});

describe('until the next game day', () => {
  const AWAITS_SYNC = { clock: { waitForSync: true } };

  it.each([
    ['day', 17],
    ['week', 5 * 24 + 17],
    ['month', 30 * 24 + 17],
  ] as const)('lights again by itself when the %s turns', (period, hours) => {
    const { seen, time, show, hear } = launch(undefined, { calendar: { resetHour: 5 } });
    show('shop', 1);
    seen.dismiss('shop', period);
    const heard = hear('shop');
    time.advance(NOON + hours * HOUR - time.deviceTime() - 1);
    expect(heard).toEqual([]);
    time.advance(1);
    expect(heard).toEqual([1]);
  });

  it('stores nothing before the clock has synced, then the moment on the server clock', async () => {
    const { dots, seen, time, sync, stored } = launch(undefined, { ...AWAITS_SYNC, now: NOON + 900 * HOUR });
    dots.set('shop', 1);
    seen.dismiss('shop', 'day');
    time.advance(5000);
    expect([dots.get('shop'), await stored()]).toEqual([0, undefined]);
    sync(NOON);
    expect([dots.get('shop'), await stored()]).toEqual([
      0,
      [{ path: 'shop', until: 'day', at: NOON - 5000 }],
    ]);
  });

  it('loses no mark to a device clock that is ahead', async () => {
    const storage = storageWith([{ path: 'shop', until: 'day', at: NOON }]);
    const { seen, show, sync, stored } = launch(storage, { ...AWAITS_SYNC, now: NOON + 900 * HOUR });
    seen.dismiss('help', 'forever');
    expect(await stored()).toHaveLength(2);
    sync(NOON + HOUR);
    expect(show('shop', 1)).toBe(0);
  });

  it('ignores marks from other days, and drops the past ones at the next save', async () => {
    const [past, future] = [-24, 9000].map((hours) => ({
      path: `shop/${hours}`,
      until: 'day',
      at: NOON + hours * HOUR,
    }));
    const { seen, show, stored } = launch(storageWith([past, future]));
    expect([show(past.path, 1), show(future.path, 1)]).toEqual([1, 1]);
    seen.dismiss('help', 'forever');
    expect(await stored()).toEqual([future, { path: 'help', until: 'forever' }]);
  });

  it('leaves no timer behind', () => {
    const { seen, time } = launch();
    seen.dismiss('shop', 'day');
    seen.dispose();
    expect(time.pending().timers).toBe(0);
  });
});

describe('accounts', () => {
  it('keep their own marks through a switch', () => {
    const { hud, seen, show } = launch();
    show('bag', 3);
    seen.dismiss('bag');
    const shown = ['bo', undefined, 'ann'].map((account) => {
      hud.reset({ account });
      hud.step();
      return show('bag', 3);
    });
    expect(shown).toEqual([3, 3, 0]);
  });

  it('pass nothing on when neither has a name', async () => {
    const { hud, seen, show, stored } = launch(undefined, { account: undefined });
    seen.dismiss('help', 'forever');
    expect(await stored('visor:seen')).toHaveLength(1);
    hud.reset();
    expect([show('help', 1), await stored('visor:seen')]).toEqual([1, undefined]);
  });
});

describe('storage', () => {
  it('opens the first format, as every release must', () => {
    const storage = createMemoryStorage();
    storage.setItem(
      KEY,
      '{"version":1,"data":[{"path":"m/a","until":"rise","count":2},{"path":"m/b","until":"version","version":"7"},' +
        '{"path":"m/c","until":"day","at":1893499200000},{"path":"m/d","until":"week","at":1893499200000},' +
        '{"path":"m/e","until":"month","at":1893499200000},{"path":"m/f","until":"forever"}]}',
    );
    const { dots } = launch(storage);
    dots.replace('m', { a: 2, b: 1, c: 1, d: 1, e: 1, f: 1, g: 10 });
    expect(dots.get('m')).toBe(10);
  });

  it('keeps marks and fields that a later release added', async () => {
    const later = [
      { path: 'a', until: 'season', season: 4 },
      { path: 'b', until: 'forever', note: 'x' },
    ];
    const { seen, show, stored } = launch(storageWith(later));
    seen.dismiss('c', 'forever');
    expect([show('a', 1), show('b', 1)]).toEqual([1, 0]);
    expect(await stored()).toEqual([...later, { path: 'c', until: 'forever' }]);
  });

  it.each(['{"version":2,"data":[]}', '{"version":1,"data":[null]}', '{"vers', 'null', ''])(
    'works from memory and does not overwrite %j',
    async (text) => {
      const storage = createMemoryStorage();
      storage.setItem(KEY, text);
      const { seen, show, errors } = launch(storage);
      seen.dismiss('help', 'forever');
      await Promise.resolve();
      expect([show('help', 1), storage.getItem(KEY), errors]).toEqual([
        0,
        text,
        [hudError('storage-unreadable', KEY)],
      ]);
    },
  );

  it('uses localStorage by default, and survives its being blocked', () => {
    vi.stubGlobal('localStorage', storageWith([{ path: 'help', until: 'forever' }]));
    expect(launch(undefined, { storage: undefined }).show('help', 1)).toBe(0);
    vi.stubGlobal('localStorage', undefined);
    expect(launch(undefined, { storage: undefined }).errors).toEqual([hudError('storage-unreadable')]);
  });

  it('reports once that it is full, and catches up when there is room', async () => {
    const { seen, storage, stored, errors } = launch();
    const full = vi.spyOn(storage, 'setItem').mockImplementation(() => {
      throw new DOMException('Full', 'QuotaExceededError');
    });
    for (const path of ['a', 'b']) {
      seen.dismiss(path, 'forever');
      await stored();
    }
    full.mockRestore();
    seen.dismiss('c', 'forever');
    expect([(await stored()).length, errors]).toEqual([3, [hudError('storage-unwritable')]]);
  });

  it('saves a burst once, and keeps the newest 10,000 with the lasting ones', async () => {
    const { dots, seen, storage, stored } = launch();
    const setItem = vi.spyOn(storage, 'setItem');
    seen.dismiss('help', 'forever');
    dots.replace('bag', new Map(Array.from({ length: 10_001 }, (_, id) => [id, 1])));
    expect(() => seen.dismiss('bag')).toThrow(hudError('red-dot-seen', '10001'));
    dots.remove('bag/10000');
    seen.dismiss('bag');
    const paths = (await stored()).map(({ path }) => path);
    expect([paths.length, paths[0], paths[1], setItem.mock.calls.length]).toEqual([
      10_000,
      'help',
      'bag/1',
      1,
    ]);
  });

  it('is shared by two tabs, even when one has older data', async () => {
    vi.stubGlobal('window', new EventTarget());
    const first = launch();
    const second = launch(first.storage);
    first.show('bag', 4);
    second.show('bag', 3);
    first.seen.dismiss('bag');
    second.seen.dismiss('help', 'forever');
    await first.stored();
    window.dispatchEvent(Object.assign(new Event('storage'), { key: KEY }));
    expect([first.show('help', 1), second.show('bag', 3), second.show('bag', 4)]).toEqual([0, 0, 0]);
    expect(await first.stored()).toEqual([
      { path: 'bag', until: 'rise', count: 4 },
      { path: 'help', until: 'forever' },
    ]);
  });
});
