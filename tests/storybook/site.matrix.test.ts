import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { newPage } from '../support/browser.ts';
import { openStories, serveSite, show } from './site.ts';

const EVERY_STORY = 900_000;
const NO_AXE = 'a11y.manual:!true';

/**
 * axe does not measure the contrast of text over a gradient or under another element, even a transparent one.
 * It also takes a text's outline for its colour, whereas the outline is what the text is read against.
 */
const MEASURABLE = `
  * { --hud-sheen: none !important }
  [data-hud-bar-label] { -webkit-text-stroke-width: 0 !important; background: var(--hud-text-outline, #14110f) }
  [data-hud-toasts]:not(:has([data-hud-toast])) { display: none }`;

let site;
beforeAll(async () => void (site = await serveSite()));
afterAll(() => site.close());

it('says what each component and each of its props is for', async () => {
  const { stories } = await openStories(site.url, NO_AXE);
  const documented = stories.filter((it) => it.component);
  expect(documented.filter((it) => !it.component.description).map((it) => it.name)).toEqual([]);
  expect(documented.flatMap((it) => it.unexplained.map((prop) => `${it.id}: ${prop}`))).toEqual([]);
  // Generic, and inherited from another interface.
  expect(documented.find((it) => it.name === 'VirtualGrid').component.props).toContainEqual(
    expect.objectContaining({ name: 'gap', description: 'HUD pixels between items.', defaultValue: '0' }),
  );
});

it('shows code that compiles and imports only packages', async () => {
  const { stories } = await openStories(site.url, NO_AXE);
  expect(
    stories.filter((it) => it.component && !it.code.includes('export function Example')).map((it) => it.id),
  ).toEqual([]);
  expect(stories.filter(({ code }) => /from '(\.|@?storybook)/.test(code))).toEqual([]);

  // The types of react-three-fiber change JSX for a whole program.
  const usesThree = ({ code }) => code.includes('@react-three/fiber');
  for (const program of [stories.filter(usesThree), stories.filter((it) => !usesThree(it))]) {
    mkdirSync('.cache', { recursive: true });
    const folder = mkdtempSync(resolve('.cache/samples-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const config = { extends: '../../tests/docs/tsconfig.samples.json', include: ['.'] };
    writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify(config));
    for (const { id, code } of program) writeFileSync(join(folder, `${id}.tsx`), code);
    const { status, stdout } = spawnSync('npx tsc --noUnusedLocals', {
      cwd: folder,
      shell: true,
      encoding: 'utf8',
    });
    expect({ status, stdout }).toEqual({ status: 0, stdout: '' });
  }
});

it("updates a page's example and code from its controls", async () => {
  const page = await newPage();
  await page.goto(`${site.url}iframe.html?id=live-values-progressbar--docs&viewMode=docs`);
  await page
    .getByRole('row', { name: /^value/ })
    .getByRole('spinbutton')
    .fill('65');
  await expect.poll(() => page.getByRole('progressbar').getAttribute('aria-valuenow')).toBe('65');
  await expect.poll(() => page.locator('pre.prismjs').innerText()).toContain('value={65}');
});

it.each([
  ['language:ar;direction:ltr;theme:parchment', { lang: 'ar', direction: 'ltr', theme: 'parchment' }],
  ['language:zh-Hans;direction:rtl', { lang: 'zh-Hans', direction: 'rtl', theme: 'default' }],
])('applies %s to every story', { timeout: EVERY_STORY }, async (globals, expected) => {
  const { page, stories } = await openStories(site.url, `${globals};${NO_AXE}`);
  for (const { id, storyGlobals } of stories) {
    const { status } = await show(page, id);
    const seen = await page
      .locator('[data-hud-root]')
      .first()
      .evaluate((root) => ({
        lang: root.closest('[lang]').lang,
        direction: getComputedStyle(root).direction,
        theme: getComputedStyle(root).color === 'rgb(46, 29, 16)' ? 'parchment' : 'default',
      }));
    expect.soft({ id, status, ...seen }).toEqual({ id, status: 'success', ...expected, ...storyGlobals });
  }
});

it.each(['default', 'parchment'])('passes axe in the %s theme', { timeout: EVERY_STORY }, async (theme) => {
  const { page, stories } = await openStories(site.url, `theme:${theme}`);
  await page.addStyleTag({ content: MEASURABLE });
  for (const { id } of stories) {
    expect.soft({ id, ...(await show(page, id)) }).toEqual({ id, status: 'success', violations: [] });
  }

  // Proves that the contrast was measured.
  await page.addStyleTag({
    content: '[data-hud-panel] { color: #777 !important; background-color: #888 !important }',
  });
  expect((await show(page, 'widgets-panel--themed')).violations).toEqual([
    expect.stringMatching(/^color-contrast/),
  ]);
});
