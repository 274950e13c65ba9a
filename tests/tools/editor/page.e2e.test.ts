import { utils, write as writeBook } from '@e965/xlsx';
import { beforeAll, describe, expect, it } from 'vitest';
import { buildPage, openEditor, SHOP } from './page.ts';
import { GAME } from './project.ts';

beforeAll(buildPage);

describe('the editor’s page', () => {
  it('edits in the grid and in the side panel, checks, and shows the changes before it saves them', async () => {
    const { page, cell, field, button, dialog, enter, press, type, sees, save, text } = await openEditor();
    await enter(0, 4, '1000');
    await sees('1 error');
    await expect.poll(() => cell(0, 4).getAttribute('class')).toMatch(/edited.*faulty/);
    await press('Control+z');
    await sees('No problems');

    await cell(0, 1).click();
    await type('<b>Big</b>');
    await press('Tab', 'Tab', 'Alt+ArrowDown');
    await dialog.waitFor();
    await type('ep\n');
    await dialog.waitFor({ state: 'detached' });
    await press('Tab', 'F2', 'Home', '2', 'Tab', 'Space');
    await button('Camp').click();
    await field('icon').fill('blue');
    await page.getByAltText('Preview of blue').waitFor();
    expect(await cell(0, 1).textContent()).toBe('<b>Big</b>');

    await press('Control+s');
    await dialog.getByRole('row', { name: 'item.csv id=1 rarity Common → Epic' }).waitFor();
    await press('Escape');
    expect(text('item.csv')).toBe(GAME['item.csv']);
    await save();
    expect(text('item.csv')).toBe(
      GAME['item.csv'].replace(
        '"Potion";red;Common;1.10;TRUE;Battle',
        '"<b>Big</b>";blue;Epic;21.10;FALSE;Battle|Camp',
      ),
    );
  });

  it('copies, pastes, fills and calculates ranges, each as one step of undo', async () => {
    const { cell, button, dialog, paste, press, type, textsIn, clipboard } = await openEditor(SHOP);
    await cell(2, 0).click();
    await paste('sword\t"Two\r\nlines"\t5\r\naxe\t=1+1\t7\r\n');
    await expect.poll(textsIn(1)).toEqual(['Apple', 'Potion', 'Two ↵ lines', '=1+1']);
    await cell(2, 1).click();
    await press('Shift+ArrowDown', 'Shift+ArrowRight', 'Control+c');
    expect(await clipboard()).toBe('"Two\nlines"\t5\n\'=1+1\t7\n');

    await cell(0, 2).click();
    await press('Control+Space', 'Control+d');
    await expect.poll(textsIn(2)).toEqual(['10', '10', '10', '10']);
    await button('Calculate').click();
    await dialog.waitFor();
    await type('+17%\n');
    await expect.poll(textsIn(2)).toEqual(['12', '12', '12', '12']);
    await dialog.waitFor({ state: 'detached' });
    await press('Control+z', 'Control+z', 'Control+z');
    await expect.poll(textsIn(2)).toEqual(['10', '20', '300']);
    await press('Control+y');
    await expect.poll(textsIn(2)).toEqual(['10', '20', '5', '7']);
  });

  it('names the formulas that an edit would replace, and changes nothing without a yes', async () => {
    const items = Array.from({ length: 10 }, (_, at) => [
      `item${at}`,
      2,
      { t: 'n', v: 4, f: `B${at + 3}*2` },
    ]);
    const sheet = utils.aoa_to_sheet([['id', 'price', 'total'], ['string', 'int', 'int'], ...items]);
    const { page, cell, button, dialog, paste, press, type, textsIn } = await openEditor({
      'item.xlsx': writeBook(utils.book_new(sheet, 'item'), { type: 'buffer' }),
    });
    const question = page.getByRole('dialog', { name: /^Replace \d+ formula/ });
    const totals = async () => (await textsIn(2)()).join('');

    await cell(1, 1).click();
    await paste('5\t6');
    await expect
      .poll(() => question.getByRole('listitem').allTextContents())
      .toEqual(['item item1 · total =B4*2']);
    // Enter cancels, so a user who types on does not agree by accident.
    await press('Control+s', 'Enter');
    await question.waitFor({ state: 'detached' });
    await page.getByText('There is nothing to save.').waitFor();

    await press('ArrowRight', 'Control+Space');
    await button('Calculate').click();
    await dialog.waitFor();
    await type('+1\n');
    await question.getByText('and 2 more').waitFor();
    await press('Escape');
    await dialog.first().waitFor({ state: 'detached' });
    expect(await totals()).toBe('4444444444');

    await type('7');
    await press('Control+Enter');
    await question.getByRole('button', { name: 'Replace' }).click();
    await expect.poll(totals).toBe('7777777777');
    await press('Control+z');
    await expect.poll(() => cell(9, 2).getAttribute('title')).toBe('=B12*2');
  });

  it('keeps typing with its record while rows change on disk, and asks only about a cell that both changed', async () => {
    const { cell, button, dialog, enter, type, textsIn, write, text, save, press } = await openEditor(SHOP);
    await enter(2, 2, '350');
    await cell(1, 1).click();
    await type('Big ');
    const theirs = SHOP['item.csv'].replace('apple,', 'nut,Nut,1\napple,');
    write('item.csv', theirs);
    await expect.poll(textsIn(0)).toEqual(['nut', 'apple', 'potion', 'sword']);
    await type('potion\n');
    await expect.poll(textsIn(1)).toEqual(['Nut', 'Apple', 'Big potion', 'Sword']);

    write('item.csv', theirs.replace('300', '400').replace('Apple', 'Pear'));
    await button('Resolve').click();
    await expect.poll(() => dialog.getByRole('radio').count()).toBe(2);
    await dialog.getByLabel('400').check();
    await dialog.getByRole('button', { name: 'Resolve' }).click();
    await dialog.getByText('Save 1 file').waitFor();
    await press('Escape');
    await save();
    expect(text('item.csv')).toBe(
      theirs.replace('300', '400').replace('Apple', 'Pear').replace('Potion', 'Big potion'),
    );
  });
});
