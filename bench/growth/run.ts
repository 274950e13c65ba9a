import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { preview } from 'vite';
import { launchBrowser } from '../../scripts/browser.ts';
import { createWorkshop } from '../harness/workshop.ts';
import type { Timings } from './case.ts';

process.env.NODE_ENV = 'production';
const workshop = await createWorkshop();

async function inBrowser(): Promise<Timings> {
  const outDir = await workshop.buildPage(join(import.meta.dirname, 'in-browser.tsx'));
  const server = await preview({
    configFile: false,
    logLevel: 'error',
    build: { outDir },
    preview: { host: '127.0.0.1', port: 0 },
  });
  const browser = await launchBrowser();
  try {
    const page = await browser.newPage();
    await page.goto(server.resolvedUrls!.local[0]!);
    return await page.evaluate<Timings>('driver.then(({ result }) => result())');
  } finally {
    await Promise.all([browser.close(), server.close()]);
  }
}

async function inNode(): Promise<Timings> {
  const file = await workshop.buildForNode(join(import.meta.dirname, 'in-node.ts'));
  const { default: measure }: { default: () => Promise<Timings> } = await import(pathToFileURL(file).href);
  return measure();
}

const round = (value: number): number => Number(value.toPrecision(3));
const rows = Object.entries({ ...(await inBrowser()), ...(await inNode()) }).map(
  ([name, { size, usual, tenfold }]) => [
    name,
    { size, ms: round(usual), 'ms at 10 times': round(tenfold), growth: round(tenfold / usual) },
  ],
);
console.table(Object.fromEntries(rows));
