import { randomUUID } from 'node:crypto';
import { MAX_ROWS_PER_ANSWER, type Api, type Range, type RecordId, type Rows } from '../protocol.ts';
import { countOf } from '../count.ts';
import { createEditApi } from './edits/edit-api.ts';
import { searchCells } from './edits/search.ts';
import { indexOfRecord } from './edits/writes.ts';
import { nameIn } from './files/folder.ts';
import { freeKeys, primaryField } from './records/keys.ts';
import { decline } from './refusal.ts';
import { columnOf } from './views/cells.ts';
import { FilterError } from './views/filter.ts';
import { viewOverview } from './views/overview.ts';
import { createLister, viewChart } from './views/query.ts';
import { columnsOf, viewRecord, viewRow } from './views/rows.ts';
import { viewUses } from './views/uses.ts';
import type { Workspace } from './workspace.ts';

const MAX_LISTED = 1000;

export function createApi(workspace: Workspace): Api {
  const { documents, folder } = workspace;
  const run = randomUUID();
  const list = createLister(workspace);
  const idsIn = ({ from, count, ...query }: Range): RecordId[] => list(query).slice(from, from + count);

  function rows(range: Range): Rows {
    const open = workspace.table(range.table);
    const answer = { columns: columnsOf(open.contents), from: range.from };
    try {
      const ids = idsIn({ ...range, count: Math.min(range.count, MAX_ROWS_PER_ANSWER) });
      return {
        ...answer,
        total: list(range).length,
        rows: ids.map((id) => viewRow(open, open.contents.indexOf(id)!, workspace)),
      };
    } catch (error) {
      if (!(error instanceof FilterError)) throw error;
      return { ...answer, total: 0, rows: [], filterError: error.message };
    }
  }

  return {
    ...createEditApi(workspace, list),
    overview: () => viewOverview(workspace, run),
    rows,
    ids: idsIn,
    position: (request) => list(request).indexOf(request.record),
    texts({ table, records, fields }) {
      const { contents } = workspace.table(table);
      return records.map((id) => {
        const record = contents.records[indexOfRecord(contents, id)]!;
        const editables = contents.editablesOf(record);
        return fields.map((field) => editables.get(field)?.read(record) ?? '');
      });
    },
    chart: (request) => viewChart(workspace.table(request.table).contents, list(request), request.field),
    find(request) {
      const { table } = request.query;
      const { contents } = workspace.table(table);
      const found = searchCells(contents, request.records ?? list(request.query), request);
      const matches = found.slice(0, MAX_LISTED).map(({ index, editable, position }) => ({
        table,
        record: contents.ids[index]!,
        field: editable.id,
        position,
      }));
      return { total: found.length, matches };
    },
    record({ table, record }) {
      const open = workspace.snapshot.tables.get(table);
      const index = open?.contents.indexOf(record);
      return open && index !== undefined ? viewRecord(open, index, workspace) : null;
    },
    usedBy({ table, records }) {
      const { contents } = workspace.table(table);
      return viewUses(
        contents,
        records.flatMap((id) => contents.indexOf(id) ?? []),
        workspace,
      );
    },
    suggestKey({ table }) {
      const { contents } = workspace.table(table);
      const field = primaryField(contents.table) ?? decline('This table has no fields.');
      const { name, type } = field;
      const column =
        columnsOf(contents).find(({ id }) => field.sourceNames.includes(id)) ??
        columnOf({ id: name, field, type, path: [name], isNullable: false }, contents, '');
      return { column, key: freeKeys(contents, workspace.snapshot).next().value ?? '' };
    },
    diff() {
      const differences = documents
        .unsaved()
        .flatMap(({ path, saved, current }) =>
          workspace.versions
            .diff(saved, current)
            .map((difference) => ({ ...difference, file: nameIn(folder, path) })),
        );
      return { total: differences.length, differences: differences.slice(0, MAX_LISTED) };
    },
    save() {
      workspace.save();
      const { errors } = viewOverview(workspace, run);
      return { message: errors > 0 ? `Saved, with ${countOf(errors, 'error')} still to fix.` : 'Saved.' };
    },
    resolve({ choices }) {
      workspace.reload(choices);
      return {};
    },
    keepRestored() {
      workspace.restored.clear();
      return {};
    },
    discard({ files }) {
      const chosen = documents.unsaved().filter(({ path }) => files.includes(nameIn(folder, path)));
      workspace.change(
        () => workspace.apply(new Map(chosen.map((document) => [document, document.saved])), 'any'),
        () => ({ label: 'discard edits' }),
      );
      return { message: 'Discarded. You can undo that.' };
    },
  };
}
