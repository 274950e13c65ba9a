// Runs in a process of its own, beside one contender, and answers each message from the harness.
import { pathToFileURL } from 'node:url';
import type { NodeContender, NodeRow, NodeWork } from './row.ts';
import type { Sample } from './sampling.ts';

export type Request = 'call' | NodeRow['metric'];

function heapInUse(): number {
  // What the first collection frees through weak references is only gone after the second.
  gc!();
  gc!();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

function cpuTime(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** Times are in milliseconds. */
const GAUGES = { time: () => performance.now(), cpu: cpuTime, heap: heapInUse };

const [file, folder] = process.argv.slice(2) as [string, string];
let work: NodeWork | undefined;

async function answer(request: Request): Promise<unknown> {
  const { default: contender }: { default: NodeContender } = await import(pathToFileURL(file).href);
  if (request === 'call') return contender(folder);

  work ??= await contender(folder);
  await work.prepare?.();
  const gauge = request === 'returned' ? undefined : GAUGES[request];
  const before = gauge?.() ?? 0;
  const returned = await work.run();
  const measures = gauge ? gauge() - before : Number(returned);
  return { measures, result: await work.result() } satisfies Sample<number>;
}

process.on('message', (request: Request) => void answer(request).then((reply) => process.send!({ reply })));
process.on('disconnect', () => process.exit());
