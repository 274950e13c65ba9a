import { basename, extname } from 'node:path';
import { isError } from '../../io/faults.ts';
import { placeOf } from '../../tables/records/read-table.ts';
import type { Table } from '../../tables/definitions/definitions.ts';
import { endingOf } from '../../sheets/read-sheets.ts';
import { splitList } from '../../io/split.ts';
import { isEditable, type Document } from './files/documents.ts';
import { nameIn } from './files/folder.ts';
import type { FieldView, Overview, RecordAddress, RecordView, TableSummary } from '../form-protocol.ts';
import { controlFor, describe, targetsOf } from './records/controls.ts';
import { fileOf, type Editable } from './records/editable.ts';
import { rowOf, shownValue } from './rows.ts';
import { describeLocation, type Finding, type OpenTable } from './snapshot.ts';
import type { Workspace } from './workspace.ts';

const MAX_PROBLEMS = 300;
const MAX_LINKS = 12;

export function whyReadOnly(file: string): string | undefined {
  if (isEditable(file)) return undefined;
  return endingOf(file) === '.txt'
    ? 'A .txt file is read-only here. Edit it in another program, and it updates here.'
    : 'Workbooks are read-only here. Edit this one in a spreadsheet program, and it updates here.';
}

/** Whether the value is the record's key. Keys cannot be edited, since other tables refer to them. */
export const isPartOfKey = ({ field, label }: Editable, { mode, indexes }: Table): boolean =>
  mode === 'map' && field === indexes[0]![0] && field!.sourceNames.includes(label);

export function viewOverview(workspace: Workspace, run: string): Overview {
  const { folder, snapshot, history } = workspace;
  const unsaved = workspace.documents.unsaved();
  const conflicts = unsaved.filter(({ hasConflict }) => hasConflict);
  const errors = snapshot.findings.filter(({ fault }) => isError(fault));
  const warnings = snapshot.findings.filter(({ fault }) => !isError(fault));
  const nameOf = ({ path }: Document): string => nameIn(folder, path);

  function summarise({ table, records, files, findings }: OpenTable): TableSummary {
    const isReadOnly = !files.some(isEditable) && files.some((file) => extname(file) !== '');
    return {
      id: table.output,
      name: table.name,
      category: table.module,
      comment: table.comment,
      size: records.length,
      epoch: workspace.epochOf(table.output),
      errors: findings.filter(({ fault }) => isError(fault)).length,
      isUnsaved: unsaved.some(({ file }) => files.some((each) => !nameIn(each, file).startsWith('../'))),
      isReadOnly,
      canAdd: !isReadOnly && (table.mode !== 'one' || records.length === 0),
    };
  }

  return {
    title: basename(folder),
    revision: [run, workspace.revision, unsaved.length, conflicts.length].join(),
    tables: Array.from(snapshot.tables.values(), summarise),
    problems: [...errors, ...warnings].slice(0, MAX_PROBLEMS).map(({ problem }) => problem),
    errors: errors.length,
    warnings: warnings.length,
    unsaved: unsaved.map(nameOf),
    conflicts: conflicts.map(nameOf),
    undo: history.peek('undo')?.label,
    redo: history.peek('redo')?.label,
  };
}

function linksOf(editable: Editable, { snapshot, findIcon }: Workspace): FieldView['links'] {
  const keys =
    editable.type?.kind === 'list' ? splitList(editable.text, editable.separator) : [editable.text.trim()];
  return targetsOf(editable).flatMap(({ table, field }) => {
    const target = snapshot.tables.get(table.output);
    if (!target) return [];
    return Array.from(new Set(keys.slice(0, MAX_LINKS))).flatMap((key) => {
      const index = target.records.findIndex(({ value }) => shownValue(value[field.name], field) === key);
      return index < 0 ? [] : { ...rowOf(target, index, findIcon, field.name), table: table.output };
    });
  });
}

/** A fault in JSON has no cell, but its message starts with the path of its field. */
function isAbout({ cell, label }: Editable, { fault }: Finding): boolean {
  if (cell) return cell.row === fault.row && cell.column === fault.column && cell.line === fault.line;
  return fault.message.startsWith(`${label}:`) || fault.message.startsWith(`${label}.`);
}

export function viewRecord(workspace: Workspace, { table: id, index }: RecordAddress): RecordView | null {
  const open = workspace.snapshot.tables.get(id);
  const record = open?.records[index];
  if (!open || !record) return null;
  const editables = workspace.editablesOf(record, open.table);
  const findings = open.findingsByRecord.get(index) ?? [];
  const problemsOf = (editable: Editable | undefined) =>
    findings
      .filter((finding) => editables.find((each) => isAbout(each, finding)) === editable)
      .map(({ problem }) => problem);

  const fields = editables.map((editable): FieldView => {
    const { id, label, text, type, isNullable } = editable;
    const control = controlFor(editable);
    return {
      id,
      label,
      text,
      control,
      isNullable,
      type: type ? describe(type) : 'subtype',
      comment: editable.field?.comment ?? '',
      isKey: isPartOfKey(editable, open.table),
      icon: control.kind === 'icon' && workspace.findIcon(text) ? text : undefined,
      links: linksOf(editable, workspace),
      problems: problemsOf(editable),
    };
  });
  return {
    ...rowOf(open, index, workspace.findIcon),
    table: id,
    epoch: workspace.epochOf(id),
    location: describeLocation(workspace.folder, placeOf(record)),
    readOnly: whyReadOnly(fileOf(record)),
    fields,
    problems: problemsOf(undefined),
  };
}
