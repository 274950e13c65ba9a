import { describe, expect, it } from 'vitest';
import { controlsOf, PATIENTLY, PHONE, setUpDemo } from './demo-page.ts';
import { centreOf, plugInGamepad, useFingers, waitFrames } from './devices.ts';
import { serveBuild } from './servers.ts';

const { play, server } = setUpDemo(serveBuild);

/** How far from the left the name of the fox's stall is drawn. It moves as the camera does. */
const stallOf =
  ({ drawn }: ReturnType<typeof controlsOf>) =>
  async () =>
    (await drawn('text')).find(({ text }) => text === 'Fox & Flask')?.x;

describe('input', () => {
  it('keeps chat from the hero and the hotkeys, and shows it over his head', async () => {
    const demo = await play();
    const { page } = demo;
    const stall = stallOf(demo);
    await expect.poll(stall, PATIENTLY).toBeDefined();
    const before = await stall();
    await page.keyboard.press('Enter');
    await page.keyboard.down('d');
    await waitFrames(page, 5);
    await page.keyboard.up('d');
    await page.keyboard.type('ig <b>m');
    await page.keyboard.press('Enter');
    expect(await page.locator('.speech').textContent()).toBe('dig <b>m');
    expect(await page.getByRole('log').textContent()).toContain('Robin: dig <b>m');
    expect(await stall()).toBeCloseTo(before, 0);
    expect(await page.getByRole('dialog').count()).toBe(0);

    await page.keyboard.down('d');
    await waitFrames(page, 15);
    await page.keyboard.up('d');
    await expect.poll(stall, PATIENTLY).toBeLessThan(before - 20);
  });

  it('keeps the newest chat line in view, and draws only the tags that players may use', async () => {
    const { page } = await play();
    for (const line of ['one', 'two', 'three', '[i]four[/i] [size=90]five[/size]']) {
      await page.getByPlaceholder('Say something').fill(line);
      await page.keyboard.press('Enter');
    }
    const newest = page.locator('.chat [data-from=hero]').last();
    expect(await newest.textContent()).toBe('Robin: four [size=90]five[/size]');
    expect(await newest.locator('i').textContent()).toBe('four');
    const distanceFromEnd = () =>
      page.locator('.chat-lines').evaluate((list) => list.scrollHeight - list.clientHeight - list.scrollTop);
    await expect.poll(distanceFromEnd, PATIENTLY).toBeLessThan(1);
  });

  it('shows the slimes on the minimap, and walks to a press on it', async () => {
    const { page, gold, drawn } = await play();
    const slimes = async () => (await drawn('blip')).filter(({ color }) => color === 'rgb(184, 115, 255)');
    await expect.poll(slimes, PATIENTLY).toHaveLength(5);
    const { x, y, width, height } = (await page.locator('.world-map').boundingBox())!;
    // The map is 2,000 / 1.3 units wide, and two coins lie within 170 units to the east.
    await page.mouse.click(x + width * (0.5 + (170 * 1.3) / 2000), y + height / 2);
    await expect.poll(gold, PATIENTLY).toBe(130);
  });

  it("rebinds a hotkey, scales the HUD, and closes a window by the browser's Back", async () => {
    const { page, window, drawn } = await play();
    const menuWidth = async () => (await page.locator('.menu').boundingBox())!.width;
    const before = await menuWidth();
    await page.keyboard.press('o');
    await page.getByRole('tab', { name: 'Display' }).click();
    await page.getByRole('radio', { name: '120%' }).click();
    await expect.poll(menuWidth, PATIENTLY).toBeCloseTo(before * 1.2, 0);
    await page.getByLabel('Show names').click();
    await expect.poll(() => drawn('text'), PATIENTLY).toEqual([]);

    await page.getByRole('tab', { name: 'Controls' }).click();
    await window('settings').getByRole('button', { name: 'Bag B' }).click();
    await page.keyboard.press('m');
    expect(await page.locator('.menu kbd').allTextContents()).toEqual(['G', 'B', 'M', 'F', 'O']);
    await page.goBack();
    await window('settings').waitFor({ state: 'hidden' });

    await page.keyboard.press('m');
    await window('bag').waitFor();
    await page.keyboard.press('m');
    await window('bag').waitFor({ state: 'hidden' });
  });

  it('walks to a tap, and by the joystick while another finger casts the skill', async () => {
    const { page, gold, groundEast } = await play({ ...PHONE, drawsWith: 'webgl' });
    await page.touchscreen.tap(...groundEast(110));
    await expect.poll(gold, PATIENTLY).toBe(125);

    const touch = await useFingers(page);
    const thumb = { id: 0, ...(await centreOf(page.locator('.walk-stick'))) };
    const finger = { id: 1, ...(await centreOf(page.locator('.skill'))) };
    await touch('touchStart', { ...thumb, x: thumb.x + 50 });
    await touch('touchMove', thumb);
    await touch('touchStart', thumb, finger);
    await touch('touchEnd', finger);
    await page.locator('.skill [data-state=cooling]').waitFor();
    // The next coins lie far to the west.
    await expect.poll(gold, PATIENTLY).toBeGreaterThan(130);
  });

  it('walks, reaches the menu and buys with a gamepad alone', async () => {
    const { page, gold, window } = await play();
    const pad = await plugInGamepad(page);
    await pad.press('Select');
    expect(await page.locator('[data-hud-focus-ring]').getAttribute('id')).toBe('open-bag');
    expect(await page.locator('#open-shop kbd').textContent()).toBe('RB');
    await pad.press('B', 'RB');
    await window('shop').locator('[data-hud-focus-ring]').waitFor();
    await pad.press('Down', 'A');
    await window('hud-confirm').locator('[data-hud-focus-ring]').waitFor();
    await pad.press('A');
    await expect.poll(gold, PATIENTLY).toBe(100);
    await page.locator('[data-hud-shield]').waitFor({ state: 'detached' });
    await pad.press('B');
    await window('shop').waitFor({ state: 'hidden' });

    // The skill takes Y from the bag, which gets X in exchange.
    await pad.press('Start');
    await window('settings').locator('[data-hud-focus-ring]').waitFor();
    await pad.press('Right', 'Right', 'Down', 'A', 'Y', 'B');
    await window('settings').waitFor({ state: 'hidden' });
    expect(await page.locator('.actions kbd').allTextContents()).toEqual([
      'Y',
      'LT',
      'LB',
      'X',
      'RB',
      'Menu',
    ]);

    await pad.tilt(-1);
    await expect.poll(gold, PATIENTLY).toBeGreaterThan(100);
  });
});

