import { createLayoutFinder } from '../../../tools/cli/find-layout.ts';
import { parseCsv } from '../../../tools/sheets/csv.ts';
import { patchSheets } from '../../../tools/sheets/patch-sheets.ts';
import { diffSheets } from '../../../tools/sheets/versions/diff.ts';
import { mergeSheets } from '../../../tools/sheets/versions/merge.ts';

const findLayout = createLayoutFinder('item.csv', () => undefined);
const sheetsOf = (text) => (text ? [parseCsv(text, 'item.csv')] : []);

/** Rows are written with " / " between them. */
export const csv = (rows) => (rows ? `${rows.replaceAll(' / ', '\n')}\n` : '');

export const diffText = (old, current) => diffSheets(sheetsOf(old), sheetsOf(current), findLayout);

export function mergeText(base, ours, theirs, choose?) {
  const files = { base: sheetsOf(base), ours: sheetsOf(ours), theirs: sheetsOf(theirs) };
  const merged = mergeSheets(files, findLayout, choose);
  return {
    ...merged,
    text: Buffer.from(patchSheets(Buffer.from(ours), 'item.csv', merged.sheets)).toString(),
  };
}
