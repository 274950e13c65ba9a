import { describe, expect, it, vi } from 'vitest';
import { createHud, createTutorial, defineWindow } from 'visor-hud/core';
import { createManualTime, createMemoryStorage } from 'visor-hud/testing';

const Shop = defineWindow({ id: 'shop', component: () => null });
const KEY = 'visor:tutorials@ada';

/** A letter stands for a step that waits for a press. */
function launch(steps, { storage = createMemoryStorage(), id = 'basics', ...options } = {}) {
  const hud = createHud({ storage, account: 'ada', timers: createManualTime(), ...options });
  const whole = Array.from(steps, (step) => (typeof step === 'string' ? { id: step, target: '#it' } : step));
  const tutorial = createTutorial(hud, { id, steps: whole });
  return { hud, tutorial, storage, at: () => tutorial.state.step?.id ?? tutorial.state.status };
}

it('waits for a window to open and close, and for an event', async () => {
  const { hud, tutorial, at } = launch([
    { id: 'open', until: { open: Shop } },
    { id: 'already-open', until: { open: 'shop' } },
    { id: 'close', until: { closed: Shop } },
    { id: 'fight', until: { event: 'won' } },
    { id: 'fight-again', until: { event: 'won' } },
  ]);
  const seen = [];
  tutorial.subscribe(() => seen.push(at()));
  tutorial.notify('won');
  void hud.windows.open(Shop);
  await Promise.resolve();
  hud.windows.dismiss(Shop);
  await Promise.resolve();
  tutorial.notify('lost');
  expect(seen).toEqual(['close', 'fight']);
  tutorial.notify('won');
  tutorial.notify('won');
  expect(seen).toEqual(['close', 'fight', 'fight-again', 'finished']);
});

it('counts an event that the press of the step before has caused', () => {
  const { tutorial, at } = launch(['a', { id: 'b', until: { event: 'bought' } }, 'c']);
  tutorial.notify('bought');
  tutorial.next();
  expect(at()).toBe('c');
});

describe('after a reload', () => {
  it.each([
    ['the same steps', 'abcd', 'c'],
    ['a step added before', 'xaybcd', 'c'],
    ['a step added just ahead', 'abxcd', 'x'],
    ['the last ended step removed', 'acd', 'c'],
    ['the current step removed', 'abd', 'd'],
    ['all remaining steps removed', 'ab', 'finished'],
    ['only new steps', 'xy', 'x'],
  ])('resumes with %s', (_, steps, expected) => {
    const { tutorial, storage } = launch('abcd');
    tutorial.next();
    tutorial.next();
    expect(launch(steps, { storage }).at()).toBe(expected);
  });

  it.each([
    ['next', 'finished'],
    ['skip', 'skipped'],
  ])('stays over after %s, even with new steps, until it is restarted', (call, status) => {
    const { tutorial, storage } = launch('a');
    tutorial[call]();
    const later = launch('ab', { storage });
    expect(later.at()).toBe(status);
    later.tutorial.restart();
    expect([later.at(), launch('ab', { storage }).at()]).toEqual(['a', 'a']);
  });

  it('goes back to the step that resumeAt names', () => {
    const steps = ['a', 'b', { id: 'c', target: '#it', resumeAt: 'b' }];
    const { tutorial, storage } = launch(steps);
    tutorial.next();
    tutorial.next();
    const later = launch(steps, { storage });
    expect(later.at()).toBe('b');
    later.tutorial.next();
    expect(later.at()).toBe('c');
  });
});

it('keeps each account apart, and takes no step for the windows that a switch closes', async () => {
  const { hud, tutorial, at } = launch(['a', { id: 'close', until: { closed: Shop } }, 'c']);
  void hud.windows.open(Shop);
  tutorial.next();
  hud.reset({ account: 'bob' });
  await Promise.resolve();
  expect(at()).toBe('a');
  expect(JSON.parse(hud.storage.getItem(KEY)).data).toEqual({ basics: { done: ['a'] } });
  hud.reset({ account: 'ada' });
  expect(at()).toBe('c');
});

it('starts again for the next player with no account name', () => {
  const { hud, tutorial, at } = launch('ab', { account: undefined });
  tutorial.next();
  hud.reset();
  expect(at()).toBe('a');
});

it('reads version 1, and keeps the other tutorials and a copy of what is corrupt', () => {
  const [storage, onError] = [createMemoryStorage(), vi.fn()];
  const text =
    '{"version":1,"data":{"basics":{"done":["a"]},"guild":{"done":[],"ended":"skipped"},"pets":7}}';
  storage.setItem(KEY, text);
  launch('ab', { storage, onError }).tutorial.next();
  expect(JSON.parse(storage.getItem(KEY)).data).toEqual({
    basics: { done: ['a', 'b'], ended: 'finished' },
    guild: { done: [], ended: 'skipped' },
  });
  expect([storage.getItem(`visor:corrupt:1:${KEY}`), onError.mock.calls.length]).toEqual([text, 1]);
});

it('keeps progress through a switch while storage is full', () => {
  const storage = { ...createMemoryStorage(), setItem: () => expect.unreachable('Full') };
  const { hud, tutorial, at } = launch('ab', { storage, onError() {} });
  tutorial.next();
  hud.reset({ account: 'bob' });
  hud.reset({ account: 'ada' });
  expect(at()).toBe('b');
});

it('ends with its HUD', () => {
  const { hud, tutorial, storage } = launch('ab');
  hud.dispose();
  tutorial.next();
  expect(storage.getItem(KEY)).toBeNull();
});

it.each([
  ['', /has no steps/],
  ['aa', /no other step has/],
  [[{ id: 'a' }], /needs a target/],
  [[{ id: 'a', target: '#it', until: { window: Shop } }], /waits for nothing known/],
  [[{ id: 'a', target: '#it', resumeAt: 'b' }, 'b'], /an earlier step/],
])('refuses the steps %j', (steps, message) => {
  expect(() => launch(steps)).toThrow(message);
});
