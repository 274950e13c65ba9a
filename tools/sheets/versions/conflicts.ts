import type { Side } from './tracks.ts';

/** Something that the two sides changed in different ways. */
export interface Conflict {
  /** The same in every merge of the same three versions. */
  readonly id: string;
  /** `cell`: both changed a field. The others: one side removed a record, column or sheet that the other changed. */
  readonly kind: 'cell' | 'record' | 'column' | 'sheet';
  /** Undefined for a text file. */
  readonly sheet?: string;
  /** Such as `id=3`, or `row 7` in a list with no key. */
  readonly record?: string;
  readonly field?: string;
  readonly base?: string;
  /** Undefined for the side that removed it. */
  readonly ours?: string;
  readonly theirs?: string;
}

/** Decides a conflict. It is called once for each. */
export type Chooser = (conflict: Conflict) => Side;

/** Records a conflict and returns the side that wins. `place` tells apart conflicts with the same names. */
export type Decide = (conflict: Omit<Conflict, 'id' | 'sheet'>, place?: unknown) => Side;

/** Such as `id=3, price: ours has "12", theirs has "15" (it was "10")`. */
export function describeConflict({ kind, record, field, base, ours, theirs }: Conflict): string {
  const removed = `removed the ${kind === 'cell' ? 'element' : kind}`;
  const tell = (value: string | undefined): string =>
    value === undefined ? removed : `has ${JSON.stringify(value)}`;
  const was = base === undefined ? '' : ` (it was ${JSON.stringify(base)})`;
  return `${[record, field].filter(Boolean).join(', ') || 'This sheet'}: ours ${tell(ours)}, theirs ${tell(theirs)}${was}`;
}
