// Draws the figures that `npm run bench -- --json FILE` wrote: tsx bench/chart.ts FILE > docs/images/performance.svg
import { readFileSync } from 'node:fs';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { findRows } from './harness/find-rows.ts';
import type { Field, Row } from './harness/row.ts';

const [WIDTH, LEFT, LINE, DOUBLING] = [720, 150, 24, 56];
const rows = findRows(fileURLToPath(new URL('rows', import.meta.url)));
const records: ({ row: string } & Field<number>)[] = JSON.parse(readFileSync(process.argv[2] ?? 0, 'utf8'));

/** On a logarithmic scale, where a bar of no length would be half the peer's speed. */
const lengthOf = (ratio: number): number => Math.round((Math.log2(ratio) + 1) * DOUBLING);

const bars = await Promise.all(
  records.map(async ({ row, visor, peers }, index) => {
    const {
      default: { goal },
    }: { default: Row } = await import(pathToFileURL(rows.get(row)!).href);
    const ratio = Math.min(...Object.values(peers)) / visor;
    const y = (index + 1.5) * LINE;
    return `<text x="${LEFT - 8}" y="${y + 13}" text-anchor="end">${row}</text>
<rect x="${LEFT}" y="${y}" width="${lengthOf(ratio)}" height="17" fill="${ratio >= goal ? '#2f8f5b' : '#d98a1f'}"/>
<rect x="${LEFT + lengthOf(goal) - 1}" y="${y - 2}" width="2" height="21"/>
<text x="${LEFT + lengthOf(Math.max(ratio, goal)) + 8}" y="${y + 13}">${Number(ratio.toPrecision(3))}×</text>`;
  }),
);

console.log(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${(records.length + 2) * LINE}" font-family="sans-serif" font-size="13">
<rect width="100%" height="100%" fill="white"/>
<text x="${LEFT}" y="20">Best peer ÷ Visor, on a logarithmic scale. The black mark is the goal.</text>
${bars.join('\n')}
</svg>`);
