import { execFileSync } from 'node:child_process';
import { readdirSync, renameSync, rmSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { hashOf } from '../../../tools/io/hash.ts';
import { edit, makeFolder, openFolder, schema } from './project.ts';

const csv = (...rows: string[]) => ['id,name,price', 'string,string,int', ...rows, ''].join('\n');
const [APPLE, POTION, SWORD] = ['apple,Apple,1', 'potion,Potion,5', 'sword,Sword,90'];
const DROPS = schema(`<bean name="Drop"><var name="n" type="int"/><var name="m" type="int"/></bean>
        <table name="TbDrop" value="Drop" input="drop.csv" mode="list"/>`);
const shop = () => edit({ 'item.csv': csv(POTION, SWORD) });
const type = ({ api }, { table, record }, field, text) =>
  api.edit({ table, changes: [{ record, field, text }] });

describe('an edit stays with its record', () => {
  it('when a row is added above it while the command is stopped', () => {
    const first = shop();
    const potion = first.at(0);
    first.write('item.csv', csv(APPLE, POTION, SWORD));
    const second = first.restart();
    type(second, potion, 'price', '7');
    second.save();
    expect(second.text('item.csv')).toBe(csv(APPLE, 'potion,Potion,7', SWORD));
  });

  it('when a row and a column are added on disk in the middle of a sentence', () => {
    const editor = shop();
    const potion = editor.at(0);
    type(editor, potion, 'name', 'Heals');
    const wider = (name) =>
      `id,n,name,price\nstring,int,string,int\napple,1,Apple,1\npotion,2,${name},5\nsword,3,Sword,90\n`;
    editor.changeOnDisk('item.csv', wider('Potion'));
    type(editor, potion, 'name', 'Heals wounds');
    editor.save();
    expect(editor.text('item.csv')).toBe(wider('Heals wounds'));
  });

  it.each([
    ['a key', csv(POTION, SWORD), csv(SWORD)],
    ['a repeated key', csv('a,One,1', 'a,Two,2'), csv('a,Two,2')],
  ])('and is refused once the record, which has %s, is removed on disk', (_, before, after) => {
    const editor = edit({ 'item.csv': before });
    const removed = editor.at(0);
    editor.changeOnDisk('item.csv', after);
    expect(editor.api.record(removed)).toBeNull();
    expect(() => type(editor, removed, 'price', '7')).toThrow(/no longer in the table/);
    expect(editor.overview().unsaved).toEqual([]);
  });

  it('in a list with no key, among equal records', () => {
    const editor = edit({
      ...DROPS,
      'drop.csv': '##var,n,m\n,1,1\n,1,1\n,1,1\n',
    });
    const [second, third] = [editor.at(1), editor.at(2)];
    editor.remove(0);
    type(editor, second, 'n', '2');
    editor.changeOnDisk('drop.csv', '##var,n,m\n,9,9\n,1,1\n,1,1\n,1,1\n');
    type(editor, second, 'm', '2');
    type(editor, third, 'm', '3');
    editor.save();
    expect(
      editor
        .built()
        .map(({ n, m }) => [n, m].map(String).join(''))
        .sort(),
    ).toEqual(['13', '22', '99']);
  });
});

describe('the journal', () => {
  it('restores every accepted edit after a kill, and offers to keep or discard them', () => {
    const killed = shop();
    killed.set(0, 'price', '7');
    killed.add({ id: 'axe' });
    killed.remove(1);
    const editor = killed.restart();
    expect(editor.overview()).toMatchObject({ restored: ['item.csv'], unsaved: ['item.csv'], problems: [] });
    expect([editor.keys(), editor.field(0, 'price')]).toMatchObject([
      ['potion', 'axe'],
      { text: '7', isEdited: true },
    ]);
    expect(editor.text('item.csv')).toBe(csv(POTION, SWORD));

    editor.api.discard({ files: ['item.csv'] });
    expect([editor.keys(), readdirSync(editor.source)]).toEqual([['potion', 'sword'], ['item.csv']]);
    editor.api.undo({});
    const third = editor.restart();
    third.api.keepRestored({});
    expect(third.overview()).toMatchObject({ restored: [], unsaved: ['item.csv'] });
    third.save();
    expect([third.text('item.csv'), readdirSync(third.source)]).toEqual([
      csv('potion,Potion,7', 'axe,,0'),
      ['item.csv'],
    ]);
  });

  it('is merged with what changed on disk meanwhile, also after an earlier save', () => {
    const killed = shop();
    killed.set(1, 'price', '91');
    killed.save();
    killed.set(0, 'price', '7');
    killed.write('item.csv', csv(APPLE, POTION, 'sword,Sword,99'));
    const editor = killed.restart();
    editor.save();
    expect(editor.text('item.csv')).toBe(csv(APPLE, 'potion,Potion,7', 'sword,Sword,99'));
  });

  it('adds nothing twice if the kill came right after the files were written', () => {
    const killed = edit({ ...DROPS, 'drop.csv': '##var,n,m\n,1,1\n' });
    killed.copy(0);
    killed.workspace.documents.save();
    const editor = killed.restart();
    expect([editor.rows().total, editor.overview().restored]).toEqual([2, []]);
  });

  it('keeps a conflict open across a restart', () => {
    const killed = shop();
    killed.set(0, 'price', '7');
    killed.changeOnDisk('item.csv', csv('potion,Potion,8', SWORD));
    expect(killed.restart().overview().conflicts).toMatchObject([{ mine: '7', theirs: '8' }]);
  });

  it('is seen neither by git nor by a build', () => {
    const editor = shop();
    const git = (...words) =>
      execFileSync('git', words, { cwd: editor.source, encoding: 'utf8', stdio: 'pipe' });
    git('init');
    editor.set(0, 'price', '7');
    expect(readdirSync(editor.source)).toContain('.visor-edit');
    expect(git('status', '--porcelain', '--untracked-files=all')).toBe('?? item.csv\n');
    expect(editor.built().map(({ price }) => price)).toEqual([5, 90]);
  });

  const saved = csv(POTION);
  const stored = (version, copy = saved) => ({
    'item.csv': saved,
    [`.visor-edit/${process.pid}-0a/${hashOf(saved)}`]: copy,
    [`.visor-edit/${process.pid}-0a/journal.json`]: `{"version":${version},"files":[{"file":"item.csv","saved":"${hashOf(saved)}",
      "origin":"${hashOf(saved)}","steps":[{"sheets":[{"changes":[{"kind":"set","row":2,"column":2,"value":"7"}]}]}]}]}`,
  });

  it('opens in the format of version 1', () => {
    expect(edit(stored(1)).field(0, 'price').text).toBe('7');
  });

  it.each([
    ['of a later version', stored(2), /later version/],
    ['damaged', stored(1, 'cut'), /damaged/],
  ])('is left alone, with a warning, if it is %s', (_, files, reason) => {
    const editor = edit(files);
    expect(editor.overview()).toMatchObject({
      unsaved: [],
      problems: [{ message: expect.stringMatching(reason) }],
    });
    editor.set(0, 'price', '6');
    editor.save();
    expect(Object.keys(files).slice(1).map(editor.text)).toEqual(Object.values(files).slice(1));
  });

  it('is not taken from an editor that is still running', () => {
    const folder = makeFolder(stored(1));
    renameSync(folder.path(`.visor-edit/${process.pid}-0a`), folder.path(`.visor-edit/${process.ppid}-0a`));
    expect(openFolder(folder).overview()).toMatchObject({ unsaved: [], warnings: 1 });
  });

  it('warns if it cannot be written', () => {
    const editor = edit({ 'item.csv': saved, '.visor-edit': 'a file' });
    editor.set(0, 'price', '6');
    expect(editor.overview().problems).toMatchObject([
      { message: expect.stringContaining('cannot be kept') },
    ]);
  });
});

describe('a record that spans rows', () => {
  const head = '##var,id,*tags,*levels\n##type,int,"list,string","list,int"\n';
  const recipe = () => edit({ 'item.csv': `${head},1,a,5\n,,b,\n,,c,7\n` });

  it('keeps an element whose cell is cleared in order to retype it', () => {
    const editor = recipe();
    editor.set(0, 'tags[2]', '');
    editor.set(0, 'levels[1]', '');
    expect(['tags[2]', 'tags[3]'].map((id) => editor.field(0, id).text)).toEqual(['', 'c']);
    editor.save();
    expect(editor.built()).toEqual([{ id: 1, tags: ['a', '', 'c'], levels: [0, 7] }]);
    editor.set(0, 'tags[2]', 'new');
    editor.save();
    expect(editor.built()[0].tags).toEqual(['a', 'new', 'c']);
  });

  it('loses an element only when that is asked for', () => {
    const editor = recipe();
    for (const element of ['tags[3]', 'tags[2]']) editor.api.removeElement({ ...editor.at(0), element });
    editor.save();
    expect(editor.text('item.csv')).toBe(`${head},1,a,5\n,,,7\n`);
  });
});

describe('a colleague’s change on disk', () => {
  it('is merged when the save comes before the editor has noticed it', () => {
    const editor = shop();
    editor.set(0, 'price', '7');
    editor.write('item.csv', csv(APPLE, 'potion,Tonic,5'));
    editor.save();
    expect(editor.text('item.csv')).toBe(csv(APPLE, 'potion,Tonic,7'));
  });

  it('is not marked as an edit if it adds a table', () => {
    const editor = shop();
    editor.set(0, 'price', '7');
    editor.changeOnDisk('other.csv', csv(APPLE));
    expect(editor.in('other').keys({ only: 'edited' })).toEqual([]);
  });

  it('follows a record whose key was renamed here', () => {
    const editor = shop();
    editor.api.rename({ ...editor.at(0), key: 'tonic' });
    editor.changeOnDisk('item.csv', csv('potion,Potion,8', SWORD));
    expect(editor.overview().conflicts).toEqual([]);
    editor.save();
    expect(editor.text('item.csv')).toBe(csv('tonic,Potion,8', SWORD));
  });

  it('follows a record whose key and name both changed here, through several merges', () => {
    const editor = shop();
    editor.api.rename({ ...editor.at(0), key: 'tonic' });
    editor.set(0, 'name', 'Tonic');
    editor.changeOnDisk('item.csv', csv('potion,Potion,8', SWORD));
    editor.changeOnDisk('item.csv', csv(SWORD, 'potion,Potion,9'));
    expect(editor.api.diff({}).differences.map(({ field }) => field)).toEqual(['id', 'name']);
    editor.save();
    expect(editor.text('item.csv')).toBe(csv(SWORD, 'tonic,Tonic,9'));
  });

  it.each([
    ['mine', ['gem,Ruby,0']],
    ['theirs', ['gem,,7']],
    ['both', ['gem,,7', 'gem,Ruby,0']],
  ] as const)('asks about two new records with one key as a whole, and keeps %s', (choice, rows) => {
    const editor = shop();
    editor.add({ id: 'gem', name: 'Ruby' });
    editor.changeOnDisk('item.csv', csv(POTION, SWORD, 'gem,,7'));
    const { conflicts } = editor.overview();
    expect(conflicts).toMatchObject([{ key: 'id=gem', field: '', mine: 'gem, Ruby, 0', canKeepBoth: true }]);
    editor.api.resolve({ choices: { [conflicts[0].id]: choice } });
    editor.save();
    expect(editor.text('item.csv')).toBe(csv(POTION, SWORD, ...rows));
  });

  function conflicting() {
    const editor = edit({ 'item.csv': csv(POTION, SWORD), 'other.csv': csv(APPLE) });
    editor.in('other').set(0, 'price', '2');
    editor.set(0, 'name', 'Tonic');
    editor.set(0, 'price', '7');
    editor.set(1, 'price', '91');
    editor.changeOnDisk('item.csv', csv(APPLE, 'potion,Potion,8', 'sword,Sword,92'));
    const [potion, sword] = editor.overview().conflicts;
    const resolve = (choices) => editor.api.resolve({ choices });
    return { ...editor, potion, sword, resolve };
  }

  it('asks only about the cells that both changed, and saves no file until all are decided', () => {
    const { potion, sword, resolve, ...editor } = conflicting();
    expect(editor.overview().conflicts).toMatchObject([
      { file: 'item.csv', key: 'id=potion', field: 'price', mine: '7', theirs: '8' },
      { file: 'item.csv', key: 'id=sword', field: 'price', mine: '91', theirs: '92' },
    ]);
    resolve({ [potion.id]: 'mine' });
    expect(editor.overview().conflicts).toEqual([sword]);
    expect(editor.save).toThrow(/Nothing was saved/);
    expect(editor.text('other.csv')).toBe(csv(APPLE));
    resolve({ [sword.id]: 'theirs' });
    expect(editor.keys({ only: 'edited' })).toEqual(['potion']);
    editor.save();
    expect(editor.text('item.csv')).toBe(csv(APPLE, 'potion,Tonic,7', 'sword,Sword,92'));
  });

  it('is asked about again if the value changes once more', () => {
    const { potion, sword, resolve, ...editor } = conflicting();
    editor.write('item.csv', csv(APPLE, 'potion,Potion,9', 'sword,Sword,92'));
    resolve({ [potion.id]: 'mine', [sword.id]: 'mine' });
    expect(editor.overview().conflicts).toMatchObject([{ mine: '7', theirs: '9' }]);
  });

  it('is never taken back by an undo, and old data is never shown as saved', () => {
    const { potion, sword, resolve, ...editor } = conflicting();
    resolve({ [potion.id]: 'theirs', [sword.id]: 'theirs' });
    editor.save();
    expect(editor.api.undo({}).message).toMatch(/left as it is/);
    editor.api.undo({});
    expect([editor.overview().unsaved, editor.field(1, 'price').text]).toEqual([[], '8']);
    editor.api.undo({});
    expect(editor.overview().unsaved).toEqual(['item.csv']);
    editor.save();
    expect(editor.text('item.csv')).toBe(csv(APPLE, 'potion,Potion,8', 'sword,Sword,92'));
    editor.api.redo({});
    expect(editor.field(1, 'name').text).toBe('Tonic');
  });

  it('is shown once the edit that conflicted with it is undone', () => {
    const editor = shop();
    editor.set(0, 'price', '7');
    editor.changeOnDisk('item.csv', csv('potion,Potion,8', SWORD));
    editor.api.undo({});
    expect([editor.field(0, 'price').text, editor.overview()]).toMatchObject([
      '8',
      { unsaved: [], conflicts: [] },
    ]);
  });

  it('is asked about if it deletes a record that was edited', () => {
    const editor = shop();
    editor.set(0, 'price', '7');
    editor.changeOnDisk('item.csv', csv(SWORD));
    const [conflict] = editor.overview().conflicts;
    expect(conflict).toMatchObject({ key: 'id=potion', theirs: 'deleted' });
    editor.api.resolve({ choices: { [conflict.id]: 'mine' } });
    editor.save();
    expect(editor.text('item.csv')).toBe(csv('potion,Potion,7', SWORD));
  });

  it.each([
    ['deletes the file', (editor) => rmSync(editor.path('item.csv'))],
    [
      'leaves it unreadable',
      (editor) => editor.write('item.csv', csv('<<<<<<< HEAD', POTION, '=======', '>>>>>>> b')),
    ],
  ])('loses no edit if it %s', (_, change) => {
    const editor = shop();
    editor.set(0, 'price', '7');
    change(editor);
    expect(editor.save).toThrow(/changed on disk/);
    editor.api.resolve({ choices: { [editor.overview().conflicts[0].id]: 'mine' } });
    editor.save();
    expect(editor.text('item.csv')).toBe(csv('potion,Potion,7', SWORD));
  });
});
