import type { Column, Query, RecordId, Row } from '../../protocol.ts';
import { call } from '../client.ts';

const BLOCK_ROWS = 100;
const MAX_BLOCKS = 40;

/** The rows of one query at one revision, fetched in blocks. */
export interface RowCache {
  readonly query: Query;
  readonly columns: readonly Column[];
  readonly total: number;
  readonly filterError?: string;
  at(position: number): Row | undefined;
  /** `undefined` unless all of them are loaded. */
  slice(from: number, count: number): Row[] | undefined;
  /** Fetches the rows from `first` to `last` that are missing. Resolves to whether there were any. */
  load(first: number, last: number): Promise<boolean>;
  /** -1 if the query does not list the record. */
  positionOf(record: RecordId): Promise<number>;
}

const blockOf = (position: number): number => Math.floor(Math.max(0, position) / BLOCK_ROWS);

export async function fetchRows(query: Query, near: number): Promise<RowCache> {
  const fetchBlock = (block: number) =>
    call('rows', { ...query, from: block * BLOCK_ROWS, count: BLOCK_ROWS });
  const { columns, total, filterError, rows } = await fetchBlock(blockOf(near));
  const blocks = new Map([[blockOf(near), rows]]);
  const at = (position: number): Row | undefined => blocks.get(blockOf(position))?.[position % BLOCK_ROWS];

  return {
    query,
    columns,
    total,
    filterError,
    at,
    slice(from, count) {
      const found = Array.from({ length: count }, (_, offset) => at(from + offset));
      return found.every((row) => row !== undefined) ? found : undefined;
    },
    async load(first, last) {
      const missing: number[] = [];
      for (let block = blockOf(first); block <= blockOf(Math.min(last, total - 1)); block++)
        if (!blocks.has(block)) missing.push(block);
      await Promise.all(missing.map(async (block) => blocks.set(block, (await fetchBlock(block)).rows)));
      for (const oldest of Array.from(blocks.keys()).slice(0, -MAX_BLOCKS)) blocks.delete(oldest);
      return missing.length > 0;
    },
    async positionOf(record) {
      for (const [block, loaded] of blocks) {
        const offset = loaded.findIndex(({ id }) => id === record);
        if (offset >= 0) return block * BLOCK_ROWS + offset;
      }
      return total === 0 ? -1 : call('position', { ...query, record });
    },
  };
}
