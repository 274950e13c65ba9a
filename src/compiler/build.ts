import { resolve } from 'node:path';
import type { TableData } from './checks/check-tables.ts';
import { createCompiler, type Compilation, type CompileInput } from './compiler.ts';
import type { CompilerOptions } from './options.ts';
import { tableJson } from './output/json.ts';
import { createModel } from './output/model.ts';
import { BUNDLED_TYPES, bundledFile, indexFile } from './output/runtime-files.ts';
import { typesFile } from './output/types.ts';
import { outputFile, readList, writeOutput, type OutputFile } from './output/write-output.ts';
import { watchFiles, type Watcher } from './watch.ts';

export interface BuildOptions extends CompilerOptions {
  /** The folder for the JSON and the generated code. */
  out: string;
}

export interface BuildResult extends Compilation {
  /** Names of the files whose content changed. Empty after a failure. */
  readonly written: readonly string[];
}

export interface Builder {
  /** Compiles and, unless there is an error, writes. Later calls redo only what changed. */
  build(input?: Pick<CompileInput, 'textKeys'>): BuildResult;
  /** Builds now and after each change. `onError` hears of a later build that threw, as with a target that has gone. */
  watch(onBuild: (result: BuildResult) => void, onError: (error: unknown) => void): Promise<Watcher>;
}

const LIST_NAME = '.visor-tables';

export function createBuilder(options: BuildOptions): Builder {
  const out = resolve(options.out);
  const compiler = createCompiler(options);
  const jsonFiles = new WeakMap<TableData, OutputFile>();

  function jsonFile(data: TableData): OutputFile {
    const { table, records } = data;
    if (!jsonFiles.has(data))
      jsonFiles.set(data, outputFile(`${table.output}.json`, tableJson(table.type, records)));
    return jsonFiles.get(data)!;
  }

  function codeFiles({ schema, tables }: Compilation): OutputFile[] {
    // After a partial build, the code still describes the tables that earlier builds left in the folder.
    const kept = options.only ? readList(out, LIST_NAME) : new Map();
    const built = new Set(tables.map(({ table }) => table));
    const described = schema.tables.filter(
      (table) => built.has(table) || (table.isExported && kept.has(`${table.output}.json`)),
    );
    const model = createModel(
      schema,
      described,
      new Set(tables.flatMap(({ wideTypes }) => Array.from(wideTypes))),
    );
    return [
      outputFile('types.ts', typesFile(model)),
      outputFile('index.ts', indexFile(model)),
      outputFile('bundled.js', bundledFile(model)),
      outputFile('bundled.d.ts', BUNDLED_TYPES),
    ];
  }

  function build(input?: CompileInput): BuildResult {
    const compilation = compiler.compile(input);
    if (!compilation.isOk) return { ...compilation, written: [] };
    const { written, faults } = writeOutput(
      out,
      [...compilation.tables.map(jsonFile), ...codeFiles(compilation)],
      {
        listName: LIST_NAME,
        sourceFiles: compilation.sourceFiles,
        isPartial: options.only !== undefined,
        // A list of records, such as Luban itself has written there.
        isReplaceable: (start) => /^\[\s*[{\]]/.test(start),
      },
    );
    return { ...compilation, written, faults: [...compilation.faults, ...faults], isOk: faults.length === 0 };
  }

  return {
    build,
    watch: (onBuild, onError) =>
      watchFiles({ roots: compiler.roots, out, run: () => onBuild(build()), onError }),
  };
}

/** Builds once. */
export function buildTables(options: BuildOptions): BuildResult {
  return createBuilder(options).build();
}
