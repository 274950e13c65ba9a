import { expect, it } from 'vitest';
import { PHONE, setUpDemo } from './demo-page.ts';
import { waitFrames } from './devices.ts';
import { findLayoutFaults, type Insets } from './layout-faults.ts';
import { serveBuild } from './servers.ts';

const { play } = setUpDemo(serveBuild);

const SCREENS: { width: number; height: number; insets: Insets }[] = [
  { width: 844, height: 390, insets: { left: 47, right: 47, bottom: 21 } },
  { width: 390, height: 844, insets: { top: 47, bottom: 34 } },
  { width: 667, height: 375, insets: {} },
  { width: 375, height: 667, insets: {} },
  { width: 1024, height: 768, insets: {} },
];

// The largest size leaves the least room. Arabic has the longest texts, and mirrors the layout.
it.each(['en-US', 'ar'])(
  'fits the main HUD and every window on each screen at the largest interface size, in %s',
  async (locale) => {
    const preferences = JSON.stringify({ state: { uiScale: 1.2 }, version: 0 });
    const { page, window } = await play({
      ...PHONE,
      locale,
      reducedMotion: 'reduce',
      save: { name: 'Maximiliana II', gold: 99 },
      prepare: (tab) =>
        tab.addInitScript((text) => localStorage.setItem('emberglade:preferences', text), preferences),
    });
    const session = await page.context().newCDPSession(page);
    const faults: string[] = [];

    /** `toastButton` is pressed on each screen, since a toast is soon gone. */
    async function check(view: string, toastButton?: string) {
      for (const { insets, ...size } of SCREENS) {
        await session.send('Emulation.setSafeAreaInsetsOverride', { insets });
        await page.setViewportSize(size);
        await expect
          .poll(() => page.locator('[data-hud-root]').boundingBox(), { interval: 20 })
          .toMatchObject({ width: expect.closeTo(size.width, 0), height: expect.closeTo(size.height, 0) });
        if (toastButton) await page.locator(toastButton).last().dispatchEvent('click');
        await waitFrames(page, 2);
        const found = await page.evaluate(findLayoutFaults, insets);
        faults.push(...found.map((fault) => `${view} at ${size.width}x${size.height}: ${fault}`));
      }
    }
    async function visit(id: string, look: () => Promise<void>) {
      await page.locator(`#open-${id}`).click();
      await window(id).getByRole('button').first().waitFor();
      await look();
      await page.keyboard.press('Escape');
      await window(id).waitFor({ state: 'hidden' });
    }

    await check('main HUD');
    await visit('daily', () => check('daily'));
    await visit('settings', async () => {
      for (const tab of await page.getByRole('tab').all()) {
        await tab.click();
        await check('settings');
      }
    });
    await visit('mail', async () => {
      await check('mail');
      await page.locator('.mail [data-hud-window-footer] button').click();
      await window('reward').waitFor();
      await check('reward');
      await page.keyboard.press('Escape');
      await window('reward').waitFor({ state: 'hidden' });
    });
    // Use at full health, and gear that costs too much.
    await visit('bag', async () => {
      await page.locator('.bag [data-hud-slot]').first().click();
      await check('bag', '.item-actions button');
      await page.keyboard.press('Escape');
    });
    await visit('shop', () => check('shop', '.ware:nth-child(6) > [data-hud-button]'));
    expect(faults).toEqual([]);
  },
);
