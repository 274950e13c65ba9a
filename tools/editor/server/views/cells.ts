import { splitList } from '../../../io/split.ts';
import { shownText } from '../../../sheets/sheet.ts';
import { isNumeric, isString, type Enum, type Field } from '../../../tables/definitions/definitions.ts';
import { parseDecimal, parseInteger } from '../../../tables/records/numbers.ts';
import type { TableRecord } from '../../../tables/records/table-record.ts';
import type { Cell, Column, Control, Link, RecordSummary } from '../../protocol.ts';
import { controlFor, describe, isIcon, targetsOf } from '../records/controls.ts';
import {
  cellOf,
  formulaOf,
  valueIn,
  type Editable,
  type EditableInfo,
  type Editables,
} from '../records/editable.ts';
import { indexBy, isPartOfKey, keyOf, writtenValue } from '../records/keys.ts';
import { TEXT_KEY } from '../records/locale-tables.ts';
import type { Contents, OpenTable, Snapshot } from '../snapshot.ts';
import type { Workspace } from '../workspace.ts';
import { editableAt, problemOf } from './problems.ts';

const LABEL_NAME = /name|title|label/i;
const MAX_LABEL = 200;
const MAX_LINKS = 12;

export function columnOf(editable: EditableInfo, { table }: Contents, text: string): Column {
  const { id, type, field, isNullable } = editable;
  return {
    id,
    type: type ? describe(type) : 'subtype',
    comment: field?.comment ?? '',
    control: controlFor(editable, text),
    isKey: isPartOfKey(editable, table),
    isNullable,
  };
}

function describeRecord({ table, records }: Contents, index: number): { label: string; icon?: string } {
  const textOf = (field: Field): string => writtenValue(records[index]!.value[field.name], field);
  const texts = table.type.bean.fields.filter((field) => isString(field.type));
  const icon = texts.find((field) => isIcon(field, textOf(field)));
  const others = texts.filter((field) => field !== icon && !table.indexes[0]?.includes(field));
  const label = others.find(({ name }) => LABEL_NAME.test(name)) ?? others[0];
  return { label: label ? textOf(label).slice(0, MAX_LABEL) : '', icon: icon && textOf(icon) };
}

export function summaryOf(contents: Contents, index: number, { findIcon }: Workspace): RecordSummary {
  const { label, icon } = describeRecord(contents, index);
  return {
    id: contents.ids[index]!,
    key: keyOf(contents, index),
    label,
    icon: icon && findIcon(icon) && icon,
  };
}

/** The keys in a reference or a list of references, each with its record if there is one. */
function followKeys(editable: Editable, text: string, { tables }: Snapshot) {
  const targets = targetsOf(editable);
  if (targets.length === 0) return [];
  const keys = editable.type!.kind === 'list' ? splitList(text, editable.separator) : [text.trim()];
  return keys.map((key) => {
    const found = targets.flatMap(({ table, field }) => {
      const contents = tables.get(table.output)?.contents;
      const index = contents && indexBy(contents, field).get(key);
      return contents && index !== undefined ? { contents, index } : [];
    });
    return { key, found };
  });
}

export function linksOf(editable: Editable, text: string, workspace: Workspace): Link[] {
  const byKey = new Map(followKeys(editable, text, workspace.snapshot).map(({ key, found }) => [key, found]));
  return Array.from(byKey.values())
    .flat()
    .slice(0, MAX_LINKS)
    .map(({ contents, index }) => ({
      ...summaryOf(contents, index, workspace),
      table: contents.table.output,
    }));
}

/** The items that a cell of an enum sets, whether it holds names, aliases or a number. Undefined if it is faulty. */
function itemsIn(
  text: string,
  { items, values, isFlags }: Enum,
  separator: string,
): Enum['items'] | undefined {
  const parts = splitList(text, separator).map(
    (part) => values.get(part) ?? (isFlags ? parseInteger(part) : undefined),
  );
  if (parts.some((part) => typeof part !== 'number')) return undefined;
  const value = (parts as number[]).reduce((all, part) => all | part, 0);
  if (!isFlags || value === 0) return items.filter((item) => text !== '' && item.value === value).slice(0, 1);
  return items.filter((item) => item.value !== 0 && (item.value & value) === item.value);
}

