import { storybookTest } from '@storybook/addon-vitest/vitest-plugin';
import react from '@vitejs/plugin-react';
import { playwright } from '@vitest/browser-playwright';
import { defineConfig } from 'vitest/config';
import type { BrowserConfigOptions } from 'vitest/node';
import { launchOptions } from './scripts/browser.ts';
import { mirroredTests } from './scripts/mirrored-tests.ts';
import { sourceAlias } from './scripts/source-alias.ts';
import lowestPeers from './tests/lowest-peers/package.json' with { type: 'json' };

const inChromium = (): BrowserConfigOptions => ({
  enabled: true,
  headless: true,
  screenshotFailures: false,
  viewport: { width: 1280, height: 720 },
  provider: playwright({ launchOptions: launchOptions() }),
  instances: [{ browser: 'chromium' }],
});

/** The test files that each project takes. `node` takes all others, so that every test file runs. */
const FILES = {
  dom: '**/*.test.tsx',
  browser: '**/*.browser.test.tsx',
  e2e: '**/*.e2e.test.ts',
  variants: '**/*.variants.test.ts',
  matrix: '**/*.matrix.test.ts',
};
const ENGINE_TYPE_TESTS = 'tests/engines/**/*.test-d.*';
const FRESH_MODULES = 'tests/support/fresh-modules.ts';
const NOT_TESTS = ['**/node_modules/**', '.cache/**', 'dist/**', 'starters/**'];

const typeTests = (tsconfig: string, files: { include?: string[]; exclude?: string[] }) => ({
  enabled: true,
  only: true,
  tsconfig,
  ...files,
});

// The files of a worker share its browser. They mostly wait for frames, so two run at once even on two cores.
const drivesBrowser = {
  isolate: false,
  maxWorkers: 2,
  testTimeout: 90_000,
  hookTimeout: 600_000,
  globalSetup: ['tests/support/run-folder.ts'],
};

// `dedupe` resolves a package from the project's root, whichever file imports it.
const onLowestPeers = {
  root: `${import.meta.dirname}/tests/lowest-peers`,
  resolve: { dedupe: Object.keys(lowestPeers.devDependencies) },
  server: { fs: { allow: [import.meta.dirname] } },
};

export default defineConfig({
  plugins: [react()],
  resolve: { alias: sourceAlias },
  test: {
    exclude: NOT_TESTS,
    // Most tests import a whole entry, so following imports would run nearly all of them for any change.
    watchTriggerPatterns: [{ pattern: /\/(src|tools|demo)\//, testsToRun: mirroredTests }],
    // Vitest's default leaves a core idle.
    maxWorkers: '100%',
    testTimeout: 30_000,
    expect: { requireAssertions: true, poll: { timeout: 10_000 } },
    projects: [
      {
        extends: true,
        test: { name: 'node', exclude: Object.values(FILES), isolate: false, setupFiles: [FRESH_MODULES] },
      },
      {
        extends: true,
        test: {
          name: 'types',
          typecheck: typeTests('tests/tsconfig.types.json', { exclude: [...NOT_TESTS, ENGINE_TYPE_TESTS] }),
        },
      },
      {
        extends: true,
        test: {
          name: 'dom',
          environment: 'jsdom',
          include: [FILES.dom],
          exclude: [FILES.browser],
          isolate: false,
          setupFiles: [FRESH_MODULES, 'tests/support/setup.ts'],
        },
      },
      {
        extends: true,
        optimizeDeps: { entries: ['tests/**/*.browser.test.tsx'], include: ['react/jsx-dev-runtime'] },
        test: {
          name: 'browser',
          include: [FILES.browser],
          setupFiles: ['tests/support/setup.ts', 'src/entries/styles.css'],
          browser: inChromium(),
          fileParallelism: false,
          sequence: { groupOrder: 1 },
        },
      },
      {
        extends: true,
        plugins: [storybookTest()],
        test: {
          name: 'stories',
          // Starting WebGL with no GPU takes seconds. The matrix plays this story with all the others.
          exclude: ['stories/connect-hud.stories.tsx'],
          // A story with no `play` fails if it throws as it renders.
          expect: { requireAssertions: false },
          isolate: false,
          browser: inChromium(),
          fileParallelism: false,
          sequence: { groupOrder: 2 },
        },
      },
      {
        extends: true,
        test: {
          name: 'e2e',
          include: [FILES.e2e, FILES.variants],
          provide: { isMatrix: false },
          ...drivesBrowser,
          sequence: { groupOrder: 3 },
        },
      },
      {
        extends: true,
        test: {
          name: 'matrix',
          include: [FILES.matrix, FILES.variants],
          provide: { isMatrix: true },
          ...drivesBrowser,
          globalSetup: [...drivesBrowser.globalSetup, 'tests/support/install.ts'],
          sequence: { groupOrder: 5 },
        },
      },
      {
        extends: true,
        test: {
          name: 'matrix-types',
          globalSetup: ['tests/support/install.ts'],
          typecheck: typeTests('tests/engines/tsconfig.types.json', { include: [ENGINE_TYPE_TESTS] }),
        },
      },
      {
        // The views again. In a browser, because only there does `dedupe` reach into dependencies.
        extends: true,
        ...onLowestPeers,
        optimizeDeps: { entries: ['../**/*.test.tsx'], include: ['react/jsx-dev-runtime'] },
        test: {
          name: 'lowest-peers',
          dir: import.meta.dirname,
          include: ['tests/**/*.test.tsx'],
          // These are about jsdom itself, or need Node's `TZ`.
          exclude: [
            'tests/features/time/**',
            'tests/features/assets/image.test.tsx',
            'tests/ui/motion/{effect,combat-text}.test.tsx',
            'tests/ui/world/markers.test.tsx',
            'tests/ui/widgets/virtual/virtual.test.tsx',
          ],
          setupFiles: ['require-lowest.ts', '../support/setup.ts', '../../src/entries/styles.css'],
          browser: inChromium(),
          fileParallelism: false,
          sequence: { groupOrder: 4 },
        },
      },
      {
        extends: true,
        ...onLowestPeers,
        test: {
          name: 'lowest-peers-node',
          dir: import.meta.dirname,
          include: ['tests/ui/{i18n,motion}/**/*.test.ts'],
          exclude: Object.values(FILES),
          setupFiles: ['require-lowest.ts', 'known-differences.ts'],
        },
      },
      'tests/support/vitest.react-compiler.config.ts',
    ],
  },
});
