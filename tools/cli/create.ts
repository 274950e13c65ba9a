import { Option, type Command } from 'commander';
import { createProject, ENGINES, type Engine } from '../create/create-project.ts';
import type { Terminal } from './terminal.ts';

export function addCreateCommand(program: Command, { stdout }: Terminal): void {
  program
    .command('create')
    .description('write a small game with a HUD, to start from')
    .argument('<folder>', 'a new or empty folder')
    .addOption(new Option('--engine <name>', 'the game’s engine').choices(ENGINES).makeOptionMandatory())
    .action((folder: string, { engine }: { engine: Engine }) => {
      createProject(folder, engine);
      stdout.write(
        `Wrote a ${engine} game to ${folder}. In that folder, run:\n\n  npm install\n  npm start\n`,
      );
    });
}
