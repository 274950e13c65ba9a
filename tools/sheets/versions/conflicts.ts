import type { Side } from './tracks.ts';

/** Something that the two sides changed in different ways. */
export interface Conflict {
  /** The same in every merge of the same three versions. */
  readonly id: string;
  /**
   * `cell`: both changed a field. `key`: each side has a different record under one key. `formula`: one side's formula
   * depends on an order that the other changed. The others: one side removed what the other changed.
   */
  readonly kind: 'cell' | 'key' | 'formula' | 'record' | 'column' | 'sheet';
  /** Undefined for a text file. */
  readonly sheet?: string;
  /** Such as `id=3`, or `row 7` in a list with no key. */
  readonly record?: string;
  readonly field?: string;
  readonly base?: string;
  /** Undefined for the side that removed it, or that lacks the formula. */
  readonly ours?: string;
  readonly theirs?: string;
}

/** `both` keeps the two records of a `key` conflict, and is for no other kind. */
export type Choice = Side | 'both';

/** Decides a conflict. It is called once for each. */
export type Chooser = (conflict: Conflict) => Choice;

/** Records a conflict and returns the side that wins. `place` tells apart conflicts with the same names. */
export type Decide = (conflict: Omit<Conflict, 'id' | 'sheet'>, place?: unknown) => Choice;

/** Such as `id=3, price: ours has "12", theirs has "15" (it was "10")`. */
export function describeConflict({ kind, record, field, base, ours, theirs }: Conflict): string {
  const place = [record, field].filter(Boolean).join(', ') || 'This sheet';
  if (kind === 'formula')
    return `${place}: ${ours ? 'our' : 'their'} formula ${JSON.stringify(ours ?? theirs)} refers to cells whose order the other side changed`;
  const cause = kind === 'key' ? 'two different records have this key: ' : '';
  const removed = `removed the ${kind === 'cell' ? 'element' : kind}`;
  const tell = (value: string | undefined): string =>
    value === undefined ? removed : `has ${JSON.stringify(value)}`;
  const was = base === undefined ? '' : ` (it was ${JSON.stringify(base)})`;
  return `${place}: ${cause}ours ${tell(ours)}, theirs ${tell(theirs)}${was}`;
}
