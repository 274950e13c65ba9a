import { fork } from 'node:child_process';
import { mapField, mapFieldInTurn } from './field.ts';
import type { Request } from './node-driver.ts';
import type { Outcome } from './report.ts';
import type { Field, NodeRow } from './row.ts';
import { median, sampleInterleaved, type Sample } from './sampling.ts';
import type { Workshop } from './workshop.ts';

const PER_MILLISECOND = { ns: 1e6, µs: 1e3, ms: 1, s: 1e-3, bytes: NaN };

interface Worker {
  ask<Answer>(request: Request): Promise<Answer>;
  stop(): void;
}

/** Starts plain Node, with no loader, so that nothing but the built contender runs in it. */
async function startWorker(file: string, workshop: Workshop): Promise<Worker> {
  const child = fork(await workshop.nodeDriver(), [file, workshop.newFolder()], {
    execArgv: ['--expose-gc'],
    env: { ...process.env, NODE_ENV: 'production' },
  });
  const failure = new Promise<never>((_, reject) => {
    child.once('exit', (code, signal) =>
      reject(new Error(`A contender's process ended with ${code ?? signal}.`)),
    );
  });
  failure.catch(() => {});

  return {
    ask<Answer>(request: Request) {
      const answer = new Promise<Answer>((resolve) => {
        child.once('message', ({ reply }: { reply: Answer }) => resolve(reply));
      });
      child.send(request);
      return Promise.race([failure, answer]);
    },
    stop: () => void child.kill(),
  };
}

export async function askOnce<Answer>(file: string, request: Request, workshop: Workshop): Promise<Answer> {
  const worker = await startWorker(file, workshop);
  return worker.ask<Answer>(request).finally(worker.stop);
}

export async function measureInNode(
  row: NodeRow,
  modules: Field<string>,
  workshop: Workshop,
): Promise<Outcome> {
  const { metric, unit, operations = 1 } = row;
  const isCold = row.isCold === true || metric === 'heap';
  const scale = metric === 'time' || metric === 'cpu' ? PER_MILLISECOND[unit] : 1;
  const workers: Worker[] = [];

  try {
    const samplers = await mapFieldInTurn(modules, async (module) => {
      const file = await workshop.buildForNode(module);
      if (isCold) return () => askOnce<Sample<number>>(file, metric, workshop);
      const worker = await startWorker(file, workshop);
      workers.push(worker);
      return () => worker.ask<Sample<number>>(metric);
    });
    const samples = await sampleInterleaved(samplers, isCold ? { ...row, warmUps: 0 } : row);
    return {
      unit: metric === 'cpu' ? `CPU ${unit}` : unit,
      figures: mapField(samples, (list) => (median(list) * scale) / operations),
    };
  } finally {
    for (const worker of workers) worker.stop();
  }
}
