import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text as readAll } from 'node:stream/consumers';
import { beforeAll, expect, it, onTestFinished } from 'vitest';
import { newPage } from '../../support/browser.ts';
import { newFolder, run, tarball } from '../../package/sandbox.ts';
import { drive } from './page.ts';
import { GAME, makeFolder } from './project.ts';

let app: string;

beforeAll(async () => {
  app = newFolder();
  writeFileSync(join(app, 'package.json'), '{}');
  await run(app, 'npm', 'install', '--omit=dev', '--omit=peer', await tarball());
});

async function start(source: string) {
  const command = spawn(process.execPath, [
    join(app, 'node_modules/visor-hud/dist/tools/cli/bin.js'),
    'edit',
    source,
  ]);
  onTestFinished(() => void command.kill());
  const complaints = readAll(command.stderr);
  const greeting = await Promise.race([once(command.stdout, 'data').then(String), complaints]);
  expect(greeting).toContain('http://127.0.0.1:');
  const page = await newPage();
  await page.goto(/http\S+/.exec(greeting)![0]);
  return { command, complaints, ...drive(page) };
}

it('runs from the packed package alone, and restores unsaved edits after Ctrl+C and after kill -9', async () => {
  const folder = makeFolder(GAME);
  const first = await start(folder.source);
  await first.enter(0, 1, 'Tonic');
  await first.sees('1 unsaved file');
  first.command.kill('SIGINT');
  expect(await once(first.command, 'exit')).toEqual([0, null]);
  expect(await first.complaints).toContain('Your edits to item.csv are not saved.');

  const second = await start(folder.source);
  await second.button('Keep').click();
  await second.enter(1, 1, 'Draught');
  await second.sees('1 unsaved file');
  second.command.kill('SIGKILL');
  await second.sees('The editor has stopped.');
  expect(folder.text('item.csv')).toBe(GAME['item.csv']);

  const third = await start(folder.source);
  await third.sees('Unsaved edits to item.csv were restored');
  await third.save();
  expect(folder.text('item.csv')).toBe(
    GAME['item.csv'].replace('Potion', 'Tonic').replace('Elixir', 'Draught'),
  );
});
