import { InvalidArgumentError, type Command } from 'commander';
import { addSourceOptions, toTableOptions, type SourceFlags } from './source-options.ts';
import type { Terminal } from './terminal.ts';
import { startEditor } from '../editor/server/server.ts';

/** Sent on Ctrl+C, by `kill`, and when the terminal is closed. */
const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];

function parsePort(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65_535) throw new InvalidArgumentError('Expected 0 to 65535.');
  return Number(text);
}

export function addEditCommand(program: Command, { stdout, stderr, signal }: Terminal): void {
  async function edit(source: string, { port, ...flags }: SourceFlags & { port?: number }): Promise<void> {
    const onError = (error: unknown): void => void stderr.write(`${String(error)}\n`);
    const editor = await startEditor({ ...toTableOptions(source, flags), port, onError });

    // If the journal cannot be written, the editor keeps running, so that the edits are not lost.
    function stop(): void {
      editor.close().then(
        (unsaved) => {
          for (const name of STOP_SIGNALS) process.off(name, stop);
          if (unsaved.length > 0)
            stderr.write(
              `Your edits to ${unsaved.join(', ')} are not saved. The next start restores them.\n`,
            );
        },
        (error: unknown) => onError(`Still running. ${(error as Error).message}`),
      );
    }

    if (signal) signal.addEventListener('abort', stop);
    else for (const name of STOP_SIGNALS) process.on(name, stop);
    stdout.write(`Open ${editor.url} to edit the tables. Press Ctrl+C to stop.\n`);
    if (editor.restored.length > 0)
      stdout.write(`Restored unsaved edits to ${editor.restored.join(', ')}.\n`);
  }

  addSourceOptions(program.command('edit').description('edit config tables in a local web page'))
    .option('--port <number>', 'the port on 127.0.0.1 (default: any that is free)', parsePort)
    .action(edit);
}
