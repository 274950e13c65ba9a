import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { edit } from '../editor/project.ts';
import { createProject as createLocales, visor } from '../locales/support.ts';
import { createProject } from '../tables/support.ts';

const disk = vi.hoisted(() => ({ refuses: (_target: string): boolean => false }));

vi.mock('node:fs', async (original) => {
  const fs = await original<typeof import('node:fs')>();
  function renameSync(from: string, to: string): void {
    if (!disk.refuses(to)) return fs.renameSync(from, to);
    throw Object.assign(new Error(`EBUSY: resource busy or locked, rename '${from}'`), {
      code: 'EBUSY',
      syscall: 'rename',
    });
  }
  return { ...fs, renameSync };
});

/** Renaming over this file fails, and with `thenAll` so does every later rename. */
function failAt(name: string, { thenAll = false } = {}): void {
  let hasFailed = false;
  disk.refuses = (target) => (hasFailed = basename(target) === name || (thenAll && hasFailed));
  onTestFinished(mendDisk);
}
const mendDisk = () => void (disk.refuses = () => false);

const item = (name: string) => `id,name\nint,string\n1,${name}\n`;
const snapshot = (folder: string) =>
  Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'utf8')]));

describe('a file that no build wrote', () => {
  it('is kept, until one build takes the folder over', async () => {
    const { source, out, rows, save, build } = createProject({ 'item.csv': item('Sword') });
    const mine = { 'item.json': '[{ "id": 7 }]', 'other.json': '[]' };
    mkdirSync(out);
    for (const [name, text] of Object.entries(mine)) writeFileSync(join(out, name), text);
    const args = ['tables', 'build', source, '--out', out];
    expect(await visor(...args)).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/item\.json.*--take-over/),
    });
    expect(snapshot(out)).toEqual(mine);

    expect((await visor(...args, '--take-over')).status).toBe(0);
    save('item.csv', item('Axe'));
    expect(build().isOk).toBe(true);
    expect([rows('item'), rows('other')]).toEqual([[{ id: 1, name: 'Axe' }], []]);
  });

  it('can be taken over among language packs too', () => {
    const { build, pack } = createLocales({ 'locales/ui.csv': 'key,en\na,A\n', 'out/en.json': '{}' });
    expect(build({ takeOver: true }).isOk).toBe(true);
    expect(pack('en')).toEqual({ a: 'A' });
  });

  it('is distinguished from output of 0.1.0 by that version’s list, with any line ends', () => {
    const { out, build, rows } = createProject({ 'item.csv': item('Sword') });
    mkdirSync(out);
    for (const name of ['item.json', 'gone.json']) writeFileSync(join(out, name), '[]\n');
    writeFileSync(join(out, '.visor-tables'), '37517e5f3dc66819 gone.json\r\n37517e5f3dc66819 item.json\r\n');
    expect(build().isOk).toBe(true);
    expect(rows('item')).toHaveLength(1);
    expect(readdirSync(out)).not.toContain('gone.json');
  });
});

