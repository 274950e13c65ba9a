import type { ReportError } from '../../shared/listeners.ts';

/** A message may name its item, and must not then be reported for each of thousands. */
const MAX_MESSAGES = 5;

/** Gives a reporter for each source of errors. A message is reported once, however many items and frames it is for. */
export function reportBySource(report: ReportError): (source: string) => ReportError {
  const reported = new Map<string, Set<string>>();
  return (source) => (error) => {
    const messages = reported.get(source) ?? new Set();
    if (messages.size === MAX_MESSAGES || messages.has(String(error))) return;
    reported.set(source, messages.add(String(error)));
    report(error);
  };
}
