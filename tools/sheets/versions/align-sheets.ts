import type { Sheet } from '../sheet.ts';
import { Alignment, rowsOfTrack } from './alignment.ts';
import { createShiftFinder, type Arrangement } from './arrangement.ts';
import { contentOf, type LayoutFinder } from './outline.ts';
import { mapVersions, trackItems, type Track, type Versions } from './tracks.ts';

/** The first rows of a sheet, which hold its header, are enough to recognise it under another name. */
const COMPARED_ROWS = 2;

const startOf = ({ rows }: Sheet): string =>
  JSON.stringify(Array.from(rows.slice(0, COMPARED_ROWS), (cells = []) => Array.from(cells, contentOf)));

/** Whether most rows are still there. Another sheet of the same table has the same header, but other records. */
function keepsRows(old: Sheet, current: Sheet): boolean {
  const textsOf = ({ rows }: Sheet): string[] =>
    rows.slice(COMPARED_ROWS).flatMap((cells) => cells?.map(contentOf).join('\0') ?? []);
  const [before, after] = [textsOf(old), new Set(textsOf(current))];
  return before.filter((text) => after.has(text)).length * 2 >= before.length;
}

/** Follows the sheets of a file through its versions: by name, and a renamed one by its rows. */
function trackSheets(files: Versions<readonly Sheet[]>): readonly Track<Sheet>[] {
  return trackItems(files, (pairing, first) => {
    pairing.pass(({ name }) => name ?? '');
    if (first !== 'base') return;
    if (pairing.first.length === 1 && pairing.second.length === 1) pairing.pass(() => '');
    pairing.pass(startOf, { accepts: keepsRows });
  }).all;
}

/** Every row and column that either side has. */
export function arrangeAll({ outlines, blocks, columns }: Alignment): Arrangement {
  const rows = blocks.all.map(rowsOfTrack).flatMap((own) => {
    const length = Math.max(own.base.length, own.ours.length, own.theirs.length);
    return Array.from({ length }, (_, at) => mapVersions((version) => own[version][at]));
  });
  return { outlines, rows, columns: columns.all };
}

/** Aligns each sheet that either side has. */
export function alignSheets(files: Versions<readonly Sheet[]>, findLayout: LayoutFinder): Alignment[] {
  const findShifts = createShiftFinder(() => alignments.map(arrangeAll));
  const alignments = trackSheets(files).map((track) => new Alignment(track, findLayout, findShifts));
  return alignments;
}
