import { splice } from '../../../io/splice.ts';
import { rootOf } from '../../../sheets/grid.ts';
import { shownText, type Sheet } from '../../../sheets/sheet.ts';
import type { LayoutFinder } from '../../../sheets/versions/outline.ts';
import type { MergedSheet } from '../../../sheets/versions/merge.ts';
import { readJson } from '../../../tables/trees/json.ts';
import { itemNamed, type Tree } from '../../../tables/trees/tree.ts';
import type { Draft } from './draft.ts';
import { insertAfter, removeItem, setProperty, type Span } from './json-text.ts';

// Presents a JSON file as a sheet, so that it is compared and merged by the code that does so for sheets. Each item of
// a list is a row, and so is a lone object. Each property is a column, and its JSON is the cell.

const recordsOf = (draft: Draft): readonly Tree[] => {
  const root = draft.parsed().read(readJson);
  return root.kind === 'array' ? root.items! : [root];
};

const writtenIn = (draft: Draft, tree: Tree | undefined): string =>
  tree ? draft.text().slice(tree.start, tree.end) : '';

/** One sheet for each version, all with the same columns. A file that does not exist has none. */
export function jsonSheets(drafts: readonly Draft[]): Sheet[][] {
  const records = drafts.filter(({ exists }) => exists).flatMap(recordsOf);
  const names = Array.from(
    new Set(records.flatMap(({ items = [] }) => items.flatMap(({ key }) => key ?? []))),
  );
  return drafts.map((draft) => {
    if (!draft.exists) return [];
    const rows = recordsOf(draft).map((record) =>
      names.map((name) => writtenIn(draft, itemNamed(record, name))),
    );
    return [{ file: draft.file, rows: [names, ...rows], merges: [] }];
  });
}

export const findJsonLayout: LayoutFinder = (sheet) => {
  const columns = sheet.rows[0]!.map((name, at) => ({
    name: shownText(name),
    row: 0,
    from: at,
    to: at,
    children: [],
  }));
  return { grid: { sheet, layout: 'plain', root: rootOf(columns, 0), firstDataRow: 1 } };
};

/** The text of `ours` with the merged records. */
export function mergedJson(ours: Draft, theirs: Draft, merged: MergedSheet): string {
  const [names, ...cells] = merged.toSheet().rows;
  const [own, other] = [recordsOf(ours), recordsOf(theirs)];
  /** The records to put after each of ours. Those at the start are under -1. */
  const added = new Map<number, string[]>();
  const kept = new Map<number, string>();
  let above = -1;

  merged.rows.slice(1).forEach((row, at) => {
    const [draft, record] =
      row.ours === undefined ? [theirs, other[row.theirs! - 1]!] : [ours, own[row.ours - 1]!];
    const json = names!.map(shownText).reduce(
      (text, name, column) => {
        const value = shownText(cells[at]?.[column]);
        return value === writtenIn(draft, itemNamed(record, name))
          ? text
          : setProperty(text, [name], value || 'null');
      },
      writtenIn(draft, record),
    );
    if (row.ours === undefined) added.set(above, [...(added.get(above) ?? []), json]);
    else kept.set((above = row.ours - 1), json);
  });

  // From the end, so that the offsets of the earlier records stay valid.
  const text = own.reduceRight((rest, record, at) => {
    const span = record as Span;
    const json = kept.get(at);
    if (json === undefined) return removeItem(rest, span);
    const longer = (added.get(at) ?? []).reduceRight((each, item) => insertAfter(each, span, item), rest);
    return json === writtenIn(ours, record) ? longer : splice(longer, span.start, span.end, json);
  }, ours.text());
  const first = added.get(-1);
  if (!first) return text;
  const start = ours.parsed().read(readJson).start! + 1;
  return splice(text, start, start, first.join(', ') + (kept.size > 0 ? ',' : ''));
}
