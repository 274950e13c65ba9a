import { build } from 'vite';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { presets } from 'visor-hud/motion';
import { launchBrowser } from '../../../scripts/browser.ts';

let browser;
let script;

beforeAll(async () => {
  const lib = { entry: 'src/ui/motion/create-effect-player.ts', formats: ['iife'], name: 'visor' };
  const [{ output }] = await build({ configFile: false, logLevel: 'error', build: { write: false, lib } });
  script = `var process = { env: {} }; ${output[0].code}`;
  browser = await launchBrowser();
});
afterAll(() => browser.close());

/** Runs `start` in a page, and counts the different pictures on screen while its main thread is stuck. */
async function picturesWhileBusy(start, argument?) {
  const page = await browser.newPage({ viewport: { width: 300, height: 300 } });
  onTestFinished(() => page.close());
  await page.setContent('<div id="box" style="margin:90px;width:100px;height:100px;background:red"></div>');
  await page.addScriptTag({ content: script });

  const session = await page.context().newCDPSession(page);
  const frames = [];
  session.on('Page.screencastFrame', ({ data, metadata, sessionId }) => {
    frames.push({ data, time: metadata.timestamp * 1000 });
    session.send('Page.screencastFrameAck', { sessionId }).catch(() => {});
  });
  await session.send('Page.startScreencast');
  await page.evaluate(start, argument);
  await page.evaluate(() => new Promise(requestAnimationFrame));
  await page.waitForTimeout(600);
  const end = await page.evaluate(() => {
    const until = Date.now() + 2000;
    while (Date.now() < until);
    return until;
  });
  const late = frames.filter(({ time }) => time > end - 1200 && time < end);
  return new Set(late.map(({ data }) => data)).size;
}

it('sees an animation on the main thread freeze', async () => {
  const start = () => void document.getElementById('box').animate({ width: '200px' }, 20_000);
  expect(await picturesWhileBusy(start)).toBeLessThanOrEqual(1);
});

const duration = 20;

it.each([
  ['a move', { move: { x: [0, 400], y: ['-50%', '50%'] }, duration }],
  ['a fade', { fade: [1, 0], duration }],
  ['a spring', { rotate: 720, spring: true, duration }],
  ['a later step of a sequence', [{ scale: 1.2 }, { duration: 0.7 }, { scale: 3, duration }]],
  ['a loop that another effect has covered', presets.spin, { rotate: [9, 0], duration: 0.1 }],
  ['a loop after an opening on the same property', [{ scale: [0, 1], duration: 0.2 }, presets.pulse]],
])('keeps %s going while the game is busy', async (_, ...effects) => {
  const start = (list) =>
    list.forEach((data) =>
      visor.createEffectPlayer(document.getElementById('box'), data, { onStep() {} }).play(),
    );
  expect(await picturesWhileBusy(start, effects)).toBeGreaterThan(2);
});
