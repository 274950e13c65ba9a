import { cellName } from '../../../io/faults.ts';
import { splice } from '../../../io/splice.ts';
import type { SheetChange } from '../../../sheets/changes.ts';
import { endingOf } from '../../../sheets/read-sheets.ts';
import { isBlank, isBroken, locationIn, type Sheet } from '../../../sheets/sheet.ts';
import { isString } from '../../../tables/definitions/definitions.ts';
import type { TableRecord } from '../../../tables/records/table-record.ts';
import type { Outcome, RecordId } from '../../protocol.ts';
import { setProperty } from '../files/json-text.ts';
import {
  cellOf,
  fileOf,
  formulaOf,
  locationOf,
  startingText,
  type Editable,
  type JsonRecord,
  type SheetRecord,
} from '../records/editable.ts';
import { keyOf } from '../records/keys.ts';
import { EMPTY_TEXT } from '../records/sheet-editables.ts';
import { decline } from '../refusal.ts';
import { groupBy, type Contents } from '../snapshot.ts';
import type { Drafts, Workspace } from '../workspace.ts';

/** A text for one value of a record. */
export interface Write {
  readonly contents: Contents;
  readonly index: number;
  readonly editable: Editable;
  readonly text: string;
}

/** A change to a sheet, in positions of its file. */
export interface PlacedChange {
  readonly sheet: Sheet;
  readonly change: SheetChange;
}

/** Stops an edit that would replace formulas without the user's consent. */
export class FormulasInTheWay extends Error {
  constructor(readonly formulas: NonNullable<Outcome['formulas']>) {
    super('These cells hold formulas.');
  }
}

export const isWritable = (file: string): boolean =>
  ['.csv', '.tsv', '.txt', '.json', '.xlsx', '.xlsm'].includes(endingOf(file));

export function whyReadOnly(record: Pick<SheetRecord, 'grid'> | JsonRecord): string | undefined {
  if ('tree' in record) return undefined;
  const { file, isKeyValue } = record.grid.sheet;
  if (isKeyValue)
    return 'A file of key=value lines is read-only here. Edit it in another program, and it updates here.';
  return isWritable(file)
    ? undefined
    : `A ${endingOf(file)} file is read-only here. Save it as .xlsx to edit it.`;
}

export function checkWritable(record: TableRecord): void {
  const reason = whyReadOnly(record);
  if (reason) decline(reason);
}

export const indexOfRecord = (contents: Contents, id: RecordId): number =>
  contents.indexOf(id) ?? decline('This record is no longer in the table, so nothing was changed.');

export function sheetDrafts(placed: readonly PlacedChange[], { documents }: Workspace): Drafts {
  return new Map(
    Array.from(
      groupBy(placed, ({ sheet }) => sheet.file),
      ([file, inFile]) => {
        const document = documents.open(file);
        const patches = Array.from(
          groupBy(inFile, ({ sheet }) => sheet.name),
          ([sheet, own]) => ({
            sheet,
            changes: own.map(({ change }) => change),
          }),
        );
        return [document, document.current.withChanges(patches)];
      },
    ),
  );
}

/** Sets a cell. Refuses one that a merged range covers, since a spreadsheet program would not show its value. */
export function setCell(
  record: SheetRecord,
  editable: Editable,
  value: string | number | boolean,
): PlacedChange {
  const { sheet } = record.grid;
  const [row, { column }] = [record.rows[editable.cell!.line]!, editable.cell!];
  const location = locationOf(record, editable)!;
  const merge = sheet.merges.find(
    (each) => row >= each.row && row <= each.lastRow && column >= each.column && column <= each.lastColumn,
  );
  if (merge && (merge.row !== row || merge.column !== column)) {
    const first = cellName(locationIn(sheet, merge.row, merge.column));
    decline(
      `${cellName(location)} is merged with ${first}. Edit that cell, or unmerge them in a spreadsheet program.`,
    );
  }
  return { sheet, change: { kind: 'set', row: location.row! - 1, column: location.column! - 1, value } };
}

