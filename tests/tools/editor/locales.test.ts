import { describe, expect, it } from 'vitest';
import { makeFolder, openFolder } from './project.ts';

const TEXTS =
  'key,en,de,fr\nhello,Hi {{name}},Hallo {{nam}},Salut {{name}}\nbye,Bye,,\nboth,$t(bye) bye,,Adieu\n';

function open() {
  const folder = makeFolder({ 'item.csv': 'id,title\nint,text\n1,bye\n2,gone\n', '../texts/ui.csv': TEXTS });
  const editor = openFolder(folder, { locales: folder.path('../texts') });
  return { ...editor, texts: editor.in(editor.overview().tables[1].id) };
}

describe('locale sheets outside the source folder', () => {
  it('are what text fields are checked against, unsaved keys included', () => {
    const editor = open();
    expect(editor.field(1, 'title').problems).toMatchObject([{ message: expect.stringContaining('"gone"') }]);
    editor.texts.add({ key: 'gone', en: 'Gone' });
    expect(editor.field(1, 'title').problems).toBeUndefined();
    editor.restart().save();
    expect(editor.text('../texts/ui.csv')).toBe(`${TEXTS}gone,Gone,,\n`);
  });

  it('are tables, with missing texts and placeholder faults by language', () => {
    const { texts, overview } = open();
    expect(overview().tables[1].languages).toEqual([
      { language: 'en', missing: 0, placeholderFaults: 0 },
      { language: 'de', missing: 2, placeholderFaults: 1 },
      { language: 'fr', missing: 1, placeholderFaults: 0 },
    ]);
    expect(texts.keys({ only: 'missing', onlyIn: 'fr' })).toEqual(['bye']);
    expect(texts.keys({ only: 'problems', onlyIn: 'de' })).toEqual(['hello']);
    expect(texts.field(1, 'de').isMissing).toBe(true);
    texts.set(0, 'de', 'Hallo {{name}}');
    texts.set(1, 'de', 'Tschüss');
    expect(overview().tables[1].languages![1]).toEqual({ language: 'de', missing: 1, placeholderFaults: 0 });
  });

  it.each(['=A1', '+5 gold', "-50% d'or", "'+5", "'+' zooms in"])('keep %s as text', (typed) => {
    const { texts, ...editor } = open();
    texts.set(1, 'fr', typed);
    editor.save();
    expect(texts.field(1, 'fr').text).toBe(typed);
    expect(editor.text('../texts/ui.csv')).toContain(typed.endsWith('in') ? `,${typed}` : `,'${typed}`);
  });

  it('rename a key in text fields and in $t(), and are merged with a change on disk', () => {
    const { texts, api, ...editor } = open();
    expect(api.usedBy({ table: texts.table, records: ['bye'] }).uses.map(({ key }) => key)).toEqual([
      '1',
      'both',
    ]);
    api.rename({ ...texts.at(1), key: 'farewell' });
    editor.changeOnDisk('../texts/ui.csv', TEXTS.replace('Salut', 'Coucou'));
    editor.save();
    expect(editor.text('item.csv')).toContain('1,farewell');
    expect(editor.text('../texts/ui.csv')).toBe(
      TEXTS.replace('Salut', 'Coucou').replace('\nbye', '\nfarewell').replace('(bye)', '(farewell)'),
    );
  });
});