describe('the menu', () => {
  it('leads to the bag on request, where an item has a tooltip and can be dragged', async () => {
    const { page, window } = await play({ drawsWith: 'canvas' });
    const press = (name: string) => page.getByRole('button', { name, exact: true }).click();
    for (const name of ['How to play', 'Next']) await press(name);
    await page.getByText('Try it now').waitFor();
    await page.keyboard.press('Space');
    await page.locator('.skill [data-state=cooling]').waitFor();
    await page.getByText('Open it').waitFor();
    await page.keyboard.press('b');
    // An item's card opens over the last step, and takes Escape first.
    await page.getByRole('button', { name: 'Done' }).waitFor();
    await window('bag').locator('[data-hud-slot]').first().click();
    await page.locator('.item-card').getByRole('spinbutton').click();
    await page.keyboard.press('Escape');
    await page.locator('.item-card').waitFor({ state: 'detached' });
    await press('Done');
    await page.mouse.move(0, 0);

    // The preview's sky, a little lit by its glow, is what the game draws in the hole.
    const hole = (await page.locator('[data-hud-viewport]').boundingBox())!;
    const sky = await page.locator('#game canvas').evaluate((canvas: HTMLCanvasElement, { x, y }) => {
      const zoom = canvas.width / innerWidth;
      return [...canvas.getContext('2d')!.getImageData((x + 3) * zoom, (y + 3) * zoom, 1, 1).data];
    }, hole);
    expect(sky).toEqual([0x4f, 0xb7, 0xb5, 255].map((channel) => expect.closeTo(channel, -1.5)));

    const slots = window('bag').locator('[data-hud-slot]');
    await slots.first().hover();
    expect(await page.getByRole('tooltip').textContent()).toContain('Restores 20 health.');
    const target = await centreOf(slots.nth(5));
    await page.mouse.down();
    await page.mouse.move(target.x, target.y, { steps: 3 });
    await page.mouse.up();
    await expect.poll(() => slots.nth(5).getAttribute('aria-label'), PATIENTLY).toBe('Sun Apple ×2');
    expect(await slots.first().getAttribute('aria-label')).toBe('Empty place');
    expect(await slots.count()).toBeLessThan(60);
  });

  it('counts mail down as it is claimed, and clears the badge', async () => {
    const { badge, open, button, answer, gold } = await play();
    await expect.poll(() => badge('mail').textContent(), PATIENTLY).toBe('3');
    await open('Mail');
    await button('mail', 'Claim').first().click();
    await answer('reward', 'Great!');
    expect([await badge('mail').textContent(), await gold()]).toEqual(['2', 320]);

    await button('mail', 'Claim all').click();
    await answer('reward', 'Great!');
    expect([await badge('mail').isVisible(), await gold()]).toEqual([false, 320]);
  });

  it('sells only after a confirm, and lights the bag for what is new', async () => {
    const { page, badge, open, button, answer, gold, toast } = await play();
    await open('Bag');
    await answer('bag', 'Close');
    await expect.poll(() => badge('bag').isVisible(), PATIENTLY).toBe(false);

    await open('Shop');
    await expect.poll(() => page.locator('.menu').isVisible(), PATIENTLY).toBe(false);
    await button('shop', 'Buy Ember Potion for 50 gold').click();
    await answer('hud-confirm', 'Cancel');
    await button('shop', 'Buy Sun Apple for 20 gold').click();
    await answer('hud-confirm', 'Buy');
    await expect.poll(gold, PATIENTLY).toBe(100);
    await button('shop', 'Buy Moon Elixir for 110 gold').click();
    await toast('Not enough gold').waitFor();

    await answer('shop', 'Back');
    await expect.poll(() => badge('bag').isVisible(), PATIENTLY).toBe(true);
    expect([await badge('shop').isVisible(), await gold()]).toEqual([false, 100]);
  });

  it("gives one gift a day by the server's clock, and offers the next on return", async () => {
    let ahead = Date.parse('2031-03-01T02:00:00Z') - Date.now();
    const { page, badge, open, button, answer, window, gold } = await play({
      prepare: (tab) =>
        tab.route('**/api/time*', (route) => route.fulfill({ json: { now: Date.now() + ahead } })),
    });
    await badge('daily').waitFor();
    await open('Daily');
    await button('daily', 'Claim').click();
    await answer('reward', 'Great!');
    expect([await badge('daily').isVisible(), await gold()]).toEqual([false, 220]);
    expect(await button('daily', 'Claimed').isDisabled()).toBe(true);

    // The game day ends at 05:00.
    const countdown = () => window('daily').getByRole('timer').textContent();
    const first = await countdown();
    expect(first).toMatch(/^0?2:5\d:\d\d$/);
    await expect.poll(countdown, PATIENTLY).not.toBe(first);

    ahead += 4 * 3_600_000;
    await page.reload();
    await button('daily', 'Claim').waitFor();
    expect(await window('daily').locator('[data-state=ready]').textContent()).toContain('Day 2');
  });

  it('switches texts, table fields, the sign and the direction at once, and keeps the choice', async () => {
    const signs: string[] = [];
    const { page, open, window } = await play({
      locale: 'zh-HK',
      prepare: async (tab) =>
        tab.on('request', (request) => signs.push(...(request.url().match(/sign\/.*/) ?? []))),
    });
    expect(await page.locator('.quest').textContent()).toContain('撿拾金幣');
    await open('設定', 'settings');
    await page.getByLabel('語言').selectOption('العربية');
    await expect
      .poll(() => window('settings').getByRole('heading').textContent(), PATIENTLY)
      .toBe('الإعدادات');
    expect(await page.locator('.quest').textContent()).toContain('التقط العملات');
    expect(await page.locator('html').getAttribute('dir')).toBe('rtl');
    expect((await centreOf(page.locator('.vitals'))).x).toBeGreaterThan(page.viewportSize()!.width / 2);

    await page.reload();
    await open('المتجر', 'shop');
    expect(await window('shop').textContent()).toContain('تفاحة الشمس');
    await page.locator('[data-hud-image=sign][data-state=done]').waitFor();
    expect(signs).toEqual(['sign/ar.svg']);
  });

  it('asks before it drops an unsaved name', async () => {
    const { page, open, answer, window } = await play();
    await open('Settings');
    await page.getByLabel('Hero name').click();
    await page.keyboard.press('End');
    await page.keyboard.type(' <b>wasd');
    await page.keyboard.press('Escape');
    await answer('hud-confirm', 'Cancel');
    await answer('settings', 'Save');
    expect(await page.locator('.vitals-bars > b').textContent()).toBe('Robin <b>wasd');

    await open('Settings');
    await page.getByLabel('Hero name').fill('Nobody');
    await page.keyboard.press('Escape');
    await answer('hud-confirm', 'Discard');
    await window('settings').waitFor({ state: 'hidden' });
    expect(await page.locator('.vitals-bars > b').textContent()).toBe('Robin <b>wasd');
  });

  it('starts a new game at the camp, with full health, its badges back and the tutorial on offer', async () => {
    const demo = await play({ save: { gold: 5, claimedMails: ['welcome'] } });
    const { page, open, button, answer, badge, gold, health } = demo;
    const stall = stallOf(demo);
    await expect.poll(stall, PATIENTLY).toBeDefined();
    const stallFromCamp = await stall();
    await open('Shop');
    await answer('shop', 'Back');
    await page.keyboard.down('ArrowRight');
    await expect.poll(health, PATIENTLY).toBeLessThan(100);
    await open('Settings');
    await page.keyboard.up('ArrowRight');
    await button('settings', 'New game').click();
    await answer('hud-confirm', 'Start over');
    await answer('welcome', 'Not now');
    await badge('shop').waitFor();
    expect([await badge('mail').textContent(), await gold(), await health()]).toEqual(['3', 120, 100]);
    await expect.poll(stall, PATIENTLY).toBeCloseTo(stallFromCamp, 0);
    await expect.poll(() => page.locator('.purse').textContent(), PATIENTLY).toBe('120');
  });

  it("sells from an item's card, keeps the places in the bag, and spends nothing else on a second press", async () => {
    const { page, open, openCard, window, gold } = await play({
      save: { bag: { apple: 3, potion: 1, gem: 1 } },
    });
    const slots = window('bag').locator('[data-hud-slot]');
    const firstPlaces = () => slots.evaluateAll((all) => all.slice(0, 3).map((slot) => slot.ariaLabel));
    await open('Bag');

    const card = await openCard('Sun Apple');
    await card.getByRole('spinbutton').press('End');
    await card.getByRole('button', { name: 'Sell 24' }).dblclick();
    await card.waitFor({ state: 'detached' });

    await openCard('Ember Potion');
    await card.getByRole('button', { name: 'Sell 20' }).focus();
    for (let presses = 0; presses < 2; presses++) await page.keyboard.press('Enter');
    expect(await gold()).toBe(120 + 24 + 20);
    expect(await firstPlaces()).toEqual(['Empty place', 'Empty place', 'Sky Gem']);
    expect(await card.count()).toBe(0);
    expect(await slots.nth(1).evaluate((slot) => slot === document.activeElement)).toBe(true);
  });
});

