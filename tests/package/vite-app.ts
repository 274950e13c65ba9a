import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { PROJECT, readJson, run } from './sandbox.ts';

const TOOLS = [
  'vite',
  '@vitejs/plugin-react',
  'typescript',
  'react',
  'react-dom',
  '@types/react',
  '@types/react-dom',
];

const TSCONFIG = {
  compilerOptions: {
    target: 'es2022',
    lib: ['esnext', 'dom'],
    module: 'esnext',
    moduleResolution: 'bundler',
    jsx: 'react-jsx',
    types: ['vite/client'],
    strict: true,
    verbatimModuleSyntax: true,
    skipLibCheck: false,
    noEmit: true,
  },
  include: ['src'],
};

const TEMPLATE = {
  'tsconfig.json': JSON.stringify(TSCONFIG),
  'vite.config.js': `import react from '@vitejs/plugin-react';
    export default { plugins: [react()] };`,
  'index.html': `<!doctype html>
    <meta charset="utf-8">
    <link rel="icon" href="data:,">
    <canvas id="game"></canvas>
    <div id="root"></div>
    <script type="module" src="/src/main.tsx"></script>`,
};

/** The versions that the checkout has, which are in npm's cache already. */
export function installedVersions(names: string[]): Record<string, string> {
  return Object.fromEntries(
    names.map((name) => [name, readJson(PROJECT, 'node_modules', name, 'package.json').version]),
  );
}

/** Makes a new Vite app in `folder`, and installs Visor into it from `from`. */
export async function createViteApp(folder: string, from: string, dependencies: Record<string, string> = {}) {
  function write(path: string, content: string): void {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }

  const manifest = {
    private: true,
    type: 'module',
    scripts: { build: 'vite build --sourcemap', typecheck: 'tsc' },
    dependencies: { ...installedVersions(TOOLS), ...dependencies },
  };
  write('package.json', JSON.stringify(manifest));
  for (const [path, content] of Object.entries(TEMPLATE)) write(path, content);
  await run(folder, 'npm', 'install', from);

  return {
    folder,
    write,
    /** Gives what the compiler printed, which is nothing when all is well. */
    typecheck: (...flags: string[]) => run(folder, 'npm', 'run', '--silent', 'typecheck', '--', ...flags),
    /** Gives the packages that have code in the build. */
    async build(): Promise<string[]> {
      await run(folder, 'npm', 'run', 'build');
      const assets = join(folder, 'dist/assets');
      const sources: string[] = readdirSync(assets)
        .filter((file) => file.endsWith('.js.map'))
        .flatMap((file) => readJson(assets, file).sources);
      return [
        ...new Set(sources.flatMap((path) => /.*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(path)?.[1] ?? [])),
      ];
    },
    /** Runs an ES module in plain Node, and gives what it printed. */
    evaluate: async (code: string) =>
      (await run(folder, process.execPath, '--input-type=module', '--eval', code)).trim(),
  };
}

export type ViteApp = Awaited<ReturnType<typeof createViteApp>>;
