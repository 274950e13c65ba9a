import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import type { JsonTestResults } from 'vitest/reporters';
import { ensureBrowser } from './browser.ts';

const REPORT = '.cache/test-report.json';
const CHECKS = ['npm run --silent lint', 'npm run --silent typecheck', 'prettier --check --log-level warn .'];

function succeeds(command: string): boolean {
  console.log(`\n> ${command}`);
  return spawnSync(command, { shell: true, stdio: 'inherit' }).status === 0;
}

function runTests(): { passed: number; failed: number } {
  rmSync(REPORT, { force: true });
  const isGreen = succeeds(
    `vitest run --project "!webkit" --reporter=default --reporter=json --outputFile.json=${REPORT}`,
  );
  if (!existsSync(REPORT)) return { passed: 0, failed: 1 };
  const { numTotalTests, numPassedTests }: JsonTestResults = JSON.parse(readFileSync(REPORT, 'utf8'));
  // A skipped test counts as failed, and so does a run that broke outside any test.
  return { passed: numPassedTests, failed: Math.max(numTotalTests - numPassedTests, isGreen ? 0 : 1) };
}

ensureBrowser();
const failedChecks = CHECKS.filter((check) => !succeeds(check));
const tests = runTests();
const failed = tests.failed + failedChecks.length;

for (const check of failedChecks) console.log(`Failed: ${check}`);
console.log(`${tests.passed} passed, ${failed} failed`);
process.exitCode = failed > 0 ? 1 : 0;
