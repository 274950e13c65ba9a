import type { Command } from 'commander';
import { createBuilder, type BuildResult } from '../compiler/build.ts';
import { createCompiler, type Compilation } from '../compiler/compiler.ts';
import { createProgressLine } from '../compiler/progress.ts';
import { addSourceOptions, toCompilerOptions, type SourceFlags } from './source-options.ts';
import { count, keepWatching, report, type Terminal } from './terminal.ts';

type CheckFlags = SourceFlags & { json?: boolean };
type BuildFlags = CheckFlags & { out: string; watch?: boolean };

function sizeOf({ tables }: Compilation): string {
  const total = tables.reduce((sum, { records }) => sum + records.length, 0);
  return `${count(tables.length, 'table')} with ${count(total, 'record')}`;
}

export function addTablesCommands(
  program: Command,
  terminal: Terminal,
  exitWith: (status: number) => void,
): void {
  const progress = createProgressLine(terminal.stderr);
  const optionsFrom = (source: string, flags: SourceFlags) => ({
    ...toCompilerOptions(source, flags),
    onProgress: progress.show,
  });

  function finish(result: Compilation & Partial<BuildResult>, summary: string, asJson?: boolean): number {
    const { target, written } = result;
    const tables = result.tables.map(({ table, records }) => ({
      name: table.output,
      records: records.length,
    }));
    progress.clear();
    return report(terminal, { ...result, summary, details: { target, tables, written } }, asJson);
  }

  function check(source: string, flags: CheckFlags): void {
    const result = createCompiler({
      ...optionsFrom(source, flags),
      allGroups: flags.target === undefined,
    }).compile();
    exitWith(finish(result, `Checked ${sizeOf(result)}.`, flags.json));
  }

  async function build(source: string, flags: BuildFlags): Promise<void> {
    const builder = createBuilder({ ...optionsFrom(source, flags), out: flags.out });
    function show(result: BuildResult): number {
      const done = `Built ${sizeOf(result)} for the target ${result.target}; ${count(result.written.length, 'file')} changed in ${flags.out}.`;
      return finish(result, result.isOk ? done : 'Nothing was written.', flags.json);
    }
    exitWith(flags.watch ? await keepWatching(builder, show, terminal) : show(builder.build()));
  }

  const tables = program.command('tables').description('build or check config tables');
  const addCommand = (name: string, description: string): Command =>
    addSourceOptions(tables.command(name).description(description)).option(
      '--json',
      'print the result as one line of JSON',
    );

  addCommand('build', 'check the tables, then write their JSON and TypeScript')
    .requiredOption('--out <folder>', 'where to write')
    .option('--watch', 'build again whenever a sheet is saved')
    .action(build);
  addCommand('check', 'check the tables of every target, and write nothing').action(check);
}
