import { createRequire } from 'node:module';
import { read, utils, write } from '@e965/xlsx';
import { beforeAll, describe, expect, it } from 'vitest';
import { buildPage, openEditor, SHOP } from './page.ts';
import { GAME, schema } from './project.ts';

beforeAll(buildPage);

describe('a spreadsheet’s habits', () => {
  it('types a block with Tab and Enter, and goes on into new records', async () => {
    const { cell, type, save, text } = await openEditor(SHOP);
    await cell(2, 1).click();
    await type('Blade\t1\n');
    await cell(3, 0).click();
    await type('axe\tAxe\t2\nbow\tBow\t3\n');
    await save();
    expect(text('item.csv')).toBe(
      `${SHOP['item.csv'].replace('Sword,300', 'Blade,1')}axe,Axe,2\nbow,Bow,3\n`,
    );
  });

  it('cancels, amends, breaks lines, clears, cuts and fills a selection', async () => {
    const { page, cell, type, press, textsIn, clipboard } = await openEditor(SHOP);
    await cell(0, 1).click();
    await type('no');
    await press('Escape', 'F2', 'ArrowLeft', 'X', 'Enter', 'a', 'Alt+Enter', 'b', 'Enter', 'Delete');
    await expect.poll(textsIn(1)).toEqual(['ApplXe', 'a ↵ b', '']);
    await cell(0, 1).dblclick();
    await press('s', 'Enter', 'Control+x', 'ArrowDown', 'Control+v');
    await expect.poll(textsIn(1)).toEqual(['ApplXes', '', 'a ↵ b']);
    await page.getByRole('columnheader').getByText('price').click();
    await press('7', 'Control+Enter');
    await expect.poll(textsIn(2)).toEqual(['7', '7', '7']);
    await press('Control+a', 'Control+c');
    expect(await clipboard()).toBe('apple\tApplXes\t7\npotion\t\t7\nsword\t"a\nb"\t7\n');
    await press('Escape', 'Tab');
    expect(await page.evaluate(() => document.activeElement!.closest('.grid-frame'))).toBeNull();
  });

  it('starts an input method in a cell, and leaves Enter to it', async () => {
    const { page, cell, press, textsIn } = await openEditor(SHOP);
    const devtools = await page.context().newCDPSession(page);
    await cell(1, 1).click();
    await devtools.send('Input.imeSetComposition', { text: 'yao', selectionStart: 3, selectionEnd: 3 });
    const [input, under] = [
      await page.locator('.cell-input.open').boundingBox(),
      await cell(1, 1).boundingBox(),
    ];
    expect(Math.hypot(input!.x - under!.x, input!.y - under!.y)).toBeLessThan(3);
    await devtools.send('Input.dispatchKeyEvent', {
      type: 'rawKeyDown',
      key: 'Enter',
      windowsVirtualKeyCode: 229,
    });
    await devtools.send('Input.insertText', { text: '药水' });
    await press('Enter');
    await expect.poll(textsIn(1)).toEqual(['Apple', '药水', 'Sword']);
  });

  it('selects by dragging, continues a series with the fill handle, and repeats a paste', async () => {
    const { page, cell, sees, textsIn, paste } = await openEditor(SHOP);
    async function drag(from, to) {
      await from.hover();
      await page.mouse.down();
      await to.hover();
      await page.mouse.up();
    }
    await drag(cell(0, 0), cell(1, 2));
    await sees('2 rows × 3 columns · sum 30 · mean 15');
    await drag(cell(0, 2), cell(1, 2));
    await drag(page.locator('.slick-drag-replace-handle'), cell(2, 2));
    await expect.poll(textsIn(2)).toEqual(['10', '20', '30']);
    await paste('4\n');
    await expect.poll(textsIn(2)).toEqual(['4', '4', '4']);
    await paste('1\t2');
    await sees('Nothing was pasted');
  });

  it('finds and replaces', async () => {
    const { page, button, press, type, sees, textsIn } = await openEditor(SHOP);
    await press('Control+f');
    await type('pOt\n');
    await sees('potion · id');
    await press('Enter');
    await sees('potion · name');
    await press('Control+h');
    await page.getByLabel('Replace with').fill('Lot');
    await button('Replace').click();
    await expect.poll(textsIn(1)).toEqual(['Apple', 'Lotion', 'Sword']);
    await page.getByLabel('Find', { exact: true }).fill('o');
    await button('Replace all').click();
    await expect.poll(textsIn(1)).toEqual(['Apple', 'LLottiLotn', 'SwLotrd']);
    await button(/^Undo/).click();
    await expect.poll(textsIn(1)).toEqual(['Apple', 'Lotion', 'Sword']);
    // The focus is on the button, which has no use for these keys.
    await press('Control+End', '8', 'Enter');
    await expect.poll(textsIn(2)).toEqual(['10', '20', '8']);
  });
});

