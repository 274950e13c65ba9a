import { InvalidArgumentError, type Command } from 'commander';
import type { LocalesOption } from '../locales/key-source.ts';
import type { TableOptions } from '../tables/options.ts';
import { splitList, splitOnce } from '../io/split.ts';

/** What the options of `addSourceOptions` are parsed into. */
export type SourceFlags = Omit<TableOptions, 'source' | 'variants' | 'onProgress'> & {
  variant?: Record<string, string>;
  locales?: string;
};

export const ENCODING_OPTION = [
  '--encoding <name>',
  'of CSV and .txt files with no byte-order mark (default: utf-8)',
] as const;

export function addToList(text: string, earlier: string[] = []): string[] {
  const items = splitList(text);
  if (items.length === 0) throw new InvalidArgumentError('Expected at least one name.');
  return [...earlier, ...items];
}

function addPair(text: string, earlier: Record<string, string> = {}): Record<string, string> {
  const [key, value] = splitOnce(text, /=/);
  if (value === undefined) throw new InvalidArgumentError('Expected key=value.');
  return { ...earlier, [key]: value };
}

/** The argument and the options of every command that reads tables. */
export function addSourceOptions(command: Command): Command {
  return command
    .argument('<source>', 'a luban.conf, a folder of sheets, or one sheet')
    .option('--target <name>', 'whose tables and fields to use')
    .option('--only <tables>', 'just these tables, by output name, with commas between', addToList)
    .option(
      '--time-zone <zone>',
      'the zone that dates are written in (default: UTC; with a luban.conf, Asia/Shanghai)',
    )
    .option(...ENCODING_OPTION)
    .option('--locales <source>', 'the locale sheets to check text fields against')
    .option('--lenient', 'print what validators find, but do not fail for it')
    .option('--include-tags <tags>', 'keep only records with one of these tags, or none', addToList)
    .option('--exclude-tags <tags>', 'drop records with one of these tags', addToList)
    .option('--variant <field=name>', 'read name@variant columns, as in default=en', addPair)
    .option('--custom-tags <tags>', 'tags on types that are your own, not validators', addToList)
    .option('-x, --xargs <key=value>', 'an option of Luban’s, such as pathValidator.rootDir', addPair);
}

export function toTableOptions(
  source: string,
  { variant, ...flags }: SourceFlags,
): TableOptions & LocalesOption {
  return {
    ...flags,
    source,
    variants: variant,
  };
}
