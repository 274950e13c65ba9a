// Plays the demo with the CPU slowed, and reports what the HUD costs in each of a few scenes.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build, normalizePath, preview } from 'vite';
import { launchBrowser } from '../../scripts/browser.ts';
import { countAllocation, HUD_CHUNK, profileScript, traceFrames, type Recording } from './recorders.ts';
import { openDemo, SCENES } from './scenes.ts';

const SLOWDOWN = 4;
const SOURCE = normalizePath(join(import.meta.dirname, '../../src/'));

process.env.NODE_ENV = 'production';
const outDir = mkdtempSync(join(tmpdir(), 'visor-demo-'));
process.once('exit', () => rmSync(outDir, { recursive: true, force: true }));
const groups = [
  {
    name: HUD_CHUNK,
    test: (id: string) => id.startsWith(SOURCE) || /node_modules[\\/](react|scheduler)/.test(id),
  },
];
const config = {
  logLevel: 'error',
  build: {
    outDir,
    emptyOutDir: true,
    minify: false,
    rolldownOptions: { output: { codeSplitting: { groups } } },
  },
  preview: { host: '127.0.0.1', port: 0 },
} as const;
await build(config);
const server = await preview(config);
const browser = await launchBrowser();

const round = (value: number): number => Number(value.toPrecision(2));
const rows: Record<string, object> = {};

try {
  for (const [name, scene] of Object.entries(SCENES)) {
    // A page for each recorder, since each slows down what the others would measure.
    async function record<Result>(recorder: (recording: Recording) => Promise<Result>): Promise<Result> {
      const page = await openDemo(browser, server.resolvedUrls!.local[0]!);
      await scene.enter(page);
      const session = await page.context().newCDPSession(page);
      await session.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
      const result = await recorder({ page, session, play: () => scene.play(page) });
      await page.context().close();
      return result;
    }
    const script = await record(profileScript);
    const { rendering, forcedLayouts, callbacks } = await record(traceFrames);
    const bytes = await record(countAllocation);
    rows[name] = {
      'script ms': round(script),
      'style to paint ms': round(rendering),
      'share of 16.7 ms': `${Math.round(((script + rendering) * 60) / 10)}%`,
      'bytes allocated': round(bytes),
      'frame callbacks': round(callbacks),
      'forced layouts in all': forcedLayouts,
    };
  }
} finally {
  await Promise.all([browser.close(), server.close()]);
}
console.log(`The HUD's part of one frame, with the CPU slowed ${SLOWDOWN} times:`);
console.table(rows);
