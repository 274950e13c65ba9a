import { createStore, type StoreApi } from 'zustand';
import type { Cell, Column, RecordId, Row } from '../../protocol.ts';
import { OfflineError } from '../client.ts';
import { draftId, type Draft, type Session, type State } from '../session.ts';
import { areaBetween, type Area, type Point } from './area.ts';
import { fetchRows, type RowCache } from './row-cache.ts';

/** Rows that are fetched before and after the visible ones. */
const OVERSCAN_ROWS = 50;
/** Scrolls by more than a screen that are at most this many milliseconds apart count as a drag of the scroll bar. */
const DRAG_PAUSE_MS = 100;

/** A corner of the selection. It follows its record, which is unknown only while the row is blank or loading. */
export interface Anchor extends Point {
  readonly record?: RecordId;
}

export interface SheetState {
  readonly rows?: RowCache;
  /** Counts the arrivals of rows. */
  readonly loads: number;
  /** The number of rows, with those that were typed into the blank row and have not been added yet. */
  readonly length: number;
  readonly cursor: Anchor;
  /** The corner of the selection that is opposite the cursor. */
  readonly corner: Anchor;
  /** Set if the cursor's record was removed on disk. No cell is selected then, so no other record gets the keys. */
  readonly isCursorGone: boolean;
}

export interface Viewport {
  visibleRows(): { top: number; bottom: number };
  reveal(point: Point): void;
}

/** A cell with all that is needed to show and edit it. */
export interface Target {
  readonly row: Row;
  readonly column: Column;
  readonly cell: Cell | null;
  readonly draft?: Draft;
  /** The draft's text if there is one, else the cell's. */
  readonly text: string;
}

/** The rows and the selection of the open table. */
export interface Sheet {
  readonly store: StoreApi<SheetState>;
  readonly table: string;
  canAdd(): boolean;
  /** With the blank row at the end, if records can be added. */
  countRows(): number;
  /** `undefined` if no cell is selected. */
  area(): Area | undefined;
  targetAt(point: Point): Target | undefined;
  select(cursor: Point, corner?: Point): void;
  /** Counts the blank row as taken, so that typing can go on below it while its record is being added. */
  reserveRow(until: Promise<unknown>): void;
  /** Loads the rows that have come into view. */
  onScroll(): void;
  /** Starts loading, and following the session. Returns the function that stops it. */
  connect(viewport: Viewport): () => void;
}

interface NewRows {
  readonly rows: RowCache;
  readonly length: number;
}

const ORIGIN: Point = { row: 0, column: 0 };
const clamp = (value: number, last: number): number => Math.max(0, Math.min(value, last));

