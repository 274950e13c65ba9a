import type { Span } from '../axis.ts';
import { WHOLE_SHEET, type Area } from './area.ts';

// A segment tree over columns, whose nodes are segment trees over rows. Node 1 is the root, and node n has the
// children 2n and 2n + 1.

const ROW_LEAVES = WHOLE_SHEET.rows[1] + 1;
const COLUMN_LEAVES = WHOLE_SHEET.columns[1] + 1;

/** The fewest nodes that together cover the span. */
function nodesCovering([first, last]: Span, leaves: number): number[] {
  const nodes: number[] = [];
  for (let [low, high] = [leaves + first, leaves + last + 1]; low < high; low >>= 1, high >>= 1) {
    if (low & 1) nodes.push(low++);
    if (high & 1) nodes.push(--high);
  }
  return nodes;
}

export interface AreaIndex<Item> {
  add(area: Area, item: Item): void;
  /** The items whose area contains the cell, except for some that an earlier call has returned. */
  take(row: number, column: number): Item[];
}

export function createAreaIndex<Item>(): AreaIndex<Item> {
  const byColumn = new Map<number, Map<number, Item[]>>();
  return {
    add({ rows, columns }, item) {
      for (const columnNode of nodesCovering(columns, COLUMN_LEAVES)) {
        const byRow = byColumn.get(columnNode) ?? new Map<number, Item[]>();
        byColumn.set(columnNode, byRow);
        for (const node of nodesCovering(rows, ROW_LEAVES)) {
          if (byRow.has(node)) byRow.get(node)!.push(item);
          else byRow.set(node, [item]);
        }
      }
    },
    take(row, column) {
      const found: Item[] = [];
      for (let columnNode = COLUMN_LEAVES + column; columnNode > 0; columnNode >>= 1) {
        const byRow = byColumn.get(columnNode);
        for (let node = ROW_LEAVES + row; byRow && node > 0; node >>= 1) {
          for (const item of byRow.get(node) ?? []) found.push(item);
          byRow.delete(node);
        }
      }
      return found;
    },
  };
}
