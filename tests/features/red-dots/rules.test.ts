import { explainRedDot, getRedDotRules } from 'visor-hud/core';
import { describe, expect, it, vi } from 'vitest';
import { createStore } from 'zustand/vanilla';
import { hudError, setUp } from './support.ts';

function withRules(options = {}) {
  const context = setUp(options);
  const game = createStore(() => ({
    level: 1,
    gifts: 0,
    mail: undefined as Record<string, number> | undefined,
  }));
  return { ...context, game, rules: getRedDotRules(context.dots) };
}

describe('a rule', () => {
  it('is named in the explanation of what it drives, until it is removed', () => {
    const { rules, dots, game, time } = withRules();
    const hasGifts = () => 0;
    const remove = rules.add('menu/mail', { name: 'unread', on: 'mail', check: () => ({ 41: 2 }) });
    rules.add('menu/gifts', { store: game, reads: ['menu/mail'], check: hasGifts });
    rules.add('menu/news', { check: () => 0 });
    dots.set('menu/shop', 1);
    time.frame();
    const unread = { path: 'menu/mail', name: 'unread', on: ['mail'], reads: [], hasStore: false };
    const ruleOf = (path) => explainRedDot(dots, path).rule;
    const sources = explainRedDot(dots, 'menu').lit.map(({ path, rule }) => [path, rule]);
    expect(Object.fromEntries(sources)).toStrictEqual({ 'menu/mail/41': unread, 'menu/shop': undefined });
    expect(['menu', 'menu/mail', 'menu/mail/41'].map(ruleOf)).toEqual([undefined, unread, unread]);
    expect(ruleOf('menu/gifts')).toMatchObject({ name: 'hasGifts', reads: ['menu/mail'], hasStore: true });
    expect(ruleOf('menu/news')).toMatchObject({ path: 'menu/news', name: undefined });
    remove();
    expect(ruleOf('menu/mail')).toBeUndefined();
  });

  it('runs once a flush however often its events fire, before listeners hear', () => {
    const { rules, time, hear } = withRules();
    const heard = hear('bag');
    let runs = 0;
    rules.add('bag/upgrade', { on: ['loot', 'gold'], check: () => ++runs });
    time.frame();
    for (const event of ['loot', 'gold', 'loot']) rules.emit(event);
    time.frame();
    rules.emit('other');
    time.frame();
    expect(heard).toEqual([1, 2]);
    expect(time.pending().frames).toBe(0);
  });

  it('runs only when its slice of a store changes', () => {
    const { dots, rules, game, time } = withRules();
    const check = vi.fn(({ slice }) => slice);
    rules.add('gifts', { store: game, select: (state) => state.gifts, check });
    time.frame();
    game.setState({ level: 2 });
    time.frame();
    game.setState({ gifts: 1 });
    game.setState({ gifts: 2 });
    time.frame();
    expect([dots.get('gifts'), check.mock.calls.length]).toEqual([2, 2]);
  });

  it('drives a list, and clears it when the data goes', () => {
    const { rules, game, time, hear } = withRules();
    const heard = hear('mail');
    rules.add('mail', { store: game, check: ({ slice }) => slice.mail });
    for (const mail of [{ 1: 1, 2: 1 }, { 2: 1 }, undefined] as Record<string, number>[]) {
      game.setState({ mail });
      time.frame();
    }
    expect(heard).toEqual([2, 1, 0]);
  });

  it('takes its leaf and its subscription with it when removed, even from its own check', () => {
    const { dots, rules, time } = withRules();
    const unsubscribe = vi.fn();
    const store = { getState: () => 1, subscribe: () => unsubscribe };
    const check = vi.fn(() => 1).mockImplementationOnce(() => 2);
    const remove = rules.add('gifts', { store, on: 'again', check });
    time.frame();
    check.mockImplementation(() => (remove(), 3));
    rules.emit('again');
    time.frame();
    expect([dots.get('gifts'), unsubscribe.mock.calls.length]).toEqual([0, 1]);
  });

  it('is reported when it throws or returns nonsense, and the rest still run', () => {
    const { dots, rules, time, errors } = withRules();
    const cause = new Error('no bag');
    rules.add('a', {
      check() {
        throw cause;
      },
    });
    rules.add('b', { check: () => -1 });
    rules.add('c', { check: ({ get }) => get('d') });
    rules.add('d', { check: () => 1 });
    time.frame();
    expect(errors).toEqual([
      expect.objectContaining({ code: 'red-dot-rule-failed', cause }),
      hudError('red-dot-rule-failed', 'cannot count -1'),
      hudError('red-dot-rule-failed', 'List it in reads'),
    ]);
    expect(dots.get('d')).toBe(1);
  });

  it.each(['mail', 'mail/inbox', 'mail/inbox/1'])(
    'is refused at %s while another drives that branch',
    (path) => {
      const { rules } = withRules();
      const remove = rules.add('mail/inbox', { check: () => ({}) });
      expect(() => rules.add(path, { check: () => 1 })).toThrow(hudError('red-dot-rule', '"mail/inbox"'));
      remove();
      expect(() => rules.add(path, { check: () => 1 })).not.toThrow();
    },
  );

  it('is refused if it selects from no store', () => {
    const { rules } = withRules();
    expect(() => rules.add('a', { select: () => 1, check: () => 1 })).toThrow(hudError('red-dot-rule'));
  });

  it('runs again for the next account, and never after disposal', () => {
    const { hud, dots, rules, game, time } = withRules();
    const check = vi.fn(() => true);
    rules.add('welcome', { store: game, check });
    time.frame();
    hud.reset({ account: 'bo' });
    expect(dots.get('welcome')).toBe(0);
    time.frame();
    expect(dots.get('welcome')).toBe(1);
    hud.dispose();
    game.setState({ level: 2 });
    dots.flush();
    expect(check).toHaveBeenCalledTimes(2);
  });
});