/** What a blank means, written out. */
function explicitBlank({ type, id }: Editable, { grid }: SheetRecord): string {
  const isLuban = grid.layout === 'luban';
  const text = !type
    ? ''
    : type.isNullable
      ? 'null'
      : isString(type) && isLuban
        ? EMPTY_TEXT
        : startingText(type);
  return (
    text ||
    decline(`Clearing ${id} would remove its element. Type the new value over it, or remove the element.`)
  );
}

/** An element of a record that spans rows is read only if one of its cells is filled, so the last one is kept filled. */
function keepElements(writes: readonly Write[], record: SheetRecord): Write[] {
  const editables = Array.from(writes[0]!.contents.editablesOf(record).values());
  const texts = new Map(writes.map(({ editable, text }) => [editable, text]));
  return writes.map((write) => {
    const { editable, text } = write;
    if (!editable.element || text.trim() !== '') return write;
    const isFilled = (each: Editable): boolean =>
      each.element === editable.element && !isBlank(texts.get(each) ?? cellOf(record, each));
    if (editables.some(isFilled) || isBlank(cellOf(record, editable))) return write;
    texts.set(editable, explicitBlank(editable, record));
    return { ...write, text: texts.get(editable)! };
  });
}

/** `records` holds the writes of each record. */
function rewriteJson(text: string, records: readonly (readonly Write[])[]): string {
  const treeOf = ([write]: readonly Write[]): JsonRecord['tree'] =>
    (write!.contents.records[write!.index] as JsonRecord).tree;
  // From the end, so that the offsets of the earlier records stay valid.
  return records
    .toSorted((a, b) => treeOf(b).start! - treeOf(a).start!)
    .reduce((whole, writes) => {
      const { start = 0, end = 0 } = treeOf(writes);
      const json = writes.reduce(
        (record, { editable, text: typed }) =>
          setProperty(record, editable.keys!, editable.encode(typed) as string),
        text.slice(start, end),
      );
      return splice(whole, start, end, json);
    }, text);
}

const recordOf = ({ contents, index }: Write): TableRecord => contents.records[index]!;

/** Throws unless the user has agreed to replace the formulas among these values. */
export function checkFormulas(values: readonly Omit<Write, 'text'>[], overwritesFormulas = false): void {
  const formulas = values.flatMap(({ contents, index, editable }) => {
    const formula = formulaOf(contents.records[index]!, editable);
    return formula
      ? {
          table: contents.table.output,
          record: contents.ids[index]!,
          key: keyOf(contents, index),
          field: editable.id,
          formula,
        }
      : [];
  });
  if (formulas.length > 0 && !overwritesFormulas) throw new FormulasInTheWay(formulas);
}

/** The writes that change something, by record. The last write to a value wins. */
export function effectiveWrites(all: readonly Write[]): { record: TableRecord; writes: Write[] }[] {
  return Array.from(groupBy(all, recordOf), ([record, own]) => {
    const latest = Array.from(new Map(own.map((write) => [write.editable.id, write])).values());
    const changesValue = ({ editable, text }: Write): boolean =>
      editable.read(record) !== text || isBroken(cellOf(record, editable));
    return { record, writes: latest.filter(changesValue) };
  }).filter(({ writes }) => writes.length > 0);
}

/** Applies the writes that change something, and returns those. */
export function applyWrites(
  all: readonly Write[],
  workspace: Workspace,
  overwritesFormulas = false,
): Write[] {
  const byRecord = effectiveWrites(all);
  const effective = byRecord.flatMap(({ writes }) => writes);
  for (const { record } of byRecord) checkWritable(record);
  checkFormulas(effective, overwritesFormulas);

  const cells = byRecord.flatMap(({ record, writes }) => {
    if ('tree' in record) return [];
    const kept = writes.some(({ editable }) => editable.element) ? keepElements(writes, record) : writes;
    return kept.map(({ editable, text }) => setCell(record, editable, editable.encode(text)));
  });
  const drafts = new Map(sheetDrafts(cells, workspace));
  const inJson = byRecord.filter(({ record }) => 'tree' in record);
  for (const [file, records] of groupBy(inJson, ({ record }) => fileOf(record))) {
    const document = workspace.documents.open(file);
    const text = rewriteJson(
      document.current.text(),
      records.map(({ writes }) => writes),
    );
    drafts.set(document, document.current.withText(text));
  }
  workspace.apply(drafts);
  return effective;
}
