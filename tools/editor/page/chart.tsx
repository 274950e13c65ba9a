import { useState, type MouseEvent, type ReactNode } from 'react';
import type { Chart, Column, FieldId, RecordId } from '../protocol.ts';
import { useAnswer } from './client.ts';
import { useRevision, useSession, useSessionState } from './session.ts';
import { formatNumber } from './values.ts';

type ChartPoint = Chart['points'][number];

/** With more points than this, dots would hide the line. */
const MAX_DOTS = 200;

function Plot({ field }: { field: FieldId }): ReactNode {
  const session = useSession();
  const query = useSessionState((state) => state.query);
  const current = useSessionState(({ cursor }) => cursor.record);
  const chart = useAnswer('chart', { ...query, field }, useRevision());
  const [hovered, setHovered] = useState<RecordId>();
  if (!chart?.count) return chart && <p className="empty">{field} has no numbers.</p>;

  const { points, min, max, mean, median } = chart;
  const first = points[0]!.position;
  const span = points.at(-1)!.position - first;
  // Both are percentages of the plot.
  const x = ({ position }: ChartPoint): number => (span ? ((position - first) / span) * 100 : 50);
  const y = ({ value }: { value: number }): number => (max > min ? ((max - value) / (max - min)) * 100 : 50);
  const marked = points.find(({ record }) => record === (hovered ?? current));
  const dots = (shown: readonly ChartPoint[]): string =>
    shown.map((point) => `M${x(point)} ${y(point)}h0`).join('');

  function nearest({ currentTarget, clientX, clientY }: MouseEvent): ChartPoint {
    const { left, top, width, height } = currentTarget.getBoundingClientRect();
    const distance = (point: ChartPoint): number =>
      Math.hypot(left + (x(point) * width) / 100 - clientX, top + (y(point) * height) / 100 - clientY);
    return points.reduce((best, point) => (distance(point) < distance(best) ? point : best));
  }

  return (
    <>
      <figcaption>
        <b>{field}</b>
        {Object.entries({ min, median, mean, max }).map(([name, value]) => (
          <span key={name}>
            {name} {formatNumber(value)}
          </span>
        ))}
        {marked && (
          <b>
            {marked.key}: {formatNumber(marked.value)}
          </b>
        )}
      </figcaption>
      <svg
        role="img"
        aria-label={`Chart of ${field}`}
        viewBox="0 0 100 100"
        preserveAspectRatio="none"
        onMouseMove={(event) => setHovered(nearest(event).record)}
        onMouseLeave={() => setHovered(undefined)}
        onMouseDown={(event) => event.preventDefault()}
        onClick={(event) => session.show({ table: query.table, record: nearest(event).record, field })}
      >
        <path className="median" d={`M0 ${y({ value: median })}H100`} />
        <polyline points={points.map((point) => `${x(point)},${y(point)}`).join(' ')} />
        {points.length <= MAX_DOTS && <path className="dots" d={dots(points)} />}
        {marked && <path className="marked" d={dots([marked])} />}
      </svg>
    </>
  );
}

/** The cursor's column, in the order of the rows. A click on a point goes to its record. */
export function ColumnChart({ column }: { column?: Column }): ReactNode {
  return (
    <figure className="chart">
      {column?.control.kind === 'number' ? (
        <Plot key={column.id} field={column.id} />
      ) : (
        <p className="empty">Select a cell in a column of numbers.</p>
      )}
    </figure>
  );
}