describe('rules that read other dots', () => {
  it('settle in one flush, each once, in whatever order they were added', () => {
    const { dots, rules, game, hear } = withRules();
    const total = vi.fn(({ get }) => get('left') + get('right'));
    rules.add('total', { reads: ['left', 'right'], store: game, check: total });
    rules.add('right/far', { reads: ['left/near'], check: ({ get }) => get('left/near') });
    rules.add('left/near', { reads: ['gifts'], check: ({ get }) => get('gifts') });
    rules.add('gifts/daily', { store: game, check: ({ slice }) => slice.gifts });
    dots.flush();
    const heard = hear('total');
    game.setState({ gifts: 3 });
    dots.flush();
    dots.set('gifts/manual', 1);
    dots.flush();
    expect([heard, total.mock.calls.length]).toEqual([[6, 8], 3]);
  });

  it('are refused when they close a cycle, which the error spells out', () => {
    const { dots, rules, time } = withRules();
    rules.add('a/1', { reads: ['b'], check: ({ get }) => get('b') });
    rules.add('b/1', { reads: ['c'], check: ({ get }) => get('c') });
    expect(() => rules.add('c/1', { reads: ['a'], check: () => 1 })).toThrow(
      hudError('red-dot-cycle', '"c/1" reads "a/1" reads "b/1" reads "c/1"'),
    );
    expect(() => rules.add('d/1', { reads: ['d'], check: () => 1 })).toThrow(hudError('red-dot-cycle'));
    expect(() => rules.gate('c', { reads: ['c/1'], isOpen: () => true })).toThrow(hudError('red-dot-cycle'));
    rules.add('c/1', { check: () => 7 });
    time.frame();
    expect(dots.get('a')).toBe(7);
  });
});

describe('a storm', () => {
  /** Ten rules, each of which takes 1 ms of a 2.5 ms budget. */
  function slowRules() {
    const context = withRules({ redDots: { ruleBudget: 2.5 } });
    const { time, rules } = context;
    const { now } = time;
    let spent = 0;
    time.now = () => now() + spent;
    for (let id = 0; id < 10; id++) rules.add(`bag/${id}`, { on: 'loot', check: () => ++spent > 0 });
    return context;
  }

  it('is spread over frames', () => {
    const { time, hear } = slowRules();
    const heard = hear('bag');
    time.frame(5);
    expect(heard).toEqual([3, 6, 9, 10]);
  });

  it('starves no rule when it never ends', () => {
    const { dots, rules, time } = slowRules();
    rules.add('menu', { reads: ['bag'], check: ({ get }) => get('bag') });
    for (let frame = 0; frame < 4; frame++) {
      rules.emit('loot');
      time.frame();
    }
    expect(dots.get('menu')).toBe(10);
  });
});

describe('a gate', () => {
  function gated() {
    const context = withRules();
    const { dots, rules, game } = context;
    dots.merge('menu', { mail: 1, guild: { gifts: 2 } });
    rules.gate('menu/guild', { store: game, isOpen: ({ slice }) => slice.level >= 10, reason: 'level 10' });
    return context;
  }

  it('makes its subtree count as zero, and loses nothing meanwhile', () => {
    const { dots, game, time, hear } = gated();
    const heard = [hear('menu'), hear('menu/guild/gifts')];
    dots.set('menu/guild/gifts', 3);
    expect(['menu', 'menu/guild', 'menu/guild/gifts'].map(dots.get)).toEqual([1, 0, 0]);
    game.setState({ level: 10 });
    time.frame();
    expect(heard).toEqual([[4], [3]]);
  });

  it('shuts at a reset, until it has been checked for the new account', () => {
    const { hud, dots, game, time } = gated();
    game.setState({ level: 10 });
    time.frame();
    hud.reset({ account: 'bo' });
    dots.set('menu/guild/gifts', 1);
    expect(dots.get('menu')).toBe(0);
    time.frame();
    expect(dots.get('menu')).toBe(1);
  });

  it('is named in an explanation', () => {
    const { dots } = gated();
    const by = [{ path: 'menu/guild', kind: 'gate', reason: 'level 10' }];
    const hidden = [{ path: 'menu/guild/gifts', count: 2, isProvisional: false, by }];
    const lit = [{ path: 'menu/mail', count: 1, isProvisional: false }];
    expect(explainRedDot(dots, 'menu')).toEqual({ path: 'menu', count: 1, lit, hidden });
    expect(explainRedDot(dots, 'menu/guild/gifts')).toMatchObject({ count: 0, lit: [], hidden });
  });
});

it('keeps what a rule drives when a list above it is replaced', () => {
  const { dots, time } = setUp();
  const rules = getRedDotRules(dots);
  rules.add('mail/system', { check: () => 1 });
  const removeRule = rules.add('mail/guild/invites', { check: () => ({ 7: 10 }) });
  dots.merge('mail', { old: 100, guild: { old: 100 } });
  time.frame();
  dots.replace('mail', { new: 1000 });
  expect(dots.get('mail')).toBe(1011);
  dots.replace('mail', { guild: { new: 1000 } });
  expect(dots.get('mail')).toBe(1011);
  removeRule();
  dots.replace('mail', {});
  expect(dots.get('mail')).toBe(1);
});
