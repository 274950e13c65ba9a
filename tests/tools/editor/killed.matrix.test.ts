import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, it, onTestFinished } from 'vitest';
import { GAME, makeFolder, openFolder } from './project.ts';

it('restores an edit that was answered just before kill -9, and not while its editor runs', async () => {
  const folder = makeFolder({ ...GAME, '../page/index.html': 'page' });
  const options = JSON.stringify({ source: folder.source, page: folder.path('../page') });
  const script = `import { startEditor } from '${pathToFileURL(resolve('tools/editor/server/server.ts')).href}';
    console.log((await startEditor({ ...${options}, onError: console.error })).url);`;
  const command = spawn(process.execPath, ['--import', 'tsx', '--input-type=module', '--eval', script], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  onTestFinished(() => void command.kill());
  const url = String(await once(command.stdout, 'data')).trim();
  const response = await fetch(`${url}api/edit`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ table: 'item', changes: [{ record: '1', field: 'name', text: 'Tonic' }] }),
  });
  expect(response.status).toBe(200);
  expect(openFolder(folder).overview().restored).toEqual([]);
  command.kill('SIGKILL');
  await once(command, 'exit');

  const editor = openFolder(folder);
  expect(editor.overview().restored).toEqual(['item.csv']);
  editor.save();
  expect(folder.text('item.csv')).toBe(GAME['item.csv'].replace('Potion', 'Tonic'));
});
