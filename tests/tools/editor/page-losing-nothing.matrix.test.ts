import { beforeAll, describe, expect, it } from 'vitest';
import { buildPage, openEditor, SHOP } from './page.ts';

beforeAll(buildPage);

const CSV = SHOP['item.csv'];
const WITH_NUT = CSV.replace('apple,', 'nut,Nut,1\napple,');
const WITHOUT_POTION = CSV.replace('potion,Potion,20\n', '');

describe('the editor’s page', () => {
  it('gives a price that was typed while the command was stopped to its own record', async () => {
    const { stop, restart, enter, sees, textsIn, write, save, text } = await openEditor(SHOP);
    await stop();
    await enter(1, 2, '99');
    await sees('This page holds 1 newer edit');
    write('item.csv', WITH_NUT);
    await restart();
    await expect.poll(textsIn(2)).toEqual(['1', '10', '99', '300']);
    await save();
    expect(text('item.csv')).toBe(WITH_NUT.replace('Potion,20', 'Potion,99'));
  });

  it('keeps a sentence in the side panel while a row is added on disk', async () => {
    const { cell, field, heading, type, textsIn, write } = await openEditor(SHOP);
    await cell(1, 1).click();
    await heading('Potion');
    await field('name').fill('A ');
    await heading('A');
    write('item.csv', WITH_NUT);
    await expect.poll(textsIn(0)).toEqual(['nut', 'apple', 'potion', 'sword']);
    await type('red potion');
    await expect.poll(textsIn(1)).toEqual(['Nut', 'Apple', 'A red potion', 'Sword']);
  });

  it.each(['grid', 'side panel'])(
    'gives no keys to the next record if the one in the %s is removed on disk',
    async (where) => {
      const { cell, field, heading, button, press, type, sees, textsIn, write, text } =
        await openEditor(SHOP);
      await cell(1, 1).click();
      await heading('Potion');
      if (where === 'grid') await type('Big ');
      else await field('name').selectText();
      write('item.csv', WITHOUT_POTION);
      await sees('The selected record was removed.');
      await type(where === 'grid' ? 'one' : 'Big one');
      await press('Control+s');
      await sees('“Big one” was not applied to name of potion.');
      await press('Delete');
      await button('Revert').click();
      await sees('All saved');
      await expect.poll(textsIn(1)).toEqual(['Apple', 'Sword']);
      expect(text('item.csv')).toBe(WITHOUT_POTION);
    },
  );

  it('offers the edits of the last run, which can be discarded and brought back', async () => {
    const { stop, restart, page, button, enter, sees, textsIn } = await openEditor(SHOP);
    await enter(1, 2, '99');
    await sees('1 unsaved file');
    await stop();
    await restart();
    await page.reload();
    await sees('Unsaved edits to item.csv were restored');
    await expect.poll(textsIn(2)).toEqual(['10', '99', '300']);
    await button('Discard').click();
    await expect.poll(textsIn(2)).toEqual(['10', '20', '300']);
    await button('Undo discard edits').click();
    await expect.poll(textsIn(2)).toEqual(['10', '99', '300']);
  });

  it('keeps an element whose cell is cleared in order to retype it', async () => {
    const head = '##var,id,*levels\n##type,int,"list,int"\n';
    const { field, button, type, sees, save, text } = await openEditor({
      'item.csv': `${head},1,1\n,,2\n,,3\n`,
    });
    await field('levels[2]').clear();
    await sees('1 unsaved file');
    await type('5');
    await button('Remove levels[3]').click();
    await save();
    expect(text('item.csv')).toBe(`${head},1,1\n,,5\n`);
  });

  it('shows what is on disk when it says “All saved” after a conflict and an undo', async () => {
    const { button, enter, press, sees, textsIn, write } = await openEditor(SHOP);
    await enter(1, 2, '99');
    await sees('1 unsaved file');
    write('item.csv', CSV.replace('Potion,20', 'Potion,55'));
    await sees('1 conflict');
    await press('Control+z');
    await sees('All saved');
    await expect.poll(textsIn(2)).toEqual(['10', '55', '300']);
    expect(await button('Resolve').count()).toBe(0);
  });

  it('saves together with a colleague’s change to another row', async () => {
    const { enter, sees, write, save, text } = await openEditor(SHOP);
    await enter(1, 2, '99');
    await sees('1 unsaved file');
    write('item.csv', CSV.replace('300', '400'));
    await save();
    expect(text('item.csv')).toBe(CSV.replace('300', '400').replace('20', '99'));
  });

  it('keeps text that the server rejects, and warns before it is lost', async () => {
    const { page, enter, press, sees, textsIn } = await openEditor({
      'item.csv': '##var,id,name\n##type,int,string\n,1,a\n,2,b\n',
    });
    await enter(0, 1, '=A1');
    await press('Control+s');
    await sees('Fix or revert 1 edit');
    await expect.poll(textsIn(1)).toEqual(['=A1', 'b']);
    const warning = page.waitForEvent('dialog');
    await page.evaluate(() => void setTimeout(() => location.reload()));
    expect((await warning).type()).toBe('beforeunload');
    await (await warning).dismiss();
    await press('Control+z');
    await expect.poll(textsIn(1)).toEqual(['a', 'b']);
  });
});
