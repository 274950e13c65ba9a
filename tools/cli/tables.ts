import type { Command } from 'commander';
import { createTableBuilder, sizesOf, type BuildResult } from '../tables/build.ts';
import { createTableCompiler } from '../tables/compiler.ts';
import { localeKeySource } from '../locales/key-source.ts';
import { createProgressLine } from '../io/progress.ts';
import { addOutputOptions, describeFailure, type OutputFlags } from './output-options.ts';
import { addSourceOptions, toTableOptions, type SourceFlags } from './source-options.ts';
import { addDiffCommands } from './tables-diff.ts';
import { addMergeCommand } from './tables-merge.ts';
import { addSetupGitCommand } from './tables-setup-git.ts';
import { count, keepWatching, report, type Terminal } from './terminal.ts';

type CheckFlags = SourceFlags & { json?: boolean };
type BuildFlags = CheckFlags & OutputFlags;
type Result = Pick<BuildResult, 'isOk' | 'faults' | 'target' | 'sizes'> &
  Partial<Pick<BuildResult, 'written'>>;

function sizeOf({ sizes }: Result): string {
  const total = sizes.reduce((sum, { records }) => sum + records, 0);
  return `${count(sizes.length, 'table')} with ${count(total, 'record')}`;
}

export function addTablesCommands(
  program: Command,
  terminal: Terminal,
  exitWith: (status: number) => void,
): void {
  const progress = createProgressLine(terminal.stderr);
  const optionsFrom = (source: string, flags: SourceFlags) => ({
    ...toTableOptions(source, flags),
    onProgress: progress.show,
  });

  function finish(result: Result, summary: string, asJson?: boolean): number {
    const { target, sizes: tables, written } = result;
    progress.clear();
    return report(terminal, { ...result, summary, details: { target, tables, written } }, asJson);
  }

  function check(source: string, flags: CheckFlags): void {
    const options = { ...optionsFrom(source, flags), allGroups: flags.target === undefined };
    const compilation = createTableCompiler(options, localeKeySource(options)).compile();
    const result = { ...compilation, sizes: sizesOf(compilation) };
    exitWith(finish(result, `Checked ${sizeOf(result)}.`, flags.json));
  }

  async function build(
    source: string,
    { json, watch, out, takeOver, cache, ...flags }: BuildFlags,
  ): Promise<void> {
    const options = { ...optionsFrom(source, flags), out, takeOver, cache };
    const builder = createTableBuilder(options, localeKeySource(options));
    function show(result: BuildResult): number {
      const done = `Built ${sizeOf(result)} for the target ${result.target}; ${count(result.written.length, 'file')} changed in ${out}.`;
      return finish(result, result.isOk ? done : describeFailure(result.written), json);
    }
    exitWith(watch ? await keepWatching(builder, show, terminal) : show(builder.build()));
  }

  const tables = program.command('tables').description('build, check, compare or merge config tables');
  const addCommand = (name: string, description: string): Command =>
    addSourceOptions(tables.command(name).description(description)).option(
      '--json',
      'print the result as one line of JSON',
    );

  addOutputOptions(addCommand('build', 'check the tables, then write their JSON and TypeScript')).action(
    build,
  );
  addCommand('check', 'check the tables of every target, and write nothing').action(check);
  for (const add of [addDiffCommands, addMergeCommand, addSetupGitCommand]) add(tables, terminal, exitWith);
}
