import { listField } from './field.ts';
import type { Field, Row } from './row.ts';

/** How far Visor's total time may be above the best peer's in a browser row. */
const TOTAL_ALLOWANCE = 1.1;

export interface Outcome {
  unit: string;
  figures: Field<number>;
  /** Further columns, by heading. */
  details?: Record<string, Field<number>>;
  /** A browser row's total times. */
  totals?: Field<number>;
}

const { format } = new Intl.NumberFormat('en', { maximumSignificantDigits: 3 });
const verdict = (isMet: boolean): string => (isMet ? 'met' : 'MISSED');

function bestPeer({ peers }: Field<number>): [name: string, value: number] {
  return Object.entries(peers).reduce((best, peer) => (peer[1] < best[1] ? peer : best));
}

function formatTable({ unit, figures, details }: Outcome): string[] {
  const names = ['', ...listField(figures).map(([name]) => name)];
  const nameWidth = Math.max(...names.map((name) => name.length));
  const columns = Object.entries({ [unit]: figures, ...details }).map(([heading, field]) =>
    [heading, ...listField(field).map(([, value]) => format(value))].map((cell) =>
      cell.padStart(Math.max(heading.length, 8)),
    ),
  );
  return names.map((name, line) =>
    [name.padEnd(nameWidth), ...columns.map((cells) => cells[line])].join('  '),
  );
}

export function formatOutcome({ goal }: Pick<Row, 'goal'>, outcome: Outcome): string {
  const { figures, totals } = outcome;
  const [peer, value] = bestPeer(figures);
  const ratio = value / figures.visor;
  const lines = [
    ...formatTable(outcome),
    `${peer} / Visor = ${ratio.toFixed(2)}; goal ${goal}: ${verdict(ratio >= goal)}`,
  ];
  if (totals) {
    const [totalPeer, total] = bestPeer(totals);
    const share = totals.visor / total;
    lines.push(
      `total, Visor / ${totalPeer} = ${share.toFixed(2)}; at most ${TOTAL_ALLOWANCE}: ${verdict(share <= TOTAL_ALLOWANCE)}`,
    );
  }
  return lines.map((line) => `  ${line}`).join('\n');
}