/** What to display instead of the text, if anything. */
export function shownOf(
  record: TableRecord,
  editable: Editable,
  text: string,
  snapshot: Snapshot,
): string | undefined {
  const { type } = editable;
  const cell = cellOf(record, editable);
  let shown = typeof cell === 'object' ? shownText(cell) : text;
  if (type?.kind === 'enum') {
    const separator = type.tags.get('sep')?.[0] ?? '|';
    shown =
      itemsIn(text, type.enum, separator)
        ?.map(({ name, alias }) => alias || name)
        .join(separator) || shown;
  } else if (type && (type.validators.length > 0 || type.kind === 'list')) {
    const labelled = followKeys(editable, text, snapshot).map(({ key, found: [first] }) =>
      [key, first && describeRecord(first.contents, first.index).label].filter(Boolean).join(' · '),
    );
    shown = labelled.join(', ') || shown;
  }
  return shown === text ? undefined : shown;
}

function chosenIn({ type }: Editable, text: string, control: Control): string[] | undefined {
  if (control.kind !== 'choice' && control.kind !== 'flags') return undefined;
  if (type?.kind === 'enum')
    return itemsIn(text, type.enum, type.tags.get('sep')?.[0] ?? '|')?.map(({ name }) => name) ?? [];
  const parts = control.kind === 'flags' ? splitList(text, control.separator) : [text.trim()];
  return parts.flatMap(
    (part) => control.choices.find(({ spellings }) => spellings.includes(part))?.name ?? [],
  );
}

/** The number that a build reads from a numeric field. */
export function numberOf(record: TableRecord, editable: Editable): number | bigint | undefined {
  if (!editable.type || !isNumeric(editable.type)) return undefined;
  if (editable.path) return valueIn(record, editable) as number | bigint | undefined;
  const text = editable.read(record).trim();
  return parseInteger(text) ?? parseDecimal(text.replace(',', '.'));
}

type SavedRecord = { readonly record: TableRecord; readonly editables: Editables } | undefined;

/** The same record in the files on disk. */
export function savedRecord({ table, ids }: Contents, index: number, { baseline }: Workspace): SavedRecord {
  const contents = baseline.tables.get(table.output)?.contents;
  const record = contents?.records[contents.indexOf(ids[index]!) ?? -1];
  return record && { record, editables: contents.editablesOf(record) };
}

export function isEdited(record: TableRecord, editable: Editable, saved: SavedRecord): boolean {
  if (record === saved?.record) return false;
  return editable.read(record) !== (saved?.editables.get(editable.id)?.read(saved.record) ?? '');
}

export const isMissing = ({ missing }: Contents, { value }: TableRecord, field: string): boolean =>
  missing?.get(field)?.has(value[TEXT_KEY] as string) ?? false;

/** Returns a function that gives the cells of one record. */
export function createCellViewer(
  { contents, faultsByRecord }: OpenTable,
  index: number,
  workspace: Workspace,
): (editable: Editable, control: Control) => Cell {
  const record = contents.records[index]!;
  const saved = savedRecord(contents, index, workspace);
  const faults = (faultsByRecord.get(index) ?? []).map((fault) => ({
    fault,
    about: editableAt(fault, record, contents)?.id,
  }));
  return (editable, control) => {
    const text = editable.read(record);
    const own = faults.filter(({ about }) => about === editable.id);
    const mayBeIcon = editable.field !== undefined && isIcon(editable.field, text);
    // What is not set is left out of the response.
    return {
      text,
      shown: shownOf(record, editable, text, workspace.snapshot),
      chosen: chosenIn(editable, text, control),
      hasIcon: (mayBeIcon && workspace.findIcon(text) !== undefined) || undefined,
      isEdited: isEdited(record, editable, saved) || undefined,
      isMissing: isMissing(contents, record, editable.id) || undefined,
      formula: formulaOf(record, editable),
      problems: own.length > 0 ? own.map(({ fault }) => problemOf(fault, workspace)) : undefined,
    };
  };
}
