import { mapField, mapFieldInTurn } from './field.ts';
import type { Run } from './page-driver.ts';
import type { Outcome } from './report.ts';
import type { BrowserRow, Field } from './row.ts';
import { assertEqualResults, median, sampleInterleaved } from './sampling.ts';
import { subtract, withBrowser, type Tab, type Times } from './tab.ts';
import type { Workshop } from './workshop.ts';

const prepare = (tab: Tab): Promise<void> => tab.drive('prepare()');
const resultOf = (tab: Tab): Promise<unknown> => tab.drive('result()');
const time = (tab: Tab, run: Run): Promise<Times> => tab.time(`run(${JSON.stringify(run)})`);

async function measureTabs(row: BrowserRow, tabs: Field<Tab>): Promise<Outcome> {
  const { steps = 30, stepsPerOperation = 1, framesPerStep = 1 } = row;

  // A sample shows only its end, and a window that is closed by then may never have opened.
  await mapFieldInTurn(tabs, prepare);
  for (let step = 1; step <= stepsPerOperation; step++) {
    await mapFieldInTurn(tabs, (tab) => time(tab, { steps: 1, framesPerStep }));
    assertEqualResults(await mapFieldInTurn(tabs, resultOf), `after step ${step}`);
  }

  const samplers = mapField(tabs, (tab) => async () => {
    await prepare(tab);
    const idle = row.subtractIdle && (await time(tab, { steps, framesPerStep, isIdle: true }));
    const busy = await time(tab, { steps, framesPerStep });
    return { measures: idle ? subtract(busy, idle) : busy, result: await resultOf(tab) };
  });
  const samples = await sampleInterleaved(samplers, row);
  const medians = (metric: keyof Times): Field<number> =>
    mapField(samples, (list) => (median(list.map((times) => times[metric])) * stepsPerOperation) / steps);

  const other = row.metric === 'script' ? 'total' : 'script';
  return {
    unit: `${row.metric} ms`,
    figures: medians(row.metric),
    details: { [`${other} ms`]: medians(other) },
    totals: medians('total'),
  };
}

export async function measureInBrowser(
  row: BrowserRow,
  modules: Field<string>,
  workshop: Workshop,
): Promise<Outcome> {
  const pages = await mapFieldInTurn(modules, (module) => workshop.buildPage(module, 'page-driver.ts'));
  return withBrowser(workshop, [], async (open) => {
    const tabs = await mapFieldInTurn(pages, async (page) => {
      const tab = await open(page);
      await time(tab, { steps: 0, framesPerStep: 1 });
      return tab;
    });
    return measureTabs(row, tabs);
  });
}
