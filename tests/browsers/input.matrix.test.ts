import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { inject, it } from 'vitest';

/** Parts of the names of the cases that need the DevTools protocol, for an IME and for a list of listeners. */
const CHROMIUM_ONLY = ['end a composition', 'left with no listener'];

/** The cases that each driver cannot play. */
const LEFT_OUT = {
  Firefox: CHROMIUM_ONLY,
  // Its driver has no touch. The mouse stands in for one finger.
  // It also sends no `keyup` for a letter that was held while another was pressed.
  WebKit: [...CHROMIUM_ONLY, 'one finger steer while a second', 'held all through a modal'],
};

/** A Vitest of its own runs them, since the same test file has to load with other helpers. */
async function runInputCases(browser) {
  const report = join(inject('runFolder'), `input in ${browser}.json`);
  const options = [
    '--config=tests/browsers/input/vitest.config.ts',
    `--testNamePattern=^(?!.*(${LEFT_OUT[browser].join('|')}))`,
    '--reporter=json',
    `--outputFile=${report}`,
  ];
  const env = { ...process.env, BROWSER_NAME: browser };
  // It also exits with an error when a case fails, which the report tells better.
  const error = await new Promise((resolve) =>
    execFile(process.execPath, ['node_modules/vitest/vitest.mjs', 'run', ...options], { env }, resolve),
  );
  const { testResults } = JSON.parse(readFileSync(report, 'utf8'));
  return { error, cases: testResults.flatMap((file) => file.assertionResults) };
}

it.concurrent.for(Object.keys(LEFT_OUT))(
  'passes the input cases in %s',
  { timeout: 900_000 },
  async (browser, { expect }) => {
    const { error, cases } = await runInputCases(browser);
    const withStatus = (wanted) => cases.filter(({ status }) => status === wanted);

    expect(
      withStatus('failed').map(({ fullName, failureMessages }) => `${fullName}: ${failureMessages[0]}`),
    ).toEqual([]);
    expect(error).toBeNull();
    const setUps = new Set(withStatus('passed').map(({ ancestorTitles }) => ancestorTitles[0]));
    expect(setUps.size).toBe(2);
    expect(withStatus('skipped')).toHaveLength(LEFT_OUT[browser].length * setUps.size);
  },
);
