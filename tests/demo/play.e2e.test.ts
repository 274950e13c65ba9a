import { describe, expect, it } from 'vitest';
import { readDrawn } from 'visor-hud/testing';
import { PATIENTLY, setUpDemo } from './demo-page.ts';
import { serveBuild } from './servers.ts';

const { play } = setUpDemo(serveBuild);

describe('the world', () => {
  it('walks by the keys, collects coins and queues the reward of a quest', async () => {
    const { page, gold, window, answer } = await play({
      drawsWith: 'webgl',
      save: { quests: { finished: 0, gathered: 5 } },
    });
    expect(await gold()).toBe(120);
    await page.keyboard.down('ArrowLeft');
    await window('reward').waitFor();
    await page.keyboard.up('ArrowLeft');
    expect(await gold()).toBe(120 + 3 * 5 + 80);
    await answer('reward', 'Great!');
    expect(await page.locator('.quest').textContent()).toContain('Gather redcaps0 / 4');
  });

  it('walks to a click on empty HUD, and rolls the gold up as the coins arrive', async () => {
    const { page, groundEast } = await play();
    await page.mouse.click(...groundEast(170));
    await page.locator('[data-hud-reward]').first().waitFor({ state: 'attached' });
    await expect.poll(() => page.locator('.purse').textContent(), PATIENTLY).toBe('130');
  });

  it('burns a slime with the skill, which then has to cool down', async () => {
    const { page, health, groundEast } = await play({
      save: { bag: { shield: 1 }, quests: { finished: 2, gathered: 0 } },
    });
    // No gem is near the camp, so the marker waits at the edge.
    await page.locator('.quest-marker[data-state=clamped]').waitFor();
    await page.mouse.click(...groundEast(300));
    await expect.poll(health, PATIENTLY).toBeLessThan(100);
    const blow = page.waitForFunction(
      `(${String(readDrawn)})().find(({ kind }) => /^(hit|crit)$/.test(kind))?.text`,
    );
    await page.keyboard.press('Space');
    expect(await (await blow).jsonValue()).toMatch(/^(30|60)$/);
    await page.locator('.skill [data-state=cooling]').waitFor();
  });

  it('holds a popup during a chase, and drops it with the scene when the hero falls', async () => {
    const demo = await play({ save: { quests: { finished: 0, gathered: 4 } } });
    // The fourth coin on the way finishes the quest, and lies on the slime's ground.
    await demo.page.mouse.click(...demo.groundEast(400));
    await demo.window('defeat').waitFor();
    expect([await demo.health(), await demo.gold()]).toEqual([0, 120 + 4 * 5 + 80]);

    await demo.answer('defeat', 'Back to camp');
    await expect.poll(demo.health, PATIENTLY).toBe(100);
    expect(await demo.page.getByRole('dialog').count()).toBe(0);
  });

  it('heals with a potion from the bag', async () => {
    const { page, health, open, openCard, toast } = await play({ save: { bag: { potion: 2 } } });
    // He runs past the slime, so it cannot finish him however slow the test is.
    await page.keyboard.down('ArrowRight');
    await expect.poll(health, PATIENTLY).toBeLessThan(100);
    await open('Bag');
    const before = await health();
    await (await openCard('Ember Potion')).getByRole('button', { name: 'Use' }).click();
    await toast('That feels better').waitFor();
    expect(await health()).toBe(Math.min(100, before + 50));
    expect(await page.locator('.bag [data-hud-slot]').first().getAttribute('aria-label')).toBe(
      'Ember Potion',
    );
  });
});
