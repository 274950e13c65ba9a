// Checks Visor against reference data that others made, and which is therefore kept outside the project.
import type { Check } from './shared-checks/check.ts';
import { formulaCheck } from './shared-checks/formulas.ts';
import { tableChecks } from './shared-checks/tables.ts';
import { timeChecks } from './shared-checks/time.ts';
import { workbookCheck } from './shared-checks/workbooks.ts';

const checks: Check[] = [...timeChecks, ...tableChecks, workbookCheck, formulaCheck];
const MISMATCHES_SHOWN = 10;

const [folder, ...extra] = process.argv.slice(2);
if (!folder || extra.length > 0) {
  console.error('Usage: tsx scripts/check-shared.ts <folder with the reference data>');
  process.exit(2);
}

let passed = 0;
let failed = 0;

for (const { name, run } of checks) {
  try {
    const { total, mismatches } = await run(folder);
    if (total === 0) throw new Error('It holds no cases.');
    for (const mismatch of mismatches.slice(0, MISMATCHES_SHOWN)) console.error(`${name}: ${mismatch}`);
    console.log(`${name}: ${total - mismatches.length} of ${total} agree`);
    passed += total - mismatches.length;
    failed += mismatches.length;
  } catch (error) {
    console.error(`${name} could not be checked. ${String(error)}`);
    failed++;
  }
}

console.log(`${passed} passed, ${failed} failed`);
process.exitCode = failed > 0 ? 1 : 0;
