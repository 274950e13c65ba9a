import type { Command } from 'commander';
import {
  createLocaleBuilder,
  type LocaleBuildOptions,
  type LocaleBuildResult,
} from '../compiler/locales/build.ts';
import type { Coverage } from '../compiler/locales/messages.ts';
import { count, keepWatching, report, type Terminal } from './terminal.ts';

type BuildFlags = Omit<LocaleBuildOptions, 'source'> & { json?: boolean; watch?: boolean };

function coverageLine({ language, translated, total }: Coverage): string {
  // Rounded down, so that 100% means all.
  const percent = total === 0 ? 100 : Math.floor((translated * 100) / total);
  return `  ${language.padEnd(10)} ${`${percent}%`.padStart(4)}  ${translated}/${total}`;
}

export function addLocalesCommands(
  program: Command,
  terminal: Terminal,
  exitWith: (status: number) => void,
): void {
  async function build(source: string, flags: BuildFlags): Promise<void> {
    const builder = createLocaleBuilder({ ...flags, source });
    function show(result: LocaleBuildResult): number {
      const { defaultLanguage, coverage, written } = result;
      const done = `Built ${count(coverage.length, 'language')} with ${defaultLanguage} as the default; ${count(written.length, 'file')} changed in ${flags.out}.`;
      const summary = result.isOk ? [done, ...coverage.map(coverageLine)].join('\n') : 'Nothing was written.';
      return report(
        terminal,
        { ...result, summary, details: { defaultLanguage, coverage, written } },
        flags.json,
      );
    }
    exitWith(flags.watch ? await keepWatching(builder, show, terminal) : show(builder.build()));
  }

  const locales = program
    .command('locales')
    .description('build language packs, or add new texts to their sheet');
  const addCommand = (name: string, description: string): Command =>
    locales
      .command(name)
      .description(description)
      .option('--default-language <tag>', 'the language of the source texts (default: the first column’s)')
      .option('--encoding <name>', 'of CSV and .txt files with no byte-order mark (default: utf-8)')
      .option('--json', 'print the result as one line of JSON');

  addCommand('build', 'check the sheets, then write a pack for each language and typed keys')
    .argument('<source>', 'a CSV, xlsx or key=value file, or a folder of them')
    .requiredOption('--out <folder>', 'where to write')
    .option('--built-in <sheet>', 'the file or worksheet whose texts need no loading')
    .option('--ids <file>', 'key the packs by number, and keep the numbers in this JSON file')
    .option('--watch', 'build again whenever a sheet is saved')
    .action(build);
}
