import type { ReportError } from '../../shared/listeners.ts';

/** Gives a reporter for each source of errors. A source is reported once, however many items and frames it fails for. */
export function reportBySource(report: ReportError): (source: string) => ReportError {
  const failed = new Set<string>();
  return (source) => (error) => {
    if (!failed.has(source)) report(error);
    failed.add(source);
  };
}
