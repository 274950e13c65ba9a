import type { CellChange, NewRecord, Outcome, RecordId, Selection } from '../../protocol.ts';
import { countOf } from '../../count.ts';
import { call } from '../client.ts';
import type { Session } from '../session.ts';
import { areaBetween, cornersOf, type Area, type Point } from './area.ts';
import { readBlock, writeBlock, type Block } from './clipboard.ts';
import { seriesOf } from './series.ts';
import type { Sheet, Target } from './sheet.ts';

/** The text for a cell, by its offset in an area. `undefined` leaves the cell alone. */
type TextAt = (offset: Point) => string | undefined;

/** What can be done with the selection. Each edit is one step of undo. */
export interface Commands {
  /** The records and fields of the selection. */
  selection(): Promise<Selection>;
  setCell(target: Target, text: string): void;
  /** For a row whose record is not known: the blank row, or one that is loading. */
  setCellAt(point: Point, text: string): void;
  setAll(text: string): void;
  clear(): void;
  copy(clipboard: DataTransfer, isCut: boolean): void;
  paste(text: string): void;
  fillDown(): void;
  /** Continues the selection's values over `area`, which contains it. */
  fill(area: Area): void;
}

export function createCommands(session: Session, sheet: Sheet): Commands {
  const { table, store } = sheet;
  const onSelection =
    <Rest extends unknown[]>(run: (area: Area, ...rest: Rest) => void) =>
    (...rest: Rest): void => {
      const area = sheet.area();
      if (area) run(area, ...rest);
    };

  /**
   * Notes what an area shows at this moment, so that an edit goes to the records that the user saw even if rows have
   * moved by the time that it is sent. The result has fewer records than the area has rows if it passes the last one.
   */
  function capture({ top, left, height, width }: Area): () => Promise<Selection> {
    const { rows, cursor, corner, length } = store.getState();
    const { query, columns } = rows!;
    const fields = columns.slice(left, left + width).map(({ id }) => id);
    const existing = Math.max(0, Math.min(height, length - top));
    const loaded = rows!.slice(top, existing)?.map(({ id }) => id);
    return async () => {
      const records: readonly RecordId[] =
        loaded ?? (await call('ids', { ...query, from: top, count: existing }));
      const hasMoved = [cursor, corner].some(
        ({ row, record }) => record && (records[row - top] ?? record) !== record,
      );
      if (hasMoved) throw new Error('The rows have just changed on disk. Try again.');
      return { table, records, fields };
    };
  }

  async function write(
    { records, fields }: Selection,
    height: number,
    label: string | undefined,
    textAt: TextAt,
  ): Promise<Outcome> {
    const changes: CellChange[] = [];
    const additions: NewRecord[] = [];
    for (let row = 0; row < height; row++) {
      const cells = fields.flatMap((field, column) => {
        const text = textAt({ row, column });
        return text === undefined ? [] : [{ field, text }];
      });
      const record = records[row];
      const filled = cells.filter(({ text }) => text !== '');
      if (record !== undefined) for (const cell of cells) changes.push({ record, ...cell });
      else if (filled.length > 0)
        additions.push({ cells: Object.fromEntries(filled.map(({ field, text }) => [field, text])) });
    }
    if (changes.length + additions.length === 0) return {};
    // The selection stays where it is, so the outcome's place is dropped.
    const { message } = await session.send('edit', { table, changes, additions, label });
    return { message };
  }

  function writeArea(area: Area, label: string | undefined, textAt: TextAt): Promise<string | undefined> {
    const selection = capture(area);
    return session.attempt(async () => write(await selection(), area.height, label, textAt));
  }

  function edit(area: Area, label: string, textAt: TextAt): void {
    void writeArea(area, label, textAt).then((refusal) => refusal && session.complain(refusal));
  }

  function fillFrom(source: Area, area: Area): void {
    const [seeds, selection] = [capture(source), capture(area)];
    const isVertical = area.height > source.height;
    session.act(async () => {
      const block = await call('texts', await seeds());
      if (block.length === 0) return {};
      const lines = isVertical ? block[0]!.map((_, column) => block.map((row) => row[column]!)) : block;
      const series = lines.map(seriesOf);
      return write(await selection(), area.height, 'fill', ({ row, column }) => {
        const index = isVertical ? area.top + row - source.top : area.left + column - source.left;
        const isSeed = index >= 0 && index < lines[0]!.length;
        return isSeed ? undefined : series[isVertical ? column : row]?.(index);
      });
    });
  }

  /** `undefined` unless every row is loaded. */
  function loadedTexts({ top, left, height, width }: Area): Block | undefined {
    const { rows } = store.getState();
    return rows!
      .slice(top, Math.max(0, Math.min(height, rows!.total - top)))
      ?.map((_, row) =>
        Array.from(
          { length: width },
          (__, column) => sheet.targetAt({ row: top + row, column: left + column })!.text,
        ),
      );
  }

  return {
    async selection() {
      const area = sheet.area();
      return area ? capture(area)() : { table, records: [], fields: [] };
    },
    setCell({ row, column, cell, draft, text: previous }, text) {
      if (draft?.refusal && text === cell?.text) return session.revert(draft);
      if (text === previous && !draft?.refusal) return;
      session.hold({ table, record: row.id, field: column.id, key: row.key, isKey: column.isKey, text });
      session.flush();
    },
    setCellAt(point, text) {
      const isBlankRow = point.row >= store.getState().length;
      if (isBlankRow && text === '') return;
      const written = writeArea(areaBetween(point, point), undefined, () => text);
      if (isBlankRow) sheet.reserveRow(written);
      void written.then((refusal) => refusal && session.complain(`“${text}” was not applied. ${refusal}`));
    },
    setAll: onSelection((area, text: string) => edit(area, 'fill', () => text)),
    clear: onSelection((area) => edit(area, 'clear', () => '')),
    copy: onSelection((area, clipboard: DataTransfer, isCut: boolean) => {
      const block = loadedTexts(area);
      if (block) {
        clipboard.setData('text/plain', writeBlock(block));
        if (isCut) edit(area, 'cut', () => '');
        return;
      }
      const selection = capture(area);
      session.act(async () => {
        const cells = await selection();
        await navigator.clipboard.writeText(writeBlock(await call('texts', cells)));
        return isCut
          ? write(cells, area.height, 'cut', () => '')
          : { message: `Copied ${countOf(cells.records.length, 'row')}.` };
      });
    }),
    paste: onSelection((selected, text: string) => {
      const block = readBlock(text);
      const blockWidth = block.reduce((most, { length }) => Math.max(most, length), 0);
      // As in a spreadsheet, the block is repeated over a selection that is a multiple of its size.
      const span = (size: number, selectedSize: number): number =>
        selectedSize % size === 0 ? selectedSize : size;
      const area = {
        ...selected,
        height: span(block.length, selected.height),
        width: span(blockWidth, selected.width),
      };
      const { rows, length } = store.getState();
      const room = rows!.columns.length - area.left;
      if (area.width > room)
        return session.complain(
          `Nothing was pasted: the text has ${area.width} columns, and there is room for ${room}.`,
        );
      const written = writeArea(
        area,
        'paste',
        ({ row, column }) => block[row % block.length]![column % blockWidth],
      );
      const { cursor } = store.getState();
      if (area.top + area.height <= length) sheet.select(...cornersOf(area));
      void written.then((refusal) => {
        if (refusal) session.complain(refusal);
        // Rows past the end can be selected only once they exist.
        else if (area.top + area.height > length && store.getState().cursor.record === cursor.record)
          sheet.select(...cornersOf(area));
      });
    }),
    fillDown: onSelection((area) => {
      // A single row is filled from the one above it.
      const top = area.height > 1 ? area.top : area.top - 1;
      if (top >= 0) fillFrom({ ...area, top, height: 1 }, { ...area, top, height: Math.max(2, area.height) });
    }),
    fill: onSelection((source, area: Area) => {
      if (area.height > source.height || area.width > source.width) fillFrom(source, area);
      sheet.select(...cornersOf(area));
    }),
  };
}
