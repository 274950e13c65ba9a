import { createRequire } from 'node:module';
import { Command, CommanderError } from 'commander';
import { HudError } from '../../src/shared/hud-error.ts';
import { addCreateCommand } from './create.ts';
import { addEditCommand } from './edit.ts';
import { addLocalesCommands } from './locales.ts';
import { addTablesCommands } from './tables.ts';
import { EXIT, type Terminal } from './terminal.ts';

/** Each function adds its commands to the program. A command calls `exitWith` with its exit status. */
const COMMAND_SETS = [addCreateCommand, addTablesCommands, addLocalesCommands, addEditCommand];

/** Runs the `visor` command, and returns its exit status. */
export async function run(args: readonly string[], terminal: Terminal): Promise<number> {
  const { version }: { version: string } = createRequire(import.meta.url)('visor-hud/package.json');
  const program = new Command('visor')
    .description('Starts a game, and turns the designers’ spreadsheets into typed, checked data.')
    .version(version)
    .configureOutput({
      writeOut: (text) => terminal.stdout.write(text),
      writeErr: (text) => terminal.stderr.write(text),
    })
    .showHelpAfterError('Add --help to see the options.')
    .exitOverride();
  let status = EXIT.done;
  for (const add of COMMAND_SETS) add(program, terminal, (code) => void (status = code));

  try {
    await program.parseAsync(args, { from: 'user' });
    return status;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.done : EXIT.wrongCall;
    if (!(error instanceof HudError)) throw error;
    terminal.stderr.write(`${error.message}\n`);
    return EXIT.wrongCall;
  }
}
