import { randomUUID } from 'node:crypto';
import type { TableRecord } from '../../tables/records/read-table.ts';
import type { Table } from '../../tables/definitions/definitions.ts';
import { isEditable } from './files/documents.ts';
import type { Direction } from './files/history.ts';
import type { Api, Outcome, RecordHandle } from '../form-protocol.ts';
import { fileOf } from './records/editable.ts';
import * as structure from './records/structure.ts';
import { decline } from './refusal.ts';
import { createRowLister, keyOf, suggestKey } from './rows.ts';
import { isPartOfKey, viewOverview, viewRecord, whyReadOnly } from './views.ts';
import type { Workspace } from './workspace.ts';

const ADDRESS = { table: 'string', index: 'number' };
const HANDLE = { ...ADDRESS, epoch: 'number' };

/** The required properties of each request, with their `typeof` types. */
export const REQUEST_SHAPES: Record<keyof Api, Record<string, string>> = {
  overview: {},
  rows: { table: 'string', filter: 'string', onlyProblems: 'boolean', from: 'number' },
  record: ADDRESS,
  suggestKey: { table: 'string' },
  set: { ...HANDLE, field: 'string', text: 'string' },
  add: { table: 'string', key: 'string' },
  duplicate: { ...HANDLE, key: 'string' },
  remove: HANDLE,
  undo: {},
  redo: {},
  save: {},
  setAside: {},
};

const filledIn = (key: string): string => key.trim() || decline('Fill this in.');

export function createApi(workspace: Workspace): Api {
  const { documents, history, textOf } = workspace;
  const run = randomUUID();
  const listRows = createRowLister(workspace.findIcon);

  function findForEdit({ table: id, index, epoch }: RecordHandle): {
    table: Table;
    record: TableRecord;
    text: string;
  } {
    const { table, records } = workspace.table(id);
    const record = records[index];
    if (!record || epoch !== workspace.epochOf(id))
      return decline('The table has changed meanwhile. Check that this is the right record, and try again.');
    const reason = whyReadOnly(fileOf(record));
    return reason ? decline(reason) : { table, record, text: textOf(fileOf(record)) };
  }

  function insert(edit: structure.Edit, table: string, index: number, key: string): Outcome {
    const record = { table, index };
    workspace.apply(edit, { label: `add ${key}`, record }, 1);
    // The index of a record in a new file depends on the sort order of the file names.
    if (typeof edit.change === 'string')
      record.index = workspace.table(table).records.findIndex((each) => fileOf(each) === edit.file);
    return { show: record };
  }

  function undoOrRedo(direction: Direction): Outcome {
    const change = history.undoOrRedo(direction);
    if (change) workspace.update();
    return { show: change?.record };
  }

  return {
    overview: () => viewOverview(workspace, run),
    rows: (query) => listRows(workspace.table(query.table), query),
    record({ table, index, key }) {
      const open = workspace.snapshot.tables.get(table);
      const hasKey = (at: number): boolean => keyOf(open!, at) === key;
      const mayHaveMoved = open && key !== undefined && !(open.records[index] && hasKey(index));
      const moved = mayHaveMoved ? open.records.findIndex((_, at) => hasKey(at)) : -1;
      return viewRecord(workspace, { table, index: moved < 0 ? index : moved });
    },
    suggestKey({ table: id }) {
      const open = workspace.table(id);
      return { field: structure.primaryField(open.table)?.name ?? 'key', key: suggestKey(open) };
    },
    set(request) {
      const { table, record } = findForEdit(request);
      const editable =
        workspace.editablesOf(record, table).find(({ id }) => id === request.field) ??
        decline('The record no longer has this field.');
      if (isPartOfKey(editable, table))
        decline('A key cannot be changed. Duplicate the record under a new one.');
      if (editable.text === request.text) return {};
      const address = { table: request.table, index: request.index };
      const edit = { file: fileOf(record), change: (text: string) => editable.write(text, request.text) };
      const group = JSON.stringify([address, editable.id]);
      workspace.apply(edit, { label: `edit ${editable.label}`, record: address, group }, 0);
      return {};
    },
    add({ table: id, key: typed }) {
      const { table, records } = workspace.table(id);
      const key = filledIn(typed);
      const at = records.findLastIndex((record) => isEditable(fileOf(record)));
      const last = records[at];
      if (last) return insert(structure.addAfter(last, table, key, textOf(fileOf(last))), id, at + 1, key);
      const source =
        workspace
          .sourcesOf(table)
          .find((each) => isEditable(each.kind === 'json' ? each.file : each.grid.sheet.file)) ??
        decline('This table has no CSV or JSON file to add a record to.');
      return insert(structure.addFirst(source, table, key), id, records.length, key);
    },
    duplicate(request) {
      const { table, record, text } = findForEdit(request);
      const key = filledIn(request.key);
      return insert(structure.duplicate(record, table, key, text), request.table, request.index + 1, key);
    },
    remove(request) {
      const { table, record, text } = findForEdit(request);
      const address = { table: request.table, index: request.index };
      const key = keyOf(workspace.table(request.table), request.index);
      workspace.apply(structure.remove(record, table, text), { label: `delete ${key}`, record: address }, -1);
      return { show: address, message: `Deleted ${key}. Undo brings it back.` };
    },
    undo: () => undoOrRedo('undo'),
    redo: () => undoOrRedo('redo'),
    save() {
      documents.save();
      history.endGroup();
      return { message: 'Saved.' };
    },
    setAside() {
      const copies = workspace.setAside(documents.unsaved().filter(({ hasConflict }) => hasConflict));
      workspace.update();
      return { message: copies.length > 0 ? `Your version is in ${copies.join(', ')}.` : 'Reloaded.' };
    },
  };
}
