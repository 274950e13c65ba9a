import type { Column } from '../../protocol.ts';
import type { Session } from '../session.ts';
import { isImeKey, shortcutOf } from '../shortcuts.ts';
import { hasPicker, readBoolean, spellBoolean } from '../values.ts';
import { destinationOf, fillArea, type Area, type Point } from './area.ts';
import { checkEditable, createCellInput } from './cell-input.ts';
import { drawCell, drawRowHeader } from './cells.ts';
import type { Commands } from './commands.ts';
import type { Sheet, Target } from './sheet.ts';
import { createView } from './view.ts';

export interface GridOptions {
  readonly container: HTMLElement;
  readonly input: HTMLTextAreaElement;
  readonly session: Session;
  readonly sheet: Sheet;
  readonly commands: Commands;
  onPick(target: Target): void;
  onFilter(column: Column): void;
  onCalculate(operator: string): void;
}

/** Whether a key has no use where the focus is, as after a click on Undo or Save. The grid takes such keys. */
function isStray({ target, key }: KeyboardEvent): boolean {
  const element = target as Element;
  if (
    key === 'Tab' ||
    key === 'Shift' ||
    getSelection()?.type === 'Range' ||
    element.closest('dialog, aside')
  )
    return false;
  return element === document.body || (element.matches('button') && key !== 'Enter' && key !== ' ');
}

