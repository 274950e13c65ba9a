import {
  SlickCellRangeSelector,
  SlickEvent,
  SlickEventData,
  SlickGrid,
  SlickRange,
  type Column as SlickColumn,
  type SelectionModel,
} from 'slickgrid';
import type { Column, FieldId } from '../../protocol.ts';
import { cornersOf, type Area, type Point } from './area.ts';
import { drawColumnHeader, estimateWidth, type Content } from './cells.ts';
import type { RowCache } from './row-cache.ts';

const ROW_HEIGHT = 30;
/** Rows drawn beyond the visible ones. SlickGrid's own margin of a whole screen doubles the cost of a frame. */
const MARGIN_ROWS = 8;
const MAX_FROZEN_KEYS = 2;
/** The width of the picker's arrow at the right of the active cell, in pixels. */
const ARROW_WIDTH = 22;

/** In a `Point` of these callbacks, column -1 is the row's header. */
export interface ViewOptions {
  countRows(): number;
  isLoading(row: number): boolean;
  draw(point: Point): Content;
  /** Text that changes whenever a row would be drawn differently. */
  signatureOf(row: number): string;
  focus(): void;
  onScroll(): void;
  onPress(point: Point, event: MouseEvent, part: 'cell' | 'box' | 'arrow'): void;
  onHeaderPress(column: number, event: MouseEvent | KeyboardEvent, part: 'name' | 'sort' | 'filter'): void;
  onDrag(point: Point, isFill: boolean): void;
  onFillEnd(): void;
}

/** Draws the cells and reports the mouse. It is all that the page uses of SlickGrid. */
export interface View {
  showRows(rows: RowCache): void;
  /** Draws the rows that have changed. */
  redraw(): void;
  select(cursor: Point | undefined, area: Area | undefined): void;
  reveal(point: Point): void;
  visibleRows(): { top: number; bottom: number };
  rectOf(point: Point): DOMRect | undefined;
  destroy(): void;
}

function createGrid(container: HTMLElement, options: ViewOptions, isBare: (row: number) => boolean) {
  const columnRules = new CSSStyleSheet();
  document.adoptedStyleSheets = [columnRules];

  class Grid extends SlickGrid {
    // SlickGrid positions its columns through a style element, which the page's CSP blocks.
    protected override createCssRules(): void {
      columnRules.replaceSync(this.columns.map((_, at) => `.l${at} {} .r${at} {}`).join(''));
    }
    protected override getColumnCssRules(at: number) {
      const { [2 * at]: left, [2 * at + 1]: right } = columnRules.cssRules;
      return { left: left as CSSStyleRule, right: right as CSSStyleRule };
    }
    override getRenderedRange(scrollTop?: number, scrollLeft?: number) {
      const range = super.getRenderedRange(scrollTop, scrollLeft);
      const { top, bottom } = this.getVisibleRange(scrollTop, scrollLeft);
      return {
        ...range,
        top: Math.max(range.top, top - MARGIN_ROWS),
        bottom: Math.min(range.bottom, bottom + MARGIN_ROWS),
      };
    }
    protected override appendCellHtml(...args: Parameters<SlickGrid['appendCellHtml']>): void {
      const [, row, cell] = args;
      if (cell === 0 || !isBare(row)) super.appendCellHtml(...args);
    }
    protected override setFocus(): void {
      options.focus();
    }
    // The cursor moves on the press. SlickGrid's handler would also take the caret out of the cell input.
    protected override handleClick(): void {}
    /** Takes the elements out of the tab order that SlickGrid adds for its own keyboard handling. */
    removeTabStops(): void {
      for (const stop of [this._focusSink, this._focusSink2, this._dockingHorizontalScroller]) {
        stop?.removeAttribute('tabindex');
        stop?.removeAttribute('aria-label');
      }
    }
    /** Unlike `setActiveCell`, it does not scroll, and the cell need not be rendered. */
    markCursor(cursor: Point | undefined): void {
      container.querySelector('.slick-cell.cursor')?.classList.remove('cursor');
      if (cursor) this.getCellNode(cursor.row, cursor.column + 1)?.classList.add('cursor');
    }
  }

  const data = { getLength: options.countRows, getItem: () => ({}), getItemMetadata: () => null };
  container.style.setProperty('--row-height', `${ROW_HEIGHT}px`);
  return new Grid(container, data, [], {
    rowHeight: ROW_HEIGHT,
    enableColumnReorder: false,
    enableHtmlRendering: false,
    enableMouseWheelScrollHandler: false,
    // It reports only frozen columns that do not fit, which then scroll like the others.
    errorCallback() {},
  });
}

