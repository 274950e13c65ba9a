import type { BrowserContextOptions, Page } from 'playwright';
import { expect, onTestFinished } from 'vitest';
import { buildEditorPage } from '../../../scripts/vite.package.config.ts';
import { startEditor } from '../../../tools/editor/server/server.ts';
import { newPage } from '../../support/browser.ts';
import { buildOnce } from '../../support/build-once.ts';
import { GAME, makeFolder, type Files } from './project.ts';

export const buildPage = () => buildOnce('editor-page', buildEditorPage);

export const SHOP = {
  'item.csv': 'id,name,price\nstring,string,int\napple,Apple,10\npotion,Potion,20\nsword,Sword,300\n',
};

/** What a user does on the editor's page. Rows and columns count from 0. */
export function drive(page: Page) {
  const dialog = page.getByRole('dialog');
  const cell = (row: number, column: number) => page.locator(`[data-row="${row}"] .l${column + 1}`);
  const sees = (text: string | RegExp) => page.getByText(text).first().waitFor();
  async function press(...keys: string[]) {
    for (const key of keys) await page.keyboard.press(key);
  }
  /** For `expect.poll`: reads the texts of a column from the top, without the blank row. */
  const textsIn = (column: number) => () =>
    page.locator('.slick-row').evaluateAll(
      (rows: HTMLElement[], selector) =>
        rows
          .filter((row) => row.querySelector('.l0')!.textContent !== '+')
          .sort((one, other) => Number(one.dataset.row) - Number(other.dataset.row))
          .map((row) => row.querySelector(selector)?.textContent),
      `.l${column + 1}`,
    );
  return {
    page,
    dialog,
    cell,
    sees,
    press,
    button: (name: string | RegExp) => page.getByRole('button', { name, exact: true }).last(),
    field: (label: string) => page.getByRole('complementary').getByLabel(label, { exact: true }),
    heading: (name: string) =>
      page.getByRole('complementary').getByRole('heading', { name, exact: true }).waitFor(),
    async type(text: string) {
      for (const part of text.split(/(\t)/)) await (part === '\t' ? press('Tab') : page.keyboard.type(part));
    },
    textsIn,
    async enter(row: number, column: number, text: string) {
      await cell(row, column).click();
      await page.keyboard.type(`${text}\n`);
    },
    async paste(text: string) {
      await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
      await press('Control+v');
    },
    clipboard: () => page.evaluate(() => navigator.clipboard.readText()),
    async save() {
      await press('Control+s');
      await dialog.getByRole('button', { name: 'Save', exact: true }).click();
      await dialog.waitFor({ state: 'detached' });
      await sees('All saved');
    },
  };
}

/** Opens the built page on a new folder. The test fails if the page throws or breaks its CSP. */
export async function openEditor(
  files: Files = GAME,
  { locales = '', ...pageOptions }: BrowserContextOptions & { locales?: string } = {},
) {
  const folder = makeFolder(files);
  const errors: unknown[] = [];
  const options = {
    source: folder.source,
    locales: locales ? folder.path(locales) : undefined,
    page: await buildPage(),
    onError: (error: unknown) => errors.push(error),
  };
  let editor = await startEditor(options);
  const page = await newPage({ permissions: ['clipboard-read', 'clipboard-write'], ...pageOptions });
  page.on('pageerror', (error) => errors.push(error));
  page.on('console', (message) => message.text().includes('Content Security') && errors.push(message.text()));
  onTestFinished(async () => {
    await page.close();
    await editor.close();
    expect(errors).toEqual([]);
  });
  await page.goto(editor.url);
  await page.locator('.cursor').waitFor();
  return {
    ...folder,
    ...drive(page),
    stop: () => editor.close(),
    async restart() {
      editor = await startEditor({ ...options, port: Number(new URL(editor.url).port) });
    },
  };
}
