import { refuse } from '../io/faults.ts';
import type { SheetPatch } from './changes.ts';
import { patchCsv } from './patch-csv.ts';
import { planChanges } from './plan.ts';
import { endingOf } from './read-sheets.ts';
import { readCsv, readTxt } from './text.ts';
import { refuseIfDamaged } from './workbook.ts';
import { patchWorkbook } from './xlsx/patch-workbook.ts';

const WORKBOOKS = ['.xlsx', '.xlsm'];
const TEXT_READERS = new Map([
  ['.csv', readCsv],
  ['.tsv', readCsv],
  ['.txt', readTxt],
]);

/**
 * Returns the bytes of a file with the changes made and all else as it was, or throws a `FaultError`. `file` gives
 * the format and is named in faults; it is not opened. `encoding` is that of a text file with no byte-order mark.
 */
export function patchSheets(
  bytes: Uint8Array,
  file: string,
  patches: readonly SheetPatch[],
  encoding?: string,
): Uint8Array {
  const changes = patches.flatMap((patch) => patch.changes);
  if (changes.length === 0) return bytes;
  if (WORKBOOKS.includes(endingOf(file)))
    return refuseIfDamaged(file, () => patchWorkbook(bytes, file, patches));
  const delimiter = TEXT_READERS.get(endingOf(file))?.(bytes, file, encoding)[0]?.delimiter;
  if (delimiter) return patchCsv(bytes, file, delimiter, planChanges(changes, { file }), encoding);
  return refuse({ file }, 'unsupported', 'This kind of file cannot be changed. Save it as .xlsx or .csv.');
}
