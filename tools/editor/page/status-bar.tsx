import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { countOf } from '../count.ts';
import type { Area } from './grid/area.ts';
import type { RowCache } from './grid/row-cache.ts';
import type { Sheet } from './grid/sheet.ts';
import { formatNumber } from './values.ts';

/** The size of a selection, with the sum and mean of its numbers if all of its rows are loaded. */
function summarize(rows: RowCache, { top, left, height, width }: Area): string {
  const numbers = (rows.slice(top, height) ?? [])
    .flatMap(({ cells }) =>
      cells.filter((_, at) => at >= left && at < left + width && rows.columns[at]!.control.kind === 'number'),
    )
    .map((cell) => (cell?.text ? Number(cell.text) : NaN))
    .filter(Number.isFinite);
  const size = `${countOf(height, 'row')} × ${countOf(width, 'column')}`;
  const sum = numbers.reduce((total, value) => total + value, 0);
  return numbers.length > 1
    ? `${size} · sum ${formatNumber(sum)} · mean ${formatNumber(sum / numbers.length)}`
    : size;
}

/** Describes the cursor's cell, also to a screen reader, and counts the rows. */
export function StatusBar({ sheet }: { sheet: Sheet }): ReactNode {
  const { rows, cursor, isCursorGone } = useStore(sheet.store);
  const area = sheet.area();
  const target = area && sheet.targetAt(cursor);
  const [problem] = target?.cell?.problems ?? [];
  const complaint =
    rows?.filterError ?? (isCursorGone ? 'The selected record was removed.' : problem?.message);
  return (
    <div className="status-bar">
      <span id="cell-status" className="name" aria-live="polite">
        {target && (
          <>
            <b>
              {target.row.key} · {target.column.id}
            </b>{' '}
            {target.cell?.formula ?? (!complaint && target.text)}{' '}
          </>
        )}
        {complaint && (
          <span className="complaint" data-severity={problem?.severity ?? 'error'}>
            {complaint}
          </span>
        )}
      </span>
      {rows && area && area.height * area.width > 1 && <span>{summarize(rows, area)}</span>}
      {rows && (
        <span>
          {countOf(rows.total, rows.query.filter || rows.query.only ? 'matching record' : 'record')}
        </span>
      )}
    </div>
  );
}