describe('the tutorial', () => {
  it('is offered once to a new player, pauses the world, resumes after a reload, and tells a finger to hold', async () => {
    const { page, answer, button, drawn } = await play({
      ...PHONE,
      viewport: { width: 844, height: 390 },
      save: null,
    });
    const tap = (name: string) => page.getByRole('button', { name, exact: true }).tap();
    async function isSlimeMoving() {
      const slime = async () => (await drawn('text')).find(({ text }) => text === 'Slime')?.x;
      await expect.poll(slime, PATIENTLY).toBeDefined();
      await waitFrames(page);
      const before = await slime();
      await waitFrames(page, 10);
      return (await slime()) !== before;
    }

    await button('welcome', 'Show me').tap();
    await tap('Next');
    expect(await isSlimeMoving()).toBe(false);
    await page.reload();
    await page.getByText('Try it now').waitFor();
    await page.locator('.skill').tap();
    await page.locator('#open-bag').tap();
    await page.getByText('hold it until it lifts').waitFor();
    await tap('Done');
    await answer('bag', 'Close');
    expect(await isSlimeMoving()).toBe(true);

    await page.reload();
    expect(await isSlimeMoving()).toBe(true);
    expect(await page.getByRole('dialog').count()).toBe(0);
  });
});

describe('hosting', () => {
  it('shares one save between two tabs', async () => {
    const { page, open, button, answer, gold } = await play();
    const tab = await page.context().newPage();
    await tab.goto(server().url);
    const other = controlsOf(tab);
    await other.open('Bag');

    await open('Mail');
    await button('mail', 'Claim').first().click();
    await answer('reward', 'Great!');
    await expect.poll(other.gold, PATIENTLY).toBe(320);
    await (await other.openCard('Sun Apple')).getByRole('button', { name: 'Sell 8' }).click();
    await expect.poll(gold, PATIENTLY).toBe(328);
  });

  it('starts while the time endpoint hangs, and gives the gift once that answers', async () => {
    let respond!: () => void;
    const isUp = new Promise<void>((resolve) => (respond = resolve));
    const { open, button, window, errors } = await play({
      prepare: (tab) => tab.route('**/api/time*', (route) => isUp.then(() => route.continue())),
    });
    await open('Daily');
    expect(await window('daily').textContent()).toContain('Waiting for the server');
    expect(await button('daily', 'Claim').isDisabled()).toBe(true);
    respond();
    await button('daily', 'Claim').click();
    await window('reward').waitFor();
    // On a slow machine the first request has timed out by then.
    expect(errors.splice(0).filter((error) => !error.includes('did not answer'))).toEqual([]);
  });

  it('says so when a window or a table does not load, and recovers by a reload', async () => {
    const { page, open, toast, errors } = await play();
    await page.route('**/assets/{mail,items.json}-*.js', (route) => route.abort());
    await page.locator('#open-mail').click();
    await toast('That window could not be opened').getByRole('button', { name: 'Reload' }).click();
    await page.locator('#load-failure').waitFor();

    await page.unrouteAll();
    await page.locator('#load-failure').click();
    await open('Mail');
    expect(errors.splice(0).filter((error) => !/mail-|items/.test(error))).toEqual([]);
  });

  it('syncs its clock with the preview server', async () => {
    const { open, window } = await play();
    await open('Settings');
    await expect.poll(() => window('settings').textContent(), PATIENTLY).toContain('Server time');
  });

  it("plays by the device's clock from a subfolder of a static host", async () => {
    const { open, button, answer, window, gold, errors } = await play({ url: server().staticUrl });
    await open('Daily');
    await button('daily', 'Claim').click();
    await answer('reward', 'Great!');
    expect(await gold()).toBe(220);
    await answer('daily', 'Close');
    await open('Settings');
    expect(await window('settings').textContent()).toContain('Device time');
    // The browser logs the one look for the endpoint.
    expect(errors.splice(0)).toEqual([expect.stringMatching(/404.*api\/time$/)]);
  });
});
