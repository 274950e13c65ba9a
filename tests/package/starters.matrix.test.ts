import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createServer, preview, type PreviewServer, type ViteDevServer } from 'vite';
import { beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { newPage } from '../support/browser.ts';
import { applyGuide } from '../docs/apply-guide.ts';
import { newFolder, readJson, run, tarball } from './sandbox.ts';

const ENGINES = ['phaser', 'pixi', 'r3f'];
const ANY_FREE_PORT = { host: '127.0.0.1', port: 0 };
const games = newFolder();

async function installVisor() {
  const folder = newFolder();
  writeFileSync(join(folder, 'package.json'), '{}');
  await run(folder, 'npm', 'install', await tarball());
  return { folder, create: (...args: string[]) => run(folder, 'npx', '--no', 'visor', 'create', ...args) };
}

/** Opens a game whose gem stays in the middle. `errors` collects those of the page. */
async function openGame(server: PreviewServer | ViteDevServer) {
  const page = await newPage({ viewport: { width: 640, height: 480 } });
  onTestFinished(async () => {
    await page.close();
    await server.close();
  });
  const errors: string[] = [];
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  await page.addInitScript('Math.random = ((random) => () => 0.5 + random() / 1000)(Math.random)');
  await page.goto(server.resolvedUrls!.local[0]);

  // The label is over the middle of the canvas only once the engine's camera is connected.
  const label = page.getByText('Click me');
  const centreOf = (box) => box && Math.round((box.x + box.width / 2) / 10) * 10;
  await expect.poll(async () => centreOf(await label.boundingBox()), { timeout: 60_000 }).toBe(320);
  return { page, errors };
}

/** Earns gold, spends it and changes the language. Gives the errors of the page. */
async function play(server: PreviewServer | ViteDevServer): Promise<string[]> {
  const { page, errors } = await openGame(server);
  for (const gold of [10, 20]) {
    await page.mouse.click(320, 240, { delay: 50 });
    await page.getByText(`${gold} gold`).waitFor();
  }
  await page.getByRole('img', { name: 'You can afford something' }).waitFor();
  await page.getByRole('button', { name: '中文' }).click();
  await page.getByRole('button', { name: '商店' }).click();
  await page.getByRole('button', { name: '药水：20 金币' }).click();
  await page.getByText('已购买：药水').waitFor();
  await page.getByRole('button', { name: '关闭' }).click();
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  return errors;
}

describe('visor create, from the packed package', () => {
  let visor: Awaited<ReturnType<typeof installVisor>>;
  beforeAll(async () => void (visor = await installVisor()));

  it('refuses a folder that holds files, a file and an unknown engine, and writes nothing', async () => {
    const folder = newFolder();
    const notes = join(folder, 'README.md');
    writeFileSync(notes, 'mine');
    await expect(visor.create(folder, '--engine', 'pixi')).rejects.toThrow('is not empty');
    await expect(visor.create(notes, '--engine', 'pixi')).rejects.toThrow('Cannot write a game to');
    await expect(visor.create(join(folder, 'new'), '--engine', 'unity')).rejects.toThrow('phaser, pixi, r3f');
    expect([readdirSync(folder), readFileSync(notes, 'utf8')]).toEqual([['README.md'], 'mine']);
  });

  describe('after the steps of docs/guide.md', () => {
    const folder = newFolder();

    beforeAll(async () => {
      await visor.create(folder, '--engine', 'pixi');
      applyGuide(folder);
      await run(folder, 'npm', 'install');
    });
    // The build also checks the types.
    beforeAll(() => run(folder, 'npm', 'run', 'build').then(() => {}));

    it('still passes its test', async () => {
      expect(await run(folder, 'npm', 'test')).toMatch(/Tests +1 passed/);
    });

    it('plays as the guide says', async () => {
      const { page, errors } = await openGame(await preview({ root: folder, preview: ANY_FREE_PORT }));
      const press = (name: string) => page.getByRole('button', { name }).click();
      const healthIs = (value: number) =>
        page.getByLabel('Health').getByText(`${value}`, { exact: true }).waitFor();
      async function collectGems(...healths: number[]) {
        for (const health of healths) {
          await page.mouse.click(320, 240, { delay: 50 });
          await healthIs(health);
        }
      }

      await collectGems(75);
      await page.keyboard.press('h');
      await healthIs(100);
      await collectGems(75, 50, 25, 0);
      await press('Revive for 10 gold');
      await page.getByText('40 gold').waitFor();
      await page.getByRole('dialog').waitFor({ state: 'detached' });

      const badge = page.getByRole('img', { name: 'Reward ready' });
      await badge.waitFor();
      await press('Daily reward');
      await page.getByText('90 gold').waitFor();
      await badge.waitFor({ state: 'hidden' });

      await collectGems(75, 50, 25);
      await press('中文');
      await page.getByText('治疗').waitFor();
      await press('商店');
      await press('药水');
      await healthIs(75);
      expect(errors).toEqual([]);
    });
  });

  describe('once the copy of Visor that made them is gone', () => {
    const folderOf = (engine: string) => join(games, `My ${engine} Game`);

    beforeAll(async () => {
      mkdirSync(join(folderOf('pixi'), '.git'), { recursive: true });
      for (const engine of ENGINES) await visor.create(folderOf(engine), '--engine', engine);
      rmSync(visor.folder, { recursive: true });
    });

    describe.each(ENGINES)('the %s game', (engine) => {
      const folder = folderOf(engine);
      beforeAll(() => run(folder, 'npm', 'install').then(() => {}));

      it('is named for its folder, and passes its test', async () => {
        expect(readJson(folder, 'package.json').name).toBe(`my-${engine}-game`);
        expect(existsSync(join(folder, '.gitignore'))).toBe(true);
        expect(await run(folder, 'npm', 'test')).toMatch(/Tests +1 passed/);
      });

      it('builds with no fault in its types, and plays', async () => {
        await run(folder, 'npm', 'run', 'build');
        expect(await play(await preview({ root: folder, preview: ANY_FREE_PORT }))).toEqual([]);
      });

      it('plays on the dev server', async () => {
        const server = await createServer({ root: folder, logLevel: 'warn', server: ANY_FREE_PORT });
        expect(await play(await server.listen())).toEqual([]);
      });
    });
  });
});
