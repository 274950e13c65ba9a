import { resolve } from 'node:path';
import { measureInBrowser } from './browser-row.ts';
import { measureDrawing } from './drawing-row.ts';
import { listField, mapField } from './field.ts';
import { askOnce, measureInNode } from './node-row.ts';
import type { Outcome } from './report.ts';
import type { Row } from './row.ts';
import type { Workshop } from './workshop.ts';

async function measureByKind(row: Row, folder: string, workshop: Workshop): Promise<Outcome> {
  const locate = (path: string): string => resolve(folder, path);
  if (row.kind === 'browser') return measureInBrowser(row, mapField(row, locate), workshop);
  if (row.kind === 'drawing') return measureDrawing(row, mapField(row, locate), workshop);
  if (row.kind === 'node') return measureInNode(row, mapField(row, locate), workshop);

  const { details, ...figures } = await row.compute({
    bundle: (path, external) => workshop.bundle(locate(path), external),
    call: async (path) => askOnce(await workshop.buildForNode(locate(path)), 'call', workshop),
  });
  return { unit: row.unit, figures, details };
}

/** `folder` is where the row's paths start from. */
export async function measure(row: Row, folder: string, workshop: Workshop): Promise<Outcome> {
  const outcome = await measureByKind(row, folder, workshop);
  for (const [name, figure] of listField(outcome.figures)) {
    if (!Number.isFinite(figure))
      throw new Error(`The figure for ${name} is ${figure}. Check the metric and unit.`);
  }
  return outcome;
}
