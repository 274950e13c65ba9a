// Runs the parts that its arguments name, and ends with the line "N passed, N failed".
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import type { JsonTestResults } from 'vitest/reporters';

interface Count {
  passed: number;
  failed: number;
}

const REPORT = '.cache/test-report.json';

const failedCommands: string[] = [];

function succeeds(command: string): boolean {
  console.log(`\n> ${command}`);
  const isGreen = spawnSync(command, { shell: true, stdio: 'inherit' }).status === 0;
  if (!isGreen) failedCommands.push(command);
  return isGreen;
}

function check(command: string): Count {
  return { passed: 0, failed: succeeds(command) ? 0 : 1 };
}

function runProjects(patterns: string[]): Count {
  rmSync(REPORT, { force: true });
  const projects = patterns.map((pattern) => `--project "${pattern}"`).join(' ');
  const isGreen = succeeds(
    `vitest run ${projects} --reporter=default --reporter=json --outputFile.json=${REPORT}`,
  );
  if (!existsSync(REPORT)) return { passed: 0, failed: 1 };
  const { numTotalTests, numPassedTests }: JsonTestResults = JSON.parse(readFileSync(REPORT, 'utf8'));
  // A skipped test counts as failed, and so does a run that broke outside any test.
  return { passed: numPassedTests, failed: Math.max(numTotalTests - numPassedTests, isGreen ? 0 : 1) };
}

const PARTS: Record<string, () => Count[]> = {
  checks: () => [
    check('npm run --silent lint'),
    check('npm run --silent typecheck'),
    check('prettier --check --cache --log-level warn .'),
  ],
  features: () => [runProjects(['node', 'types', 'dom', 'browser', 'stories', 'e2e'])],
  matrix: () => [
    check('npm run --silent bench:install && tsc -p bench'),
    check('npm run --silent --prefix examples/electron typecheck'),
    check('npm run --silent --prefix examples/horde typecheck'),
    check('npm install --prefix tests/lowest-peers --no-audit --no-fund'),
    runProjects(['matrix', 'matrix-types', 'lowest-peers', 'lowest-peers-node', 'react-compiler']),
  ],
};

const counts = process.argv.slice(2).flatMap((name) => {
  const run = PARTS[name];
  if (!run) throw new Error(`There is no part named "${name}". Parts: ${Object.keys(PARTS).join(', ')}`);
  return run();
});
const sum = (key: keyof Count): number => counts.reduce((total, count) => total + count[key], 0);

for (const command of failedCommands) console.log(`Failed: ${command}`);
console.log(`${sum('passed')} passed, ${sum('failed')} failed`);
process.exitCode = sum('failed') > 0 ? 1 : 0;
