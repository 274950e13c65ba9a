import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { serveBuiltPage } from '../support/built-page.ts';
import { LAUNCHERS } from './launch.ts';

it.each(Object.keys(LAUNCHERS))(
  'paints markers alike with WebGL and in 2D in %s',
  { timeout: 600_000 },
  async (name) => {
    const site = await serveBuiltPage(join(import.meta.dirname, 'painters'), { isProduction: true });
    onTestFinished(site.close);
    const { page, close } = await LAUNCHERS[name]({ needsWebgl: true });
    onTestFinished(close);
    await page.goto(site.url);
    await expect.poll(() => page.evaluate('typeof comparePainters'), { timeout: 90_000 }).toBe('function');

    const { kinds, brightValues, difference } = await page.evaluate('comparePainters()');
    expect(kinds).toEqual(['2d', 'webgl']);
    expect(brightValues).toBeGreaterThan(10_000);
    expect(difference).toBeLessThan(8);
  },
);
