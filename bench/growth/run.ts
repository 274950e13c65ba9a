import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'vite';
import { withBrowser } from '../harness/tab.ts';
import { createWorkshop } from '../harness/workshop.ts';
import type { Costs } from './case.ts';

process.env.NODE_ENV = 'production';
const workshop = await createWorkshop();

async function inBrowser(): Promise<Costs> {
  const page = await workshop.buildPage(join(import.meta.dirname, 'in-browser.tsx'), 'page-driver.ts');
  const flags = ['--js-flags=--expose-gc', '--enable-precise-memory-info'];
  return withBrowser(workshop, flags, async (open) => (await open(page)).drive<Costs>('result()'));
}

async function inNode(): Promise<Costs> {
  const file = await workshop.buildForNode(join(import.meta.dirname, 'in-node.ts'), ['oxc-parser']);
  const { default: measure }: typeof import('./in-node.ts') = await import(pathToFileURL(file).href);
  return measure({ command: join(workshop.folder, 'dist/tools/cli/bin.js'), build });
}

const round = (value: number): number => Number(value.toPrecision(3));
const rows = Object.entries({ ...(await inBrowser()), ...(await inNode()) }).map(
  ([name, { size, usual, tenfold }]) => [
    name,
    {
      size,
      ms: round(usual.ms),
      'ms at 10 times': round(tenfold.ms),
      ...(usual.bytes !== undefined && {
        MB: round(usual.bytes / 1e6),
        'MB at 10 times': round(tenfold.bytes! / 1e6),
      }),
    },
  ],
);
console.table(Object.fromEntries(rows));
