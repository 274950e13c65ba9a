import { relative } from 'node:path';
import type { Browser } from 'playwright';
import { preview } from 'vite';
import { launchBrowser } from '../../scripts/browser.ts';
import { mapField, mapFieldInTurn } from './field.ts';
import type { Run } from './page-driver.ts';
import type { Outcome } from './report.ts';
import type { BrowserRow, Field } from './row.ts';
import { assertEqualResults, median, sampleInterleaved } from './sampling.ts';
import type { Workshop } from './workshop.ts';

/** Milliseconds of the main thread's CPU. */
interface Times {
  script: number;
  total: number;
}

interface Tab {
  prepare(): Promise<void>;
  time(run: Run): Promise<Times>;
  result(): Promise<unknown>;
}

function subtract(a: Times, b: Times): Times {
  return { script: a.script - b.script, total: a.total - b.total };
}

/** A context of its own gives the page a process, a heap and a JIT of its own. */
async function openTab(browser: Browser, url: string): Promise<Tab> {
  const context = await browser.newContext({ viewport: { width: 1280, height: 720 } });
  const page = await context.newPage();
  const failure = new Promise<never>((_, reject) => {
    page.on('pageerror', reject);
    page.on('console', (message) => message.type() === 'error' && reject(new Error(message.text())));
  });
  const unlessFailed = <Value>(promise: Promise<Value>): Promise<Value> => Promise.race([failure, promise]);
  await unlessFailed(page.goto(url));

  const session = await context.newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });

  async function readTimes(): Promise<Times> {
    const { metrics } = await session.send('Performance.getMetrics');
    const read = (name: string): number => metrics.find((metric) => metric.name === name)!.value * 1000;
    return { script: read('ScriptDuration'), total: read('TaskDuration') };
  }

  const drive = <Value>(call: string): Promise<Value> =>
    unlessFailed(page.evaluate<Value>(`window.driver.then((driver) => driver.${call})`));

  await drive('run({ steps: 0, framesPerStep: 1 })');
  return {
    prepare: () => drive('prepare()'),
    result: () => drive('result()'),
    async time(run) {
      const before = await readTimes();
      await drive(`run(${JSON.stringify(run)})`);
      return subtract(await readTimes(), before);
    },
  };
}

async function measureTabs(row: BrowserRow, tabs: Field<Tab>): Promise<Outcome> {
  const { steps = 30, stepsPerOperation = 1, framesPerStep = 1 } = row;

  // A sample shows only its end, and a window that is closed by then may never have opened.
  await mapFieldInTurn(tabs, (tab) => tab.prepare());
  for (let step = 1; step <= stepsPerOperation; step++) {
    await mapFieldInTurn(tabs, (tab) => tab.time({ steps: 1, framesPerStep }));
    assertEqualResults(await mapFieldInTurn(tabs, (tab) => tab.result()), `after step ${step}`);
  }

  const samplers = mapField(tabs, (tab) => async () => {
    await tab.prepare();
    const idle = row.subtractIdle && (await tab.time({ steps, framesPerStep, isIdle: true }));
    const busy = await tab.time({ steps, framesPerStep });
    return { measures: idle ? subtract(busy, idle) : busy, result: await tab.result() };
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
  const pages = await mapFieldInTurn(modules, workshop.buildPage);
  const server = await preview({
    configFile: false,
    logLevel: 'error',
    build: { outDir: workshop.folder },
    preview: { host: '127.0.0.1', port: 0 },
  });
  const urlOf = (page: string): string =>
    new URL(`${relative(workshop.folder, page)}/index.html`, server.resolvedUrls!.local[0]).href;

  let browser: Browser | undefined;
  try {
    browser = await launchBrowser();
    return await measureTabs(row, await mapFieldInTurn(pages, (page) => openTab(browser!, urlOf(page))));
  } finally {
    await browser?.close();
    await server.close();
  }
}
