import { writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { findRows } from './harness/find-rows.ts';
import { measure } from './harness/measure.ts';
import { formatOutcome } from './harness/report.ts';
import type { Field, Row } from './harness/row.ts';
import { createWorkshop } from './harness/workshop.ts';

const rows = findRows(fileURLToPath(new URL('rows', import.meta.url)));

function refuse(problem: string): never {
  console.error(
    `${problem}\nUsage: npm run bench -- [row ...] [--json FILE]\nRows: ${[...rows.keys()].join(', ')}`,
  );
  process.exit(2);
}

function readCall(): { names: string[]; json?: string } {
  try {
    const { positionals, values } = parseArgs({
      allowPositionals: true,
      options: { json: { type: 'string' } },
    });
    return { names: positionals.length > 0 ? positionals : [...rows.keys()], json: values.json };
  } catch (error) {
    return refuse((error as Error).message);
  }
}

const { names, json } = readCall();
for (const name of names) if (!rows.has(name)) refuse(`There is no row named "${name}".`);

const records: ({ row: string; unit: string } & Field<number>)[] = [];

function save(): void {
  // npm runs a script in the project's root, and INIT_CWD is where it was called from.
  if (json) writeFileSync(resolve(process.env.INIT_CWD ?? '', json), `${JSON.stringify(records, null, 2)}\n`);
}

// A file that cannot be written should show before the measuring, not after it.
save();
process.env.NODE_ENV = 'production';
// Ctrl+C would otherwise skip the exit handlers, which remove the temporary folder.
process.once('SIGINT', () => process.exit(130));
const workshop = await createWorkshop();

for (const name of names) {
  const file = rows.get(name)!;
  try {
    const { default: row }: { default: Row } = await import(pathToFileURL(file).href);
    console.log(`\n${name}: ${row.work}`);
    const outcome = await measure(row, dirname(file), workshop);
    console.log(formatOutcome(row, outcome));
    records.push({ row: name, unit: outcome.unit, ...outcome.figures });
    save();
  } catch (error) {
    console.error(`The row ${name} failed.`, error);
    process.exitCode = 1;
  }
}
