import type { RecordId, Search } from '../../protocol.ts';
import type { Contents } from '../snapshot.ts';
import { escapeRegExp } from '../views/filter.ts';
import { indexOfRecord, type Write } from './writes.ts';

/** Every value that holds the text, with the text that it would have after `replacement` is put in. */
export function searchCells(
  contents: Contents,
  records: readonly RecordId[],
  { find, fields, matchesCase, matchesWholeCell }: Search,
  replacement = '',
): (Write & { readonly position: number })[] {
  if (find === '' && !matchesWholeCell) return [];
  const source = matchesWholeCell ? `^${escapeRegExp(find)}$` : escapeRegExp(find);
  const pattern = new RegExp(source, matchesCase ? 'g' : 'gi');
  const wanted = fields && new Set(fields);
  const found: (Write & { position: number })[] = [];
  records.forEach((id, position) => {
    const index = indexOfRecord(contents, id);
    const record = contents.records[index]!;
    for (const editable of contents.editablesOf(record).values()) {
      if (wanted?.has(editable.id) === false) continue;
      const text = editable.read(record);
      if (text.search(pattern) >= 0)
        found.push({ contents, index, editable, position, text: text.replace(pattern, () => replacement) });
    }
  });
  return found;
}
