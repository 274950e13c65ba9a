import { useMemo } from 'react';
import type { ReportError } from '../listeners.ts';
import { reportingOnce } from '../report-once.ts';

/** Returns what the task does. While it throws: `fallback` if given, else the last value. */
export type Guard<Value> = (task: () => Value, fallback?: Value) => Value;

function createGuard<Value>(report: ReportError, initial: Value): Guard<Value> {
  let last = initial;
  const attempt = reportingOnce((task: () => Value) => (last = task()), report);
  return (task, fallback) => attempt(task) ?? fallback ?? last;
}

/** Runs a function prop outside render. The guard outlives renders, so an inline function that throws is reported once. */
export function useGuard<Value>(report: ReportError, initial: Value): Guard<Value> {
  return useMemo(() => createGuard(report, initial), [report, initial]);
}
