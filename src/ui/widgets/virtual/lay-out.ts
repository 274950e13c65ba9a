// All lengths run along the axis that scrolls. In a horizontal list, a row is one item wide.

export interface Row {
  row: number;
  /** From the start of the scrolled element. */
  start: number;
  end: number;
}

export interface Ruler {
  rowCount: number;
  gap: number;
  sizeOf(row: number): number;
}

export interface Layout {
  /** The rows in view and the overscan, end to end. */
  drawn: Row[];
  visible: Row[];
  /** Where the view starts: as asked, unless that is beyond the rows. */
  position: number;
}

/** The row that lies `space` pixels beyond the gap before or after `neighbour`. */
export function rowBeside(neighbour: Row, row: number, { gap, sizeOf }: Ruler, space = 0): Row {
  const size = sizeOf(row);
  const start = row > neighbour.row ? neighbour.end + gap + space : neighbour.start - gap - space - size;
  return { row, start, end: start + size };
}

/** Lays out rows in both directions from `anchor` until they fill the view. */
export function layOut(
  anchor: Row,
  view: { position: number; size: number; overscan: number },
  ruler: Ruler,
): Layout {
  const rows = [anchor];
  function extendWhile(step: 1 | -1, isShort: (edge: Row) => boolean): Row {
    for (;;) {
      const edge = rows.at(step > 0 ? -1 : 0)!;
      const row = edge.row + step;
      if (row < 0 || row >= ruler.rowCount || !isShort(edge)) return edge;
      rows[step > 0 ? 'push' : 'unshift'](rowBeside(edge, row, ruler));
    }
  }

  let { position } = view;
  const fillForward = (): Row => extendWhile(1, ({ end }) => end < position + view.size);
  position = Math.min(position, fillForward().end - view.size);
  position = Math.max(position, extendWhile(-1, ({ start }) => start > position).start);
  fillForward();

  const first = rows.find(({ end }) => end > position)!.row;
  const last = Math.max(first, rows.findLast(({ start }) => start < position + view.size)!.row);
  extendWhile(-1, ({ row }) => row > first - view.overscan);
  extendWhile(1, ({ row }) => row < last + view.overscan);
  const within = (margin: number): Row[] =>
    rows.filter(({ row }) => row >= first - margin && row <= last + margin);
  return { drawn: within(view.overscan), visible: within(0), position };
}