describe('a rename that fails', () => {
  function changeEverything() {
    const project = createProject({ 'b.csv': item('old'), 'c.csv': item('old'), 'gone.csv': item('old') });
    project.build();
    rmSync(join(project.source, 'gone.csv'));
    for (const name of ['a.csv', 'b.csv', 'c.csv']) project.save(name, item('new'));
    return { ...project, command: () => visor('tables', 'build', project.source, '--out', project.out) };
  }

  it('restores replaced and removed files, and removes added ones', async () => {
    const { out, command } = changeEverything();
    const before = snapshot(out);
    failAt('c.json');
    expect((await command()).stderr).toMatch(
      /c\.json: error: .*EBUSY.*another program[^]*Nothing was written/,
    );
    expect(snapshot(out)).toEqual(before);
  });

  it('names the files that changed if the rollback fails too, and the next build repairs the folder', async () => {
    const { command, rows, build } = changeEverything();
    failAt('c.json', { thenAll: true });
    const { status, stderr } = await command();
    expect([status, rows('b')[0].name, rows('c')[0].name]).toEqual([1, 'new', 'old']);
    expect(stderr).toMatch(
      /could not be restored: .*a\.json, a\.json\.js, b\.json[^]*partly old and partly new/,
    );
    expect(stderr).not.toContain('Nothing was written');
    mendDisk();
    expect(build().isOk).toBe(true);
    expect(rows('c')[0].name).toBe('new');
  });

  it('leaves the ids as they were', () => {
    const { build, write, path, read } = createLocales({ 'locales/ui.csv': 'key,en\na,A\n' });
    build({ ids: path('ids.json') });
    const before = [read('ids.json'), snapshot(path('out'))];
    write('locales/ui.csv', 'key,en\na,A\nb,B\n');
    failAt('keys.ts');
    expect(build({ ids: path('ids.json') })).toMatchObject({ isOk: false, written: [] });
    expect([read('ids.json'), snapshot(path('out'))]).toEqual(before);
  });

  it('saves none of the editor’s files, and keeps the edits', () => {
    const editor = edit({ 'a.csv': item('old'), 'b.csv': item('old') });
    for (const table of ['a', 'b']) editor.in(table).add({ id: '2' });
    failAt('b.csv');
    expect(editor.save).toThrow(/Nothing was saved\. b\.csv/);
    expect(['a.csv', 'b.csv'].map(editor.text)).toEqual([item('old'), item('old')]);
    mendDisk();
    editor.save();
    expect(snapshot(editor.source)).toEqual({ 'a.csv': `${item('old')}2,\n`, 'b.csv': `${item('old')}2,\n` });
  });
});

describe('two builds at once', () => {
  /** Simulates another process that holds the lock, writes a file a moment later, and then releases the lock. */
  async function holdLock(lock: string, file: string, content: string) {
    const script = `const [lock, file, content] = process.argv.slice(1);
      require('proper-lockfile').lockSync(lock, { lockfilePath: lock, realpath: false });
      console.log('locked');
      setTimeout(() => fs.writeFileSync(file, content), 400);`;
    const child = spawn(process.execPath, ['-e', script, lock, file, content]);
    onTestFinished(() => void child.kill());
    await once(child.stdout, 'data');
  }

  it('never give one id to two keys', async () => {
    const { build, path, pack } = createLocales({ 'locales/ui.csv': 'key,en\nmine,Mine\n' });
    await holdLock(
      path('.ids.json.visor.lock'),
      path('ids.json'),
      '{ "version": 1, "ids": { "theirs": 1 } }',
    );
    build({ ids: path('ids.json') });
    expect(pack('en')).toEqual({ 2: 'Mine' });
  });

  it('write to a folder one at a time, and the one that waited does not write outdated data', async () => {
    const { source, out, build, rows } = createProject({ 'item.csv': item('old') });
    mkdirSync(out);
    await holdLock(join(out, '.visor.lock'), join(source, 'item.csv'), item('new'));
    expect(build().isOk).toBe(true);
    expect(rows('item')[0].name).toBe('new');
  });

  it('clear the lock and the drafts of one that was killed', () => {
    const { out, build } = createProject({ 'item.csv': item('a') });
    mkdirSync(join(out, '.visor.lock'), { recursive: true });
    utimesSync(join(out, '.visor.lock'), 0, 0);
    writeFileSync(join(out, `.visor-${crypto.randomUUID()}.tmp`), '[');
    expect(build().isOk).toBe(true);
    expect(readdirSync(out).filter((name) => name.startsWith('.'))).toEqual(['.visor-tables']);
  });

  it('time out waiting for the lock, and name the lock file', () => {
    const { out, build } = createProject({ 'item.csv': item('a') });
    mkdirSync(join(out, '.visor.lock'), { recursive: true });
    let now = 0;
    const clock = vi.spyOn(performance, 'now').mockImplementation(() => (now += 10_000));
    onTestFinished(() => clock.mockRestore());
    expect(build().faults).toMatchObject([
      { code: 'unwritable', message: expect.stringContaining('.visor.lock') },
    ]);
  });
});
