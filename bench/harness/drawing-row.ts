import type { Browser } from 'playwright';
import { mapField, mapFieldInTurn } from './field.ts';
import { assertSamePictures, takePicture } from './picture.ts';
import type { Outcome } from './report.ts';
import type { DrawingRow, DrawingScene, Field } from './row.ts';
import { median, sampleInterleaved } from './sampling.ts';
import { withBrowser, type Tab, type Times } from './tab.ts';
import type { Workshop } from './workshop.ts';

/** Frames are slow with these, but the main thread does what it would with a real GPU. */
const GPU_FLAGS = [
  '--use-angle=swiftshader',
  '--ignore-gpu-blocklist',
  '--enable-gpu-rasterization',
  '--enable-gpu',
];

interface Cost extends Times {
  /** Milliseconds of CPU in all the browser's processes. */
  processes: number;
}

async function createMeter(browser: Browser, steps: number): Promise<(tab: Tab) => Promise<Cost>> {
  const session = await browser.newBrowserCDPSession();
  async function readProcesses(): Promise<number> {
    const { processInfo } = await session.send('SystemInfo.getProcessInfo');
    return processInfo.reduce((sum, { cpuTime }) => sum + cpuTime * 1000, 0);
  }
  return async (tab) => {
    await tab.drive('start()');
    const before = await readProcesses();
    const times = await tab.time(`run(${steps})`);
    const processes = (await readProcesses()) - before;
    await tab.drive('stop()');
    return { ...times, processes };
  };
}

export async function measureDrawing(
  row: DrawingRow,
  modules: Field<string>,
  workshop: Workshop,
): Promise<Outcome> {
  const { steps = 30, hasGpu, scene } = row;
  const pages = await mapFieldInTurn(modules, (module) => workshop.buildPage(module, 'drawing-driver.ts'));
  const queryOf = (shown: DrawingScene): string => `scene=${encodeURIComponent(JSON.stringify(shown))}`;

  return withBrowser(workshop, hasGpu ? GPU_FLAGS : [], async (open, browser): Promise<Outcome> => {
    const costOf = await createMeter(browser, steps);
    const decoder = await browser.newPage();
    const samplers = await mapFieldInTurn(pages, async (page) => {
      async function openResting(shown: DrawingScene): Promise<Tab> {
        const tab = await open(page, queryOf(shown));
        await tab.drive('run(1)');
        return tab;
      }
      // Idle is the same contender with nothing to show, so that an engine's own cost of a frame does not count.
      const idleTab = await openResting({ count: 0 });
      const busyTab = await openResting(scene);
      return async () => {
        const [idle, busy] = [await costOf(idleTab), await costOf(busyTab)];
        const measures = (metric: keyof Cost): number => (busy[metric] - idle[metric]) / steps;
        return { measures, result: await takePicture(busyTab.page, decoder) };
      };
    });
    const samples = await sampleInterleaved(samplers, row, assertSamePictures);
    const medians = (metric: keyof Cost): Field<number> =>
      mapField(samples, (list) => median(list.map((measures) => measures(metric))));

    const totals = medians('total');
    if (hasGpu)
      return { unit: 'total ms', figures: totals, details: { 'script ms': medians('script') }, totals };
    return { unit: 'CPU ms', figures: medians('processes'), details: { 'total ms': totals }, totals };
  });
}
