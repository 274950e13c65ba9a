import { attempt } from './attempt.ts';
import type { ReportError } from './listeners.ts';
import { reportingOnce } from './report-once.ts';
import type { Timers } from './timers.ts';

type Task = () => void;

/** The one loop behind all per-frame work. It sleeps while nothing is due. */
export interface FrameLoop {
  /** Runs `task` once in the coming frame, however often it is asked for. */
  once(task: Task): void;
  /** Runs `task` in every frame, before the `once` tasks. Returns the function that stops it. */
  every(task: Task): () => void;
  /** Runs a frame now. For as long as steps keep coming, the loop runs none of its own. */
  step(): void;
  /** For the inspector: if set, hears how many milliseconds each frame took. */
  onTimed?: (duration: number) => void;
  dispose(): void;
}

const call = (task: Task): void => task();

export function createFrameLoop(timers: Timers, report: ReportError): FrameLoop {
  /** Each task, and its wrapper that reports errors. */
  const repeating = new Map<Task, Task>();
  let due = new Set<Task>();
  let spare = new Set<Task>();
  let cancelFrame: (() => void) | undefined;
  let wasStepped = false;
  let isRunning = false;
  let isDisposed = false;

  const runDue = (task: Task): void => attempt(report, task);

  function run(): void {
    if (isRunning) return;
    isRunning = true;
    const startedAt = loop.onTimed && timers.now();
    repeating.forEach(call);
    if (due.size > 0) {
      // A task that schedules itself again runs in the next frame, so it cannot loop.
      const tasks = due;
      due = spare;
      spare = tasks;
      tasks.forEach(runDue);
      tasks.clear();
    }
    isRunning = false;
    if (startedAt !== undefined) loop.onTimed?.(timers.now() - startedAt);
    wake();
  }

  function onFrame(): void {
    cancelFrame = undefined;
    if (wasStepped) wake();
    else run();
    wasStepped = false;
  }

  function wake(): void {
    if (isRunning || isDisposed || due.size + repeating.size === 0) return;
    cancelFrame ??= timers.nextFrame(onFrame);
  }

  const loop: FrameLoop = {
    once(task) {
      due.add(task);
      wake();
    },
    every(task) {
      repeating.set(task, reportingOnce(task, report));
      wake();
      return () => repeating.delete(task);
    },
    step() {
      if (isDisposed) return;
      run();
      wasStepped = cancelFrame !== undefined;
    },
    dispose() {
      isDisposed = true;
      cancelFrame?.();
      repeating.clear();
      due.clear();
    },
  };
  return loop;
}
