import { resolve } from 'node:path';
import type { TableData } from './checks/check-tables.ts';
import { createCompiler, type Compilation, type CompileInput } from './compiler.ts';
import type { CompilerOptions } from './options.ts';
import { tableJson } from './output/json.ts';
import { wideTypesIn } from './output/kept-table.ts';
import { createModel } from './output/model.ts';
import { BUNDLED_TYPES, bundledFile, indexFile } from './output/runtime-files.ts';
import { typesFile } from './output/types.ts';
import { outputFile, readList, writeOutput, type OutputFile } from './output/write-output.ts';
import { watchFiles, type Rebuilder } from './watch.ts';

export interface BuildOptions extends CompilerOptions {
  /** The folder for the JSON and the generated code. */
  out: string;
}

export interface BuildResult extends Compilation {
  /** Names of the files whose content changed. Empty after a failure. */
  readonly written: readonly string[];
}

export interface Builder extends Rebuilder<BuildResult> {
  build(input?: Pick<CompileInput, 'textKeys'>): BuildResult;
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
    const wideTypes = [
      ...tables.flatMap((data) => Array.from(data.wideTypes)),
      ...described.flatMap((table) => (built.has(table) ? [] : wideTypesIn(out, table))),
    ];
    const model = createModel(schema, described, new Set(wideTypes));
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
