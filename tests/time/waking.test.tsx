import { atEachReset } from 'visor-hud';
import { afterEach, expect, it, vi } from 'vitest';
import {
  createGame,
  createOnlineGame,
  HOUR,
  inEachDeviceZone,
  MINUTE,
  NOON,
  settle,
  utc,
} from './support.ts';

afterEach(() => void vi.restoreAllMocks());

function setVisibility(state: DocumentVisibilityState) {
  vi.spyOn(document, 'visibilityState', 'get').mockReturnValue(state);
  document.dispatchEvent(new Event('visibilitychange'));
  return settle();
}

inEachDeviceZone(() => {
  it('syncs on waking, and announces the reset that it slept through once', async () => {
    const start = utc('2030-01-01T04:50');
    const { hud, clock, sleep, pass } = createOnlineGame({
      serverTime: start,
      device: start,
      calendar: { resetHour: 5 },
    });
    const callback = vi.fn();
    atEachReset(hud, 'day', callback);
    await clock.sync();
    sleep(30 * MINUTE);
    await setVisibility('visible');
    expect([clock.now(), callback.mock.calls.length]).toEqual([utc('2030-01-01T05:20'), 1]);
    await pass(HOUR, MINUTE);
    expect(callback).toHaveBeenCalledTimes(1);
  });
});

it('spends one request on a tab switch, and none after disposal', async () => {
  const { clock, server } = createOnlineGame();
  await clock.sync();
  await setVisibility('hidden');
  await setVisibility('visible');
  expect(server.requests).toBe(9);
  clock.dispose();
  await setVisibility('visible');
  expect(server.requests).toBe(9);
});

it('syncs as soon as the network returns', async () => {
  const { clock, server } = createOnlineGame();
  server.isDown = true;
  await clock.sync();
  server.isDown = false;
  window.dispatchEvent(new Event('online'));
  await settle();
  expect([clock.isSynced(), server.requests]).toEqual([true, 9]);
});

it('asks again when a reply was under way during the sleep', async () => {
  const answers: ((serverTime: number) => void)[] = [];
  const { clock } = createGame({
    clock: { roundTrips: 1, source: () => new Promise((resolve) => answers.push(resolve)) },
  });
  await settle();
  await setVisibility('visible');
  answers[0](NOON);
  await settle();
  answers[1](NOON + HOUR);
  await settle();
  expect(clock.now()).toBe(NOON + HOUR);
});

it('fires what came due in a sleep as soon as the page shows, with no source too', async () => {
  const { clock, time } = createGame();
  const callback = vi.fn();
  clock.at(NOON + HOUR, callback);
  time.setDeviceTime(NOON + 2 * HOUR);
  await setVisibility('visible');
  expect(callback).toHaveBeenCalledTimes(1);
});