export function createView(container: HTMLElement, options: ViewOptions): View {
  let cursor: Point | undefined;
  /** A row that is loading gets only its header, since empty cells cost as much to draw as full ones. */
  const isBare = (row: number): boolean => row !== cursor?.row && options.isLoading(row);
  const signatureOf = (row: number): string => (isBare(row) ? '' : options.signatureOf(row));
  const grid = createGrid(container, options, isBare);
  const selector = new SlickCellRangeSelector();
  const selectionChanged = new SlickEvent<SlickRange[]>();
  /** By row, for the rows that are in the page. */
  const signatures = new Map<number, string>();
  let ranges: SlickRange[] = [];
  let shownHeaders = '';

  grid.setSelectionModel({
    init() {},
    destroy() {},
    refreshSelections() {},
    getOptions: () => ({ selectionType: 'cell', showDragHandle: true }),
    getSelectedRanges: () => ranges,
    onSelectedRangesChanged: selectionChanged,
  } as unknown as SelectionModel);
  grid.registerPlugin(selector);

  const isFilling = (): boolean => selector.getSelectionMode() === 'REP';
  selector.onCellRangeSelecting.subscribe(() => {
    const { row = 0, cell = 0 } = selector.getCurrentRange()!.end;
    options.onDrag({ row, column: cell - 1 }, isFilling());
  });
  selector.onCellRangeSelected.subscribe(() => isFilling() && options.onFillEnd());
  grid.onBeforeRemoveCachedRow.subscribe((_, { row }) => signatures.delete(row));
  grid.onScroll.subscribe(() => options.onScroll());
  grid.onHeaderClick.subscribe((event, { column }) => {
    const click = event.getNativeEvent<MouseEvent>();
    const target = click.target as Element;
    if (target.closest('.slick-resizable-handle')) return;
    const part = (['sort', 'filter'] as const).find((name) => target.classList.contains(name)) ?? 'name';
    options.onHeaderPress(grid.getColumnIndex(column.id) - 1, click, part);
  });

  grid.onHeaderKeyDown.subscribe((_, { event, column }) => {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    options.onHeaderPress(grid.getColumnIndex(column.id) - 1, event, 'sort');
    options.focus();
  });

  function onMouseDown(event: MouseEvent): void {
    const target = event.target as Element;
    event.preventDefault();
    options.focus();
    const cell = grid.getCellFromEvent(event);
    if (!cell || event.button !== 0 || target.matches('.slick-drag-replace-handle')) return;
    const isArrow =
      target.matches('.cursor.has-picker') &&
      event.clientX > target.getBoundingClientRect().right - ARROW_WIDTH;
    const part = isArrow ? 'arrow' : target.matches('.box') ? 'box' : 'cell';
    options.onPress({ row: cell.row, column: cell.cell - 1 }, event, part);
  }
  // The range selector stops the event before it bubbles.
  container.addEventListener('mousedown', onMouseDown, { capture: true });

  const resizing = new ResizeObserver(() => {
    grid.resizeCanvas();
    options.onScroll();
  });
  resizing.observe(container);

  function formatter(row: number, cell: number): Content {
    if (cell === 0) signatures.set(row, signatureOf(row));
    const content = options.draw({ row, column: cell - 1 });
    if (cursor?.row === row && cursor.column === cell - 1) content.addClasses += ' cursor';
    return content;
  }

  function showColumns(rows: RowCache): void {
    const widths = new Map<FieldId, number | undefined>(
      grid.getColumns().map(({ field, width }) => [field, width]),
    );
    const sample = Array.from({ length: 100 }, (_, offset) => rows.at(grid.getViewport().top + offset));
    const toSlick = (column: Column, at: number): SlickColumn => ({
      id: `column${at}`,
      field: column.id,
      name: drawColumnHeader(column, rows.query.sort),
      width:
        widths.get(column.id) ??
        estimateWidth(
          column,
          sample.map((row) => row?.cells[at]),
        ),
      minWidth: 56,
      formatter,
    });
    const name = Object.assign(document.createElement('span'), { className: 'corner', textContent: '#' });
    const width = Math.max(44, 24 + 8 * String(rows.total).length);
    const columns = [
      { id: 'header', field: '', name, width, resizable: false, formatter },
      ...rows.columns.map(toSlick),
    ];
    const keys = Math.min(
      MAX_FROZEN_KEYS,
      rows.columns.filter(({ isKey }) => isKey).length,
      rows.columns.length - 1,
    );
    grid.setColumns(columns);
    grid.setOptions({ pinning: { columns: { left: columns.slice(0, 1 + keys).map(({ id }) => id) } } });
    grid.removeTabStops();
  }

  function redraw(): void {
    const changed = Array.from(signatures).filter(([row, signature]) => signature !== signatureOf(row));
    grid.invalidateRows(changed.map(([row]) => row));
    grid.updateRowCount();
    grid.render();
  }

  return {
    showRows(rows) {
      const headers = JSON.stringify([rows.columns, rows.query.sort]);
      if (headers !== shownHeaders) showColumns(rows);
      shownHeaders = headers;
    },
    redraw,
    select(next, area) {
      cursor = next;
      // The cursor and the cell input need a cell.
      if (cursor && options.isLoading(cursor.row)) redraw();
      const [first, last] = area ? cornersOf(area) : [];
      ranges = first && last ? [new SlickRange(first.row, first.column + 1, last.row, last.column + 1)] : [];
      selectionChanged.notify(ranges, new SlickEventData());
      grid.markCursor(cursor);
    },
    reveal: ({ row, column }) => grid.scrollCellIntoView(row, column + 1, false),
    visibleRows: () => grid.getViewport(),
    rectOf: ({ row, column }) => grid.getCellNode(row, column + 1)?.getBoundingClientRect(),
    destroy() {
      resizing.disconnect();
      grid.destroy();
    },
  };
}
