import { dirname, join } from 'node:path';
import { isHidden } from '../../../io/files.ts';
import { splice } from '../../../io/splice.ts';
import type { Grid } from '../../../sheets/grid.ts';
import { isBlank, isBlankRow, type Sheet } from '../../../sheets/sheet.ts';
import { concreteBeans, typeTag, type Table } from '../../../tables/definitions/definitions.ts';
import type { TableRecord } from '../../../tables/records/table-record.ts';
import { parseJson } from '../../../tables/trees/json.ts';
import type { Document } from '../files/documents.ts';
import type { Draft } from '../files/draft.ts';
import { valueOf } from '../files/edited-sheet.ts';
import { nameIn } from '../files/folder.ts';
import {
  insertAfter,
  lineEndOf,
  removeItem,
  setProperty,
  tokenBefore,
  type Span,
} from '../files/json-text.ts';
import {
  cellOf,
  startingText,
  type Editable,
  type Editables,
  type JsonRecord,
  type SheetRecord,
} from '../records/editable.ts';
import { jsonEditables, startingJson } from '../records/json-editables.ts';
import { primaryField } from '../records/keys.ts';
import { decline } from '../refusal.ts';
import { groupBy, type Contents } from '../snapshot.ts';
import type { Drafts, Workspace } from '../workspace.ts';
import { checkWritable, setCell, sheetDrafts, whyReadOnly, type PlacedChange } from './writes.ts';

// Adding and removing records.

export interface Addition {
  readonly key: string;
  readonly copyOf?: TableRecord;
}

/** A change to the text of a JSON file, which alters nothing before `offset`. */
interface JsonEdit {
  readonly file: string;
  readonly offset: number;
  /** A function that edits the text, the content of a new file, or `null` to delete the file. */
  readonly edit: ((text: string) => string) | string | null;
}

export function primaryEditable(editables: Editables, table: Table): Editable {
  return (
    Array.from(editables.values()).find(({ field }) => field === primaryField(table)) ??
    decline('This table has no column for its first field. Add the record in its file.')
  );
}

function draftsFor(edits: readonly (PlacedChange | JsonEdit)[], workspace: Workspace): Drafts {
  const drafts = new Map<Document, Draft>(
    sheetDrafts(
      edits.filter((edit) => 'sheet' in edit),
      workspace,
    ),
  );
  const inJson = edits.filter((edit) => 'offset' in edit);
  for (const [file, own] of groupBy(inJson, (edit) => edit.file)) {
    const document = workspace.documents.open(file);
    const { current } = document;
    const { edit: whole } = own[0]!;
    if (typeof whole === 'string' && (current.exists || own.length > 1))
      decline(`${nameIn(workspace.folder, file)} already exists. Choose another key.`);
    if (typeof whole !== 'function')
      drafts.set(document, current.withContent(whole === null ? null : Buffer.from(whole)));
    else {
      const text = own
        .toSorted((a, b) => a.offset - b.offset)
        .reduceRight((rest, { edit }) => (edit as typeof whole)(rest), current.text());
      drafts.set(document, current.withText(text));
    }
  }
  return drafts;
}

function upright({ sheet }: Grid): Sheet {
  return sheet.transposedFrom
    ? decline('This sheet runs sideways. Add and delete its records in a spreadsheet program.')
    : sheet;
}

/** `name` tells its rows from those of the other additions. */
function insertRows(
  sheet: Sheet,
  before: number,
  name: number,
  rows: readonly { like?: number; values: readonly ReturnType<typeof valueOf>[] }[],
): PlacedChange[] {
  return rows.flatMap(({ like, values }, line) => {
    const id = `${name}.${line}`;
    const cells = values.flatMap((value, column) =>
      value === '' ? [] : ({ kind: 'set', row: id, column, value } as const),
    );
    return [{ kind: 'insertRow', before, id, like } as const, ...cells].map((change) => ({ sheet, change }));
  });
}

function addRow(
  grid: Grid,
  like: number | undefined,
  contents: Contents,
  key: string,
  name: number,
): PlacedChange[] {
  const sheet = upright(grid);
  const editables = contents.editablesIn(grid);
  const primary = primaryEditable(editables, contents.table);
  const values: ReturnType<typeof valueOf>[] = [];
  for (const editable of editables.values()) {
    const { type, subtypesOf, isNullable, cell } = editable;
    if (editable === primary) values[cell!.column] = editable.encode(key);
    else if (!isNullable)
      values[cell!.column] = editable.encode(
        type ? startingText(type) : typeTag(subtypesOf!, concreteBeans(subtypesOf!)[0]!),
      );
  }
  return insertRows(sheet, sheet.rows.findLastIndex((cells) => !isBlankRow(cells)) + 1, name, [
    { like, values },
  ]);
}

function copyRows(record: SheetRecord, contents: Contents, key: string, name: number): PlacedChange[] {
  const sheet = upright(record.grid);
  const rows = record.rows.map((like) => ({ like, values: sheet.rows[like]!.map(valueOf) }));
  const primary = primaryEditable(contents.editablesOf(record), contents.table);
  rows[0]!.values[primary.cell!.column] = primary.encode(key);
  return insertRows(sheet, record.rows.at(-1)! + 1, name, rows);
}