describe('the grid', () => {
  it('sorts and filters, leaves an edited row in its place, and keeps the place over a reload and Back', async () => {
    const { page, cell, button, enter, type, sees, textsIn } = await openEditor({
      ...SHOP,
      'other.csv': 'id\nint\n1\n',
    });
    await button('Sort by price').click();
    await page.locator('.ascending').click();
    await expect.poll(textsIn(0)).toEqual(['sword', 'potion', 'apple']);
    await button('Filter by price').click();
    await type('15\n');
    await expect.poll(textsIn(0)).toEqual(['sword', 'potion']);
    await enter(0, 2, '16');
    await sees('1 unsaved file');
    await expect.poll(textsIn(2)).toEqual(['16', '20']);
    await expect.poll(() => page.url()).toContain('record=potion');
    await page.reload();
    await expect.poll(textsIn(0)).toEqual(['potion', 'sword']);
    await sees('potion · price');
    await cell(1, 1).click();
    await button(/^other/).click();
    await expect.poll(textsIn(0)).toEqual(['1']);
    await page.goBack();
    await sees('sword · name');
    expect(await page.getByRole('searchbox').inputValue()).toBe('price>15');
    await page.getByRole('searchbox').fill('cost>1');
    await page.locator('.complaint', { hasText: 'cost' }).waitFor();
  });

  it('charts a column, and goes to an outlier', async () => {
    const { page, cell, button, sees } = await openEditor(SHOP);
    await cell(0, 2).click();
    await button('Chart').click();
    await sees('median 20');
    const chart = page.getByRole('img', { name: 'Chart of price' });
    await chart.click({ position: { x: (await chart.boundingBox())!.width - 4, y: 4 } });
    await sees('sword · price');
    expect(await page.locator('figcaption').textContent()).toContain('sword: 300');
  });

  it('renames pasted keys with their references', async () => {
    const { cell, paste, sees, save, text } = await openEditor();
    await cell(0, 0).click();
    await paste('11\n12\n');
    await sees('Also changed the references in 1 record.');
    await save();
    expect(text('shop/offer.csv')).toContain('10,11');
  });

  it('renames a key with its references, and shows its uses before a delete', async () => {
    const { page, cell, button, dialog, enter, field, press, sees, textsIn, save, text } = await openEditor();
    await enter(0, 0, '7');
    await cell(0, 0).click();
    await expect.poll(() => field('id').inputValue()).toBe('7');
    await field('id').fill('70');
    await press('Enter');
    await save();
    expect(text('shop/offer.csv')).toContain('10,70');
    await button('Delete').click();
    await dialog.getByText('Used by 1 record').waitFor();
    await press('Enter');
    await expect.poll(textsIn(1)).toEqual(['Elixir']);
    await sees('2 · id');
    await page.getByText('1 error, 0 warnings').click();
    await button('shop/offer.csv B3').click();
    await sees('10 · item');
  });

  it('creates and duplicates records under keys that it suggests', async () => {
    const { button, dialog, press, sees, textsIn } = await openEditor();
    await button('Duplicate').click();
    await button('Create').click();
    await expect.poll(textsIn(0)).toEqual(['1', '3', '2']);
    await button('New').click();
    await dialog.getByLabel('id').fill('2');
    await press('Enter');
    await dialog.getByRole('alert').waitFor();
    await dialog.getByLabel('id').fill('40');
    await press('Enter');
    await sees('40 · id');
    await expect.poll(textsIn(1)).toEqual(['Potion', 'Potion', 'Elixir', '']);
  });

  it('has pickers for a key that is a reference, a list of references, a set and numeric flags', async () => {
    const { page, cell, button, dialog, press, type, save, text } = await openEditor({
      ...schema(
        '<enum name="Use" flags="1"><var name="Battle" value="1"/><var name="Camp" value="2"/></enum>',
      ),
      'box.csv':
        'id,holds,size,use\nstring#ref=item,"(list#sep=|),string#ref=item","string#set=s,m",Use\napple,apple,s,1\n',
      ...SHOP,
    });
    const option = (name: string) => dialog.getByRole('option', { name }).click();
    await cell(0, 1).dblclick();
    await option('sword');
    await button('Done').click();
    await cell(0, 2).dblclick();
    await option('m');
    await cell(0, 3).dblclick();
    await option('Camp');
    await press('Control+Enter');
    await button('New').click();
    await dialog.getByRole('button', { name: 'Choose id' }).click();
    await type('swo\n');
    await page.getByRole('listbox').waitFor({ state: 'detached' });
    await button('Create').click();
    await dialog.waitFor({ state: 'detached' });
    await save();
    expect(text('box.csv')).toMatch(/\napple,apple\|sword,m,Battle\|Camp\nsword,/);
  });

  it('calculates when an operator is typed over several numbers', async () => {
    const { cell, type, enter, dialog, textsIn } = await openEditor(SHOP);
    await cell(0, 2).click();
    await cell(1, 2).click({ modifiers: ['Shift'] });
    await type('*1.1\n');
    await dialog.waitFor({ state: 'detached' });
    await enter(2, 2, '-5');
    await expect.poll(textsIn(2)).toEqual(['11', '22', '-5']);
  });

  it('offers to keep two new records with one key, so that the key can be mended', async () => {
    const { enter, write: writeFile, button, dialog, textsIn, save, text } = await openEditor(SHOP);
    await enter(3, 0, 'gem');
    await expect.poll(textsIn(0)).toContain('gem');
    writeFile('item.csv', `${SHOP['item.csv']}gem,Opal,7\n`);
    await button('Resolve').click();
    await dialog.getByLabel('Keep both records').check();
    await dialog.getByRole('button', { name: 'Resolve' }).click();
    await dialog.getByRole('button', { name: 'Save', exact: true }).waitFor();
    await button('Cancel').click();
    await expect.poll(textsIn(0)).toHaveLength(5);
    await enter(4, 0, 'ruby');
    await save();
    expect(text('item.csv')).toBe(`${SHOP['item.csv']}gem,Opal,7\nruby,,0\n`);
  });

  it('shows the rows where a drag of the scroll bar ends, and types into a row that is loading', async () => {
    const lines = Array.from({ length: 5000 }, (_, at) => `${at},Item ${at}\n`);
    const { page, cell, press, type } = await openEditor({
      'item.csv': `id,name\nint,string\n${lines.join('')}`,
    });
    await page.locator('.slick-viewport').evaluate(async (viewport) => {
      for (let row = 500; row <= 3000; row += 500) {
        viewport.scrollTop = row * 30;
        await new Promise(requestAnimationFrame);
      }
    });
    await expect.poll(() => cell(3002, 1).textContent()).toBe('Item 3002');

    await cell(3002, 1).click();
    let release!: () => void;
    const isReleased = new Promise<void>((resolve) => (release = resolve));
    await page.route('**/rows', (route) => isReleased.then(() => route.continue()));
    await press('Control+ArrowDown');
    await type('Last');
    expect([await cell(4999, 1).textContent(), await cell(4998, 1).count()]).toEqual(['', 0]);
    release();
    await press('Enter');
    await expect.poll(() => cell(4999, 1).textContent()).toBe('Last');
    expect(await cell(4998, 1).textContent()).toBe('Item 4998');
  });

  it('marks a formula, and asks before it replaces one', async () => {
    const rows = [
      ['id', 'price', 'total'],
      ['int', 'int', 'int'],
      [1, 2, { t: 'n', v: 4, f: 'B3*2' }],
    ];
    const book = write(utils.book_new(utils.aoa_to_sheet(rows), 'item'), { type: 'buffer' });
    const { cell, button, enter, textsIn, save, bytes } = await openEditor({ 'item.xlsx': book });
    const total = () => read(bytes('item.xlsx')).Sheets.item.C3;
    expect(await cell(0, 2).getAttribute('title')).toBe('=B3*2');
    await enter(0, 2, '9');
    await button('Cancel the edit').click();
    await expect.poll(textsIn(2)).toEqual(['4']);
    await enter(0, 1, '3');
    await save();
    expect(total()).toMatchObject({ f: 'B3*2', v: 6 });
    await enter(0, 2, '9');
    await button('Replace').click();
    await save();
    expect([total().f, total().v]).toEqual([undefined, 9]);
  });

  it('lists a locale sheet’s missing texts and placeholder faults by language', async () => {
    const texts = 'key,en,de\nhello,Hi {{name}},Hallo {{nam}}\nbye,Bye,\n';
    const { button, enter, textsIn, save, text } = await openEditor(
      { ...SHOP, '../texts/ui.csv': texts },
      { locales: '../texts' },
    );
    await button(/^ui/).click();
    await button('de: 1 placeholder fault').click();
    await expect.poll(textsIn(0)).toEqual(['hello']);
    await button('de: 1 missing').click();
    await expect.poll(textsIn(0)).toEqual(['bye']);
    await enter(0, 2, 'Tschüss');
    await button('de: 0 missing').click();
    await expect.poll(textsIn(0)).toEqual(['hello', 'bye']);
    await save();
    expect(text('../texts/ui.csv')).toBe(texts.replace('Bye,', 'Bye,Tschüss'));
  });

  it('scrolls, copies and edits 100,000 records with only a screenful in the page', async () => {
    const lines = Array.from({ length: 100_000 }, (_, at) => `${at + 1},Item ${at + 1}\n`);
    const csv = `id,name\nint,string\n${lines.join('')}`;
    const { page, press, type, sees, save, text, clipboard } = await openEditor({ 'item.csv': csv });
    await press('Control+a', 'Control+c');
    await sees('Copied 100,000 rows.');
    expect((await clipboard()) === lines.join('').replaceAll(',', '\t')).toBe(true);
    await press('Control+End');
    await type('Last\n');
    await sees('Item 99999');
    expect(await page.locator('.slick-row').count()).toBeLessThan(80);
    await save();
    expect(text('item.csv') === csv.replace('Item 100000', 'Last')).toBe(true);
  });

  it('passes the accessibility checks in both themes, and remembers the choice', async () => {
    const { page, cell, enter, button, sees } = await openEditor(GAME, {
      colorScheme: 'dark',
      bypassCSP: true,
    });
    await enter(0, 4, 'x');
    await sees('1 error');
    await cell(0, 4).click();
    await page.addScriptTag({ path: createRequire(import.meta.url).resolve('axe-core') });
    const audit = () =>
      page.evaluate(
        'axe.run().then(({ violations }) => violations.flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => id + html + failureSummary)))',
      );
    const scheme = () => page.evaluate(() => getComputedStyle(document.body).colorScheme);
    expect([await scheme(), await audit()]).toEqual(['dark', []]);
    await button('Use the light theme').click();
    expect([await scheme(), await audit()]).toEqual(['light', []]);
    await page.reload();
    await button('Use the dark theme').waitFor();
  });
});
