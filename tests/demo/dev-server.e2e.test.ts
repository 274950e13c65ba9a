import { expect, it } from 'vitest';
import { PATIENTLY, setUpDemo } from './demo-page.ts';
import { serveSource } from './servers.ts';

const { play } = setUpDemo(serveSource);

it('opens every window on the dev server, with a synced clock and no warning from React', async () => {
  const { page, open, window } = await play();
  for (const label of ['Daily', 'Mail', 'Bag', 'Shop']) {
    await open(label);
    await page.keyboard.press('Escape');
    await window(label.toLowerCase()).waitFor({ state: 'hidden' });
  }
  await open('Settings');
  await expect.poll(() => window('settings').textContent(), PATIENTLY).toContain('Server time');
  expect(await page.locator('#game canvas').isVisible()).toBe(true);
});