function withKey(json: string, table: Table, key: string): string {
  const primary = primaryEditable(jsonEditables(parseJson(json), table.type, json), table);
  return setProperty(json, primary.keys!, primary.encode(key) as string);
}

/** Whether the record is an item of a JSON list. Otherwise it is a whole file in one of the table's folders. */
function isListed({ file, tree }: JsonRecord, table: Table, text: string): boolean {
  if (tree.key === undefined && tokenBefore(text, tree.start!) >= 0) return true;
  if (tree.key === undefined && !table.inputs.some(({ path }) => path === file)) return false;
  return decline('The table names this record among its inputs. Change that list to add or delete one.');
}

function addJson(after: JsonRecord, table: Table, { key, copyOf }: Addition, text: string): JsonEdit {
  const { file, tree } = after;
  const record = withKey(copyOf ? text.slice(tree.start, tree.end) : startingJson(table.type), table, key);
  if (isListed(after, table, text))
    return { file, offset: tree.end!, edit: (rest) => insertAfter(rest, tree as Span, record) };
  // A prefix is added to names that builds would skip, and to names that Windows reserves.
  const name = key.replace(/[^\p{L}\p{N}_-]/gu, '_').slice(0, 100);
  const isUsable = !isHidden(name) && !/^(con|prn|aux|nul|(com|lpt)\d)$/i.test(name);
  return {
    file: join(dirname(file), `${isUsable ? '' : 'record-'}${name}.json`),
    offset: 0,
    edit: record + lineEndOf(text),
  };
}

function addFirstJson(table: Table, additions: readonly Addition[], workspace: Workspace): JsonEdit {
  const source =
    workspace.sourcesOf(table).find((each) => each.kind === 'json') ??
    decline('This table has no file that a record can be added to.');
  if (!source.isList || source.tree.items!.length > 0)
    decline('Fix the problems in this table’s file first.');
  const offset = source.tree.start! + 1;
  const records = additions.map(({ key }) => withKey(startingJson(table.type), table, key)).join(', ');
  return { file: source.file, offset, edit: (text) => splice(text, offset, offset, records) };
}

/** A copy goes after its original, and any other record at the end of the table's last file that can be edited. */
export function addRecords(contents: Contents, additions: readonly Addition[], workspace: Workspace): void {
  const { table, records } = contents;
  const last = records.findLast((record) => !whyReadOnly(record));
  // A record that was not read again after an edit holds an earlier version of its sheet, so look up the latest.
  const isTarget = ({ sheet }: Grid): boolean =>
    !last || ('grid' in last && sheet.file === last.grid.sheet.file && sheet.name === last.grid.sheet.name);
  const grid = contents.grids.find((each) => isTarget(each) && !whyReadOnly({ grid: each }));

  function add(addition: Addition, name: number): PlacedChange[] | JsonEdit {
    const { key, copyOf } = addition;
    const beside = copyOf ?? last;
    if (copyOf) checkWritable(copyOf);
    if (beside && 'tree' in beside)
      return addJson(beside, table, addition, workspace.documents.open(beside.file).current.text());
    return copyOf
      ? copyRows(beside!, contents, key, name)
      : addRow(grid!, beside?.rows[0], contents, key, name);
  }
  const edits =
    last || grid
      ? additions.flatMap<PlacedChange | JsonEdit>(add)
      : [addFirstJson(table, additions, workspace)];
  workspace.apply(draftsFor(edits, workspace), new Map([[table.output, additions.length]]));
}

export function removeRecords(
  { table }: Contents,
  records: readonly TableRecord[],
  workspace: Workspace,
): void {
  const edits = records.flatMap<PlacedChange | JsonEdit>((record) => {
    checkWritable(record);
    if ('grid' in record)
      return record.rows.map((at) => ({ sheet: upright(record.grid), change: { kind: 'removeRow', at } }));
    const { file, tree } = record;
    const isItem = isListed(record, table, workspace.documents.open(file).current.text());
    return { file, offset: tree.start!, edit: isItem ? (text) => removeItem(text, tree as Span) : null };
  });
  workspace.apply(draftsFor(edits, workspace), new Map([[table.output, -records.length]]));
}

/** Clears the element's cells, and removes its row if nothing else is in it. */
export function removeElement(
  contents: Contents,
  record: TableRecord,
  element: string,
  workspace: Workspace,
): void {
  const editables = Array.from(contents.editablesOf(record).values()).filter(
    (editable) => editable.element === element || editable.element?.startsWith(`${element}.`),
  );
  if (editables.length === 0 || 'tree' in record) return decline('The record no longer has this element.');
  checkWritable(record);
  const { sheet } = record.grid;
  const { line } = editables[0]!.cell!;
  const row = record.rows[line]!;
  const columns = new Set(editables.map(({ cell }) => cell!.column));
  const isAlone =
    line > 0 &&
    !sheet.transposedFrom &&
    sheet.rows[row]!.every((cell, at) => columns.has(at) || isBlank(cell));
  const changes: PlacedChange[] = isAlone
    ? [{ sheet, change: { kind: 'removeRow', at: row } }]
    : editables
        .filter((editable) => !isBlank(cellOf(record, editable)))
        .map((editable) => setCell(record, editable, ''));
  workspace.apply(sheetDrafts(changes, workspace));
}
