import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { preview } from 'vite';
import { newPage } from '../support/browser.ts';
import { buildOnce } from '../support/build-once.ts';

/** Builds the static Storybook with the root's script, once in a run, and serves it on a free port. */
export async function serveSite() {
  const env = { ...process.env, VITEST: undefined, NODE_ENV: undefined };
  const outDir = await buildOnce('storybook', (folder) =>
    promisify(execFile)('npm', ['run', 'build:storybook', '--', '--quiet', '--output-dir', folder], { env }),
  );
  const address = { port: 0, host: '127.0.0.1' };
  const server = await preview({ configFile: false, logLevel: 'error', build: { outDir }, preview: address });
  return { url: server.resolvedUrls.local[0], close: () => server.close() };
}

/** Opens the frame that shows stories, with these globals, and lists the stories. */
export async function openStories(url, globals) {
  const page = await newPage({ viewport: { width: 1280, height: 720 } });
  await page.goto(`${url}iframe.html?id=widgets-panel--themed&globals=${globals}`);
  await page.locator('.stage').waitFor();
  const stories = await page.evaluate(async () => {
    const all = Object.values(await __STORYBOOK_PREVIEW__.extract());
    const loaded = await Promise.all(all.map(({ id }) => __STORYBOOK_PREVIEW__.loadStory({ storyId: id })));
    return Promise.all(
      loaded.map(async ({ id, title, parameters, argTypes, initialArgs, storyGlobals }) => ({
        id,
        name: title.split('/').at(-1),
        storyGlobals,
        component: parameters.catalogue.component,
        code: await parameters.docs.source.transform('', { parameters, args: initialArgs, initialArgs }),
        unexplained: Object.keys(argTypes).filter((name) => !argTypes[name].description),
        controls: Object.values(argTypes)
          .filter(({ control }) => control && !control.disable)
          .map(({ name, options }) => ({ name, options, value: initialArgs[name] })),
      })),
    );
  });
  return { page, stories };
}

/** Mounts a story with these args over its own, plays it, and gives Storybook's report. */
export const show = (page, storyId, args = {}) =>
  page.evaluate(
    async ([storyId, args]) => {
      const storybook = __STORYBOOK_PREVIEW__;
      const story = await storybook.loadStory({ storyId });
      storybook.storyStore.args.argsByStoryId[storyId] = { ...story.initialArgs, ...args };
      const finished = new Promise((resolve) => storybook.channel.once('storyFinished', resolve));
      const isCurrent = storybook.currentSelection?.storyId === storyId;
      storybook.channel.emit(isCurrent ? 'forceRemount' : 'setCurrentStory', { storyId, viewMode: 'story' });
      const { status, reporters } = await finished;
      const violations = reporters
        .find(({ type }) => type === 'a11y')
        ?.result.violations?.flatMap(({ id, nodes }) =>
          nodes.map((it) => `${id}: ${it.html} ${it.any[0]?.message}`),
        );
      return { status, violations };
    },
    [storyId, args],
  );
