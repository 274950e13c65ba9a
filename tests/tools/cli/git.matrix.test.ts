import { spawnSync } from 'node:child_process';
import { copyFileSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { build } from 'vite';
import { expect, it } from 'vitest';
import { createProject, workbook } from '../locales/support.ts';
import { csv } from '../versions/merge-text.ts';

const FOLDER = 'game data [v2]';
const [ITEMS, SHOP] = [`${FOLDER}/it's 100%.csv`, `${FOLDER}/more/shop.xlsx`];
const ENVIRONMENT = { ...process.env, GIT_CONFIG_GLOBAL: '/dev/null', GIT_CONFIG_NOSYSTEM: '1' };
const items = (rows) => csv(`id,name,price / int,string,int / ${rows}`);
const shop = (...row) => workbook({ Shop: [['id', 'name', 'price'], ['int', 'string', 'int'], row] });

async function buildCommand(folder) {
  const outDir = join(folder, 'dist');
  await build({ configFile: 'scripts/vite.package.config.ts', logLevel: 'error', build: { outDir } });
  copyFileSync('package.json', join(folder, 'package.json'));
  symlinkSync(resolve('node_modules'), join(folder, 'node_modules'), 'junction');
  return join(outDir, 'tools/cli/bin.js');
}

it('diffs and merges by record in git, also in a clone', async () => {
  const project = createProject({
    'my game/.gitattributes': '*.png binary',
    [`my game/${ITEMS}`]: items('1,a,5'),
    [`my game/${SHOP}`]: await shop(1, 'a', 5),
  });
  const bin = await buildCommand(project.path("Visor's 100% copy"));
  const runIn = (folder, command, ...args) =>
    spawnSync(command, args, { cwd: project.path(folder), env: ENVIRONMENT, encoding: 'utf8' });
  const git = (folder, ...args) =>
    runIn(folder, 'git', '-c', 'user.name=Test', '-c', 'user.email=test@example.com', ...args);
  const visor = (folder, ...args) => runIn(folder, process.execPath, bin, 'tables', ...args);
  function commit(folder, files) {
    for (const [name, content] of Object.entries(files)) project.write(`${folder}/${name}`, content);
    git(folder, 'add', '-A');
    expect(git(folder, 'commit', '-m', 'Change').status).toBe(0);
  }

  expect(visor('my game', 'setup-git').status).toBe(2);
  git('my game', 'init');
  expect(visor('my game', 'setup-git', FOLDER).status).toBe(0);
  const attributes = project.read('my game/.gitattributes');
  expect(attributes).toMatch(/^\*\.png binary\n"/);
  visor('my game', 'setup-git', FOLDER);
  commit('my game', {});
  git('.', 'clone', 'my game', 'clone');
  expect(visor('clone', 'setup-git').status).toBe(0);
  expect(project.read('clone/.gitattributes')).toBe(attributes);

  commit('my game', { [ITEMS]: items('1,a,6 / 2,b,1'), [SHOP]: await shop(1, 'a', 6) });
  commit('clone', { [ITEMS]: items('1,z,5 / 3,c,1'), [SHOP]: await shop(1, 'z', 5) });
  expect(git('clone', 'pull', '--no-rebase', '--no-edit')).toMatchObject({ status: 0 });
  expect(project.read(`clone/${ITEMS}`)).toBe(items('1,z,6 / 3,c,1 / 2,b,1'));
  expect(git('clone', 'diff', 'HEAD^2', '--', SHOP).stdout).toBe(
    `${SHOP} [Shop]\n  ~ id=1, name: "a" -> "z"\n`,
  );

  commit('my game', { [SHOP]: await shop(1, 'a', 7) });
  commit('clone', { [SHOP]: await shop(1, 'z', 8) });
  const conflicted = git('clone', 'pull', '--no-rebase', '--no-edit');
  expect(conflicted).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('id=1, price: ours has "8", theirs has "7"'),
  });
  expect(git('clone', 'status', '--short').stdout).toMatch(/^UU .*shop\.xlsx/);
  expect(visor('clone', 'check', FOLDER).stderr).toContain('conflict marker');
});
