import { relative } from 'node:path';
import type { Browser, Page } from 'playwright';
import { preview } from 'vite';
import { launchBrowser } from '../../scripts/browser.ts';
import type { Workshop } from './workshop.ts';

/** Milliseconds of the main thread's CPU. */
export interface Times {
  script: number;
  total: number;
}

export interface Tab {
  readonly page: Page;
  /** Calls a method of the page's driver, such as `result()`. */
  drive<Value>(call: string): Promise<Value>;
  /** As `drive`, and gives the time that the call took. */
  time(call: string): Promise<Times>;
}

/** Opens the page that `buildPage` made. */
export type OpenTab = (folder: string, query?: string) => Promise<Tab>;

export function subtract(a: Times, b: Times): Times {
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

  await unlessFailed(page.evaluate('window.driver.then(() => {})'));
  return {
    page,
    drive,
    async time(call) {
      const before = await readTimes();
      await drive(call);
      return subtract(await readTimes(), before);
    },
  };
}

/** Serves the workshop's pages to a Chromium with these flags, for as long as `work` takes. */
export async function withBrowser<Result>(
  workshop: Workshop,
  flags: string[],
  work: (open: OpenTab, browser: Browser) => Promise<Result>,
): Promise<Result> {
  const server = await preview({
    configFile: false,
    logLevel: 'error',
    build: { outDir: workshop.folder },
    preview: { host: '127.0.0.1', port: 0 },
  });
  const urlOf = (folder: string, query = ''): string =>
    new URL(`${relative(workshop.folder, folder)}/index.html?${query}`, server.resolvedUrls!.local[0]).href;

  try {
    const browser = await launchBrowser(flags);
    return await work((folder, query) => openTab(browser, urlOf(folder, query)), browser).finally(() =>
      browser.close(),
    );
  } finally {
    await server.close();
  }
}
