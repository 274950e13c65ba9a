import type { ReportError } from './listeners.ts';

/** Runs code of the game's that must not interrupt Visor's own work. If it throws, the error is reported. */
export function attempt<Result>(report: ReportError, task: () => Result): Result | void {
  try {
    return task();
  } catch (error) {
    report(error);
  }
}