export function createSheet(session: Session, table: string): Sheet {
  const store = createStore<SheetState>(() => ({
    loads: 0,
    length: 0,
    cursor: ORIGIN,
    corner: ORIGIN,
    isCursorGone: false,
  }));
  const { getState, setState } = store;
  let viewport: Viewport | undefined;
  let reloading = Promise.resolve();
  let isLoading = false;
  let lastTop = 0;
  let dragTimer: number | undefined;
  let isDragging = false;
  let reservedRows = 0;
  let lastJump: number | undefined;

  const canAdd = (): boolean =>
    session.store.getState().overview?.tables.find(({ id }) => id === table)?.canAdd ?? false;
  const countRows = (): number => getState().length + Number(canAdd());

  function select(cursor: Anchor, corner = cursor, change: Partial<SheetState> = {}): void {
    const { rows, length } = { ...getState(), ...change };
    if (!rows) return;
    const anchor = ({ row, column, record }: Anchor): Anchor => {
      const position = clamp(row, length + Number(canAdd()) - 1);
      return {
        row: position,
        column: clamp(column, rows.columns.length - 1),
        record: rows.at(position)?.id ?? record,
      };
    };
    setState({ cursor: anchor(cursor), corner: anchor(corner), isCursorGone: false, ...change });
    const { cursor: placed, isCursorGone } = getState();
    const { query, jumps } = session.store.getState();
    // A jump that has not been made yet must not be overwritten.
    if (!isCursorGone && query.table === table && jumps === lastJump)
      session.setCursor({ record: placed.record, field: rows.columns[placed.column]?.id });
  }

  function loadAroundViewport(rows: RowCache): Promise<boolean> {
    const { top = 0, bottom = 0 } = viewport?.visibleRows() ?? {};
    return rows.load(top - OVERSCAN_ROWS, bottom + OVERSCAN_ROWS);
  }

  /** Has one request under way at a time, so that fast scrolling skips the rows that it passes. */
  async function loadVisible(): Promise<void> {
    if (isLoading) return;
    isLoading = true;
    // A failure is reported by the session's next poll.
    while (
      !isDragging &&
      getState().rows &&
      (await loadAroundViewport(getState().rows!).catch(() => false))
    ) {
      const { cursor, corner, loads, isCursorGone } = getState();
      if (cursor.record && corner.record) setState({ loads: loads + 1 });
      else select(cursor, corner, { loads: loads + 1, isCursorGone });
    }
    isLoading = false;
  }

  /** Debounces a drag of the scroll bar, whose rows would be out of view a frame after they were drawn. */
  function onScroll(): void {
    const { top = 0, bottom = 0 } = viewport?.visibleRows() ?? {};
    if (Math.abs(top - lastTop) > bottom - top) {
      isDragging = dragTimer !== undefined;
      clearTimeout(dragTimer);
      dragTimer = window.setTimeout(() => {
        [dragTimer, isDragging] = [undefined, false];
        void loadVisible();
      }, DRAG_PAUSE_MS);
    }
    lastTop = top;
    void loadVisible();
  }

  /** Finds the selection among new rows. A row of -1 means that the anchor's record is not listed. */
  async function relocate(rows: RowCache): Promise<[Anchor, Anchor]> {
    const { cursor, corner, rows: old } = getState();
    const find = async ({ row, column, record }: Anchor): Promise<Anchor> => {
      const moved = rows.columns.findIndex(({ id }) => id === old?.columns[column]?.id);
      // The blank row stays at the end, unless it has just been given a record.
      const isBlankRow = old && row >= old.total && reservedRows === 0;
      const position = record ? await rows.positionOf(record) : isBlankRow ? rows.total : row;
      return { row: position, column: moved < 0 ? column : moved, record };
    };
    const found = await Promise.all([find(cursor), find(corner)]);
    await rows.load(found[0].row, found[0].row);
    return cursor === getState().cursor && corner === getState().corner ? found : relocate(rows);
  }

  /** Puts the cursor where the session has sent it. A filter that hides that record is cleared. */
  async function jump(change: NewRows, { query, cursor, jumps }: State): Promise<void> {
    const { rows } = change;
    const row = cursor.record === undefined ? 0 : await rows.positionOf(cursor.record);
    if (row < 0 && (query.filter || query.only))
      return session.setQuery({ filter: '', only: undefined, onlyIn: undefined });
    await rows.load(row, row);
    lastJump = jumps;
    const column = rows.columns.findIndex(({ id }) => id === cursor.field);
    select({ row, column }, undefined, { ...change, isCursorGone: row < 0 });
    viewport?.reveal(getState().cursor);
  }

  /** Keeps the selection on its records. After a new sort or filter text, the cursor goes to the first row. */
  async function follow(change: NewRows): Promise<void> {
    const [cursor, corner] = await relocate(change.rows);
    const { query } = change.rows;
    const old = getState().rows?.query;
    if (query === old) {
      if (cursor.row < 0) setState({ ...change, isCursorGone: true });
      else select(cursor, corner.row < 0 ? cursor : corner, change);
      return;
    }
    const startsOver = query.sort !== old?.sort || Boolean(query.filter) || !cursor.record || cursor.row < 0;
    select(startsOver ? { row: 0, column: cursor.column } : cursor, undefined, change);
    viewport?.reveal(getState().cursor);
  }

  async function reload(): Promise<void> {
    const state = session.store.getState();
    if (!viewport || state.query.table !== table) return;
    const rows = await fetchRows(state.query, viewport.visibleRows().top);
    await loadAroundViewport(rows);
    const change = { rows, length: Math.max(rows.total, reservedRows > 0 ? getState().length : 0) };
    // A jump does not take the cursor from a cell that is being typed into.
    if (state.jumps !== lastJump && !session.store.getState().isTyping) return jump(change, state);
    lastJump = state.jumps;
    return follow(change);
  }

  function queueReload(): Promise<void> {
    reloading = reloading.then(reload).catch((error: Error) => {
      // The session reports a stopped server, and reloads once it is back.
      if (viewport && !(error instanceof OfflineError)) session.complain(error.message);
    });
    return reloading;
  }

  return {
    store,
    table,
    canAdd,
    countRows,
    area() {
      const { rows, cursor, corner, isCursorGone } = getState();
      return rows?.columns.length && countRows() > 0 && !isCursorGone
        ? areaBetween(cursor, corner)
        : undefined;
    },
    targetAt(point) {
      const { rows } = getState();
      const row = rows?.at(point.row);
      const column = rows?.columns[point.column];
      if (!row || !column) return undefined;
      const cell = row.cells[point.column] ?? null;
      const { drafts } = session.store.getState();
      const draft =
        drafts.size > 0 ? drafts.get(draftId({ table, record: row.id, field: column.id })) : undefined;
      return { row, column, cell, draft, text: draft?.text ?? cell?.text ?? '' };
    },
    select(cursor, corner = cursor) {
      const { cursor: current } = getState();
      // A point that was computed from an anchor must not inherit its record.
      const keep = (point: Point): Anchor =>
        point === current && !getState().isCursorGone ? current : { row: point.row, column: point.column };
      select(keep(cursor), keep(corner));
    },
    reserveRow(until) {
      reservedRows++;
      setState({ length: getState().length + 1 });
      void until.then(() => {
        if (--reservedRows === 0 && getState().length > getState().rows!.total) void queueReload();
      });
    },
    onScroll,
    connect(connected) {
      viewport = connected;
      const stops = [
        session.onRevision(queueReload),
        session.store.subscribe(({ query, jumps }, previous) => {
          if (query !== previous.query || jumps !== previous.jumps) void queueReload();
        }),
      ];
      void queueReload();
      return () => {
        viewport = undefined;
        for (const stop of stops) stop();
      };
    },
  };
}
