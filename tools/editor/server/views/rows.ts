import { isError } from '../../../io/faults.ts';
import { placeOf } from '../../../tables/records/table-record.ts';
import type { Column, FieldId, RecordView, Row } from '../../protocol.ts';
import { whyReadOnly } from '../edits/writes.ts';
import type { Editables } from '../records/editable.ts';
import type { Contents, OpenTable } from '../snapshot.ts';
import type { Workspace } from '../workspace.ts';
import { columnOf, createCellViewer, linksOf, savedRecord, summaryOf } from './cells.ts';
import { describeLocation, editableAt, problemOf } from './problems.ts';

const knownColumns = new WeakMap<Contents, readonly Column[]>();

/** Every field that some record has in its first row. Key columns come first. */
export function columnsOf(contents: Contents): readonly Column[] {
  if (knownColumns.has(contents)) return knownColumns.get(contents)!;
  const columns = new Map<FieldId, Column>();
  let last: Editables | undefined;
  function add(editables: Editables, index: number): void {
    if (editables === last) return;
    last = editables;
    for (const editable of editables.values()) {
      if (columns.has(editable.id) || editable.cell?.line) continue;
      const record = contents.records[index];
      columns.set(editable.id, columnOf(editable, contents, record ? editable.read(record) : ''));
    }
  }
  contents.records.forEach((record, index) => add(contents.editablesOf(record), index));
  for (const grid of contents.grids) add(contents.editablesIn(grid), -1);
  const sorted = Array.from(columns.values()).sort((a, b) => Number(b.isKey) - Number(a.isKey));
  knownColumns.set(contents, sorted);
  return sorted;
}

export function viewRow(open: OpenTable, index: number, workspace: Workspace): Row {
  const { contents } = open;
  const record = contents.records[index]!;
  const editables = contents.editablesOf(record);
  const viewCell = createCellViewer(open, index, workspace);
  const cells = columnsOf(contents).map(({ id, control }) => {
    const editable = editables.get(id);
    return editable ? viewCell(editable, control) : null;
  });
  const faults = open.faultsByRecord.get(index);
  return {
    ...summaryOf(contents, index, workspace),
    cells,
    severity: faults && (faults.some(isError) ? 'error' : 'warning'),
    isNew: !savedRecord(contents, index, workspace) || undefined,
    hasMore: editables.size > cells.filter(Boolean).length || undefined,
    readOnly: whyReadOnly(record),
  };
}

export function viewRecord(open: OpenTable, index: number, workspace: Workspace): RecordView {
  const { contents } = open;
  const record = contents.records[index]!;
  const viewCell = createCellViewer(open, index, workspace);
  const fields = Array.from(contents.editablesOf(record).values(), (editable) => {
    const text = editable.read(record);
    const column = columnOf(editable, contents, text);
    const links = linksOf(editable, text, workspace);
    return { ...column, ...viewCell(editable, column.control), links, element: editable.element };
  });
  const general = (open.faultsByRecord.get(index) ?? []).filter(
    (fault) => !editableAt(fault, record, contents),
  );
  return {
    ...summaryOf(contents, index, workspace),
    table: contents.table.output,
    location: describeLocation(workspace.folder, placeOf(record)),
    readOnly: whyReadOnly(record),
    fields,
    problems: general.map((fault) => problemOf(fault, workspace)),
  };
}
