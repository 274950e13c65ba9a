import fc from 'fast-check';
import { expect, it } from 'vitest';
import { createLoadingProgress, createTables } from 'visor-hud/core';
import { createManualTime } from 'visor-hud/testing';
import { setUp as setUpLocalization } from '../../ui/i18n/support.ts';
import { setUp as setUpAssets } from '../assets/support.ts';

function watch(sources) {
  const timers = createManualTime();
  const progress = createLoadingProgress(sources, { timers });
  const values = [progress.get()];
  progress.subscribe((value) => values.push(value));
  const read = () => (timers.advance(0), progress.get());
  return { progress, values, read, timers };
}

function setUpTables() {
  let answer;
  const schema = {
    beans: { Row: {} },
    tables: { item: { bean: 'Row', mode: 'list', indexes: [], needs: [] } },
  };
  const source = { read: () => new Promise((_, reject) => (answer = reject)) };
  const tables = createTables({ schema, source });
  return { tables, fail: () => answer(new Error('404')) };
}

it('counts assets, tables and packs together, also those that began before it and those that fail', async () => {
  const [art, texts, data] = [setUpAssets(), setUpLocalization(), setUpTables()];
  art.assets.acquire('sword');
  const { read } = watch([art.assets, data.tables, texts.l10n]);
  art.assets.acquire('shield');
  void texts.l10n.loadPacks();
  const loading = data.tables.load('item').catch(() => {});
  expect(read()).toBe(0);

  await art.answer('sword.png');
  expect(read()).toBe(0.25);
  await texts.answer('en', {});
  expect(read()).toBe(0.5);
  data.fail();
  await loading;
  expect(read()).toBe(0.75);
  await art.answer('shield.png', new Error('404'));
  expect(read()).toBe(1);
});

it('settles when a load is released, runs out of time or is superseded, and starts again with the next', async () => {
  const [art, texts] = [setUpAssets(), setUpLocalization()];
  void texts.l10n.loadPacks();
  await texts.answer('en', {});
  const { read, values } = watch([art.assets, texts.l10n]);
  expect(read()).toBe(1);

  art.assets.acquire('sword').release();
  read();
  art.assets.acquire('shield');
  art.time.advance(60_000);
  read();
  void texts.l10n.setLanguage('fr');
  expect(read()).toBe(0);
  await texts.l10n.setLanguage('en');
  read();
  expect(values).toEqual([0, 1, 0, 1, 0, 1, 0, 1]);
});

it('takes loads that are awaited in turn as one', async () => {
  const { progress, read, values } = watch([]);
  await progress.track(Promise.resolve());
  void progress.track(new Promise(() => {}));
  read();
  expect(values).toEqual([0, 0.5]);
});

it('never falls, and is 1 only at the end, however loads join', () =>
  fc.assert(
    fc.asyncProperty(
      fc.array(fc.boolean(), { minLength: 1, maxLength: 200, size: 'max' }),
      async (begins) => {
        const { progress, read, values } = watch([]);
        const ends = [];
        const begin = () => void progress.track(new Promise((resolve) => ends.push(resolve)));
        begin();
        for (const isBegin of begins) {
          if (isBegin || ends.length === 1) begin();
          else await ends.pop()();
          expect(read()).toBeLessThan(1);
        }
        for (const end of ends) await end();
        expect(read()).toBe(1);
        expect(values).toEqual(values.toSorted((a, b) => a - b));
      },
    ),
    { seed: 19, numRuns: 30 },
  ));

it('stops when disposed', () => {
  const { assets } = setUpAssets();
  const { progress, timers } = watch([assets]);
  progress.dispose();
  assets.acquire('sword').release();
  expect(timers.pending().timers).toBe(0);
});

it.each([[[Promise.resolve()]], [[undefined]], [{}]])('refuses the sources %o', (sources) => {
  expect(() => createLoadingProgress(sources)).toThrow(/Pass a list such as/);
});