/** Connects the view, the mouse, the keyboard and the clipboard to a sheet. Returns the function that removes the grid. */
export function mountGrid({
  container,
  input,
  session,
  sheet,
  commands,
  onPick,
  onFilter,
  onCalculate,
}: GridOptions): () => void {
  const { getState } = sheet.store;
  /** The area that the fill handle has been dragged over. */
  let filling: Area | undefined;
  /** The column in which a run of Tab presses began. Enter returns to it. */
  let tabOrigin: number | undefined;
  let isAfterEscape = false;
  let isDraggingRows = false;

  const lastCell = (): Point => ({
    row: getState().length - 1,
    column: (getState().rows?.columns.length ?? 0) - 1,
  });
  const cursorTarget = (): Target | undefined => sheet.area() && sheet.targetAt(getState().cursor);

  const view = createView(container, {
    countRows: sheet.countRows,
    isLoading: (row) => row < (getState().rows?.total ?? 0) && !getState().rows!.at(row),
    draw(point) {
      const { rows, length } = getState();
      if (point.column < 0) return drawRowHeader(point.row, rows?.at(point.row), point.row >= length);
      const target = sheet.targetAt(point);
      return target ? drawCell(target.column, target.cell, target.draft) : { text: '', addClasses: '' };
    },
    signatureOf(position) {
      const { rows, length } = getState();
      const row = rows?.at(position);
      const drafts = Array.from(session.store.getState().drafts.values()).filter(
        ({ record }) => record === row?.id,
      );
      return JSON.stringify([row, drafts, position >= length]);
    },
    focus: () => input.focus({ preventScroll: true }),
    onScroll() {
      sheet.onScroll();
      if (cellInput.mode() !== 'idle') cellInput.place();
    },
    onPress(point, { shiftKey, detail }, part) {
      cellInput.commit();
      tabOrigin = undefined;
      isDraggingRows = point.column < 0;
      const start = shiftKey ? getState().cursor : point;
      if (isDraggingRows) return selectRows(start.row, point.row);
      sheet.select(start, point);
      if (shiftKey) return;
      if (part === 'box') toggle();
      else if ((part === 'arrow' || detail === 2) && !pick()) cellInput.amend();
    },
    onHeaderPress(index, { shiftKey }, part) {
      cellInput.commit();
      const column = getState().rows?.columns[index];
      if (!column) selectColumns(0, lastCell().column);
      else if (part === 'name') selectColumns(shiftKey ? getState().cursor.column : index, index);
      else if (part === 'filter') onFilter(column);
      else cycleSort(column, shiftKey);
    },
    onDrag(point, isFill) {
      const { cursor } = getState();
      const area = sheet.area();
      if (!area || cellInput.mode() !== 'idle') return;
      if (isFill) {
        const row = Math.min(point.row, lastCell().row);
        filling = fillArea(area, { row: Math.max(0, row), column: Math.max(0, point.column) });
        view.select(cursor, filling);
      } else if (isDraggingRows) selectRows(cursor.row, point.row);
      else sheet.select(cursor, point);
    },
    onFillEnd() {
      if (filling) commands.fill(filling);
      filling = undefined;
    },
  });
  const cellInput = createCellInput(input, { session, sheet, view, commands, onCalculate });

  function selectRows(from: number, to: number): void {
    sheet.select({ row: from, column: 0 }, { row: to, column: lastCell().column });
  }

  function selectColumns(from: number, to: number): void {
    sheet.select({ row: 0, column: from }, { row: lastCell().row, column: to });
  }

  /** Ascending, descending, then unsorted. */
  function cycleSort({ id }: Column, keepsOthers: boolean): void {
    const { sort = [] } = session.store.getState().query;
    const current = sort.find(({ field }) => field === id);
    const others = keepsOthers ? sort.filter((each) => each !== current) : [];
    session.setQuery({
      sort: current?.isDescending ? others : [...others, { field: id, isDescending: current !== undefined }],
    });
  }

  /** Returns false if the cursor's cell has no picker. */
  function pick(): boolean {
    const target = cursorTarget();
    if (!target || !hasPicker(target.column.control)) return false;
    if (checkEditable(session, target)) onPick(target);
    return true;
  }

  /** Returns false if the cursor's cell is not a boolean. */
  function toggle(): boolean {
    const target = cursorTarget();
    if (target?.column.control.kind !== 'bool') return false;
    if (checkEditable(session, target))
      commands.setCell(target, spellBoolean(!readBoolean(target.text, false), target.text));
    return true;
  }

  function moveTo(point: Point, isExtending = false): void {
    cellInput.commit();
    if (isExtending) sheet.select(getState().cursor, { ...point, row: Math.min(point.row, lastCell().row) });
    else sheet.select(point);
    view.reveal(getState().corner);
    cellInput.place();
  }

  function tab(step: number): void {
    const { row, column } = getState().cursor;
    const width = lastCell().column + 1;
    const next = Math.max(0, row * width + column + step);
    tabOrigin = Math.floor(next / width) === row ? (tabOrigin ?? column) : undefined;
    moveTo({ row: Math.floor(next / width), column: next % width });
  }

  function enter({ altKey, ctrlKey, metaKey, shiftKey }: KeyboardEvent): void {
    const { row, column } = getState().cursor;
    if (altKey) {
      cellInput.amend();
      if (cellInput.mode() !== 'idle')
        input.setRangeText('\n', input.selectionStart, input.selectionEnd, 'end');
    } else if ((ctrlKey || metaKey) && cellInput.mode() !== 'idle' && sheet.area())
      commands.setAll(cellInput.cancel());
    else {
      moveTo({ row: row + (shiftKey ? -1 : 1), column: tabOrigin ?? column });
      tabOrigin = undefined;
    }
  }

  function navigate(event: KeyboardEvent): boolean {
    const { top, bottom } = view.visibleRows();
    const { cursor, corner } = getState();
    const point = destinationOf(event, event.shiftKey ? corner : cursor, lastCell(), bottom - top - 2);
    if (!point || event.altKey) return false;
    tabOrigin = undefined;
    moveTo(point, event.shiftKey);
    return true;
  }

  /** Handles a key that has a meaning only while no cell is being typed into. */
  function runIdleKey(event: KeyboardEvent): boolean {
    const { key, ctrlKey, shiftKey, altKey } = event;
    const { cursor, corner } = getState();
    if (shortcutOf(event) === 'a') selectColumns(0, lastCell().column);
    else if (shortcutOf(event) === 'd') commands.fillDown();
    else if (key === 'Delete' || key === 'Backspace') commands.clear();
    else if (key === ' ' && ctrlKey) selectColumns(cursor.column, corner.column);
    else if (key === ' ' && shiftKey) selectRows(cursor.row, corner.row);
    else if (key === ' ') return toggle();
    else if (key === 'ArrowDown' && altKey) return pick();
    else return navigate(event);
    return true;
  }

  /** Returns whether the key was handled. */
  function runKey(event: KeyboardEvent): boolean {
    const mode = cellInput.mode();
    const { key, shiftKey } = event;
    // Escape and then Tab leaves the grid, so that the keyboard is not trapped in it.
    if (key === 'Tab' && isAfterEscape) return false;
    if (key === 'Tab') tab(shiftKey ? -1 : 1);
    else if (key === 'Enter') enter(event);
    else if (key === 'F2') cellInput.amend();
    else if (key === 'Escape') cellInput.cancel();
    else if (mode === 'idle') return runIdleKey(event);
    else return mode === 'replace' && key.startsWith('Arrow') && !shiftKey && navigate(event);
    return true;
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (isStray(event)) input.focus();
    else if (event.target !== input) return;
    if (isImeKey(event) || event.key === 'Shift') return;
    const wasIdle = cellInput.mode() === 'idle';
    if (shortcutOf(event) === 's') cellInput.commit();
    // While typing, undo and redo apply to the typed text.
    if (!wasIdle && /^[zy]$/.test(shortcutOf(event))) event.stopPropagation();
    if (runKey(event)) event.preventDefault();
    isAfterEscape = wasIdle && event.key === 'Escape';
  }
  document.addEventListener('keydown', onKeyDown);

  for (const type of ['copy', 'cut', 'paste'] as const) {
    input.addEventListener(type, (event) => {
      const { clipboardData } = event;
      if (cellInput.mode() !== 'idle' || !clipboardData) return;
      event.preventDefault();
      if (type !== 'paste') commands.copy(clipboardData, type === 'cut');
      else if (clipboardData.types.includes('text/plain'))
        commands.paste(clipboardData.getData('text/plain'));
    });
  }

  const stops = [
    sheet.store.subscribe(({ rows, loads, length, cursor }, previous) => {
      if (rows && rows !== previous.rows) view.showRows(rows);
      if (rows !== previous.rows || loads !== previous.loads || length !== previous.length) view.redraw();
      const area = sheet.area();
      view.select(area && cursor, filling ?? area);
      if (cursor !== previous.cursor) cellInput.place();
    }),
    session.store.subscribe(({ drafts }, previous) => drafts !== previous.drafts && view.redraw()),
    sheet.connect(view),
    view.destroy,
  ];
  return () => {
    cellInput.commit();
    document.removeEventListener('keydown', onKeyDown);
    for (const stop of stops) stop();
  };
}
