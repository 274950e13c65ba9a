import type { Sheet } from '../sheet.ts';
import { contentOf } from './outline.ts';
import { trackItems, type Track, type Versions } from './tracks.ts';

/** The first rows of a sheet, which hold its header, are enough to recognise it under another name. */
const COMPARED_ROWS = 2;

const startOf = ({ rows }: Sheet): string =>
  JSON.stringify(Array.from(rows.slice(0, COMPARED_ROWS), (cells = []) => Array.from(cells, contentOf)));

/** Follows the sheets of a file through its versions: by name, and a renamed one by its first rows. */
export function trackSheets(files: Versions<readonly Sheet[]>): readonly Track<Sheet>[] {
  return trackItems(files, (pairing, first) => {
    pairing.pass(({ name }) => name ?? '');
    if (first !== 'base') return;
    if (pairing.first.length === 1 && pairing.second.length === 1) pairing.pass(() => '');
    pairing.pass(startOf, { count: 'one' });
  }).all;
}
