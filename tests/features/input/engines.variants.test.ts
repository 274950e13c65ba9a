import { describe, expect, it } from 'vitest';
import { variants } from '../../support/variants.ts';
import { EMPTY, ON_BUTTON, ON_PANEL, ON_SPRITE, serveArena } from './arena.ts';
import { SET_UPS } from './engine-set-ups.ts';
import { nameplateAfter, TOLERANCE } from './nameplate.ts';

const openArena = serveArena();
const ON_DIALOG_OK = [150, 125];
const ON_OPEN = [540, 565];

describe.each(variants(SET_UPS))('$name', ({ engine, has, ...options }) => {
  const open = () => openArena(engine, { ...options, mayRestart: true });
  /** Moves the mouse there and forgets what the game heard on the way. */
  const hover = (arena, point) => arena.move(point).then(arena.heard);
  const tap = (arena, point) =>
    arena.touch('touchStart', { 1: point }).then(() => arena.touch('touchEnd', {}));

  describe('pointer', () => {
    it('gives a click or a tap on empty HUD to the game, and one on a button over a sprite to the button', async () => {
      const arena = await open();
      await hover(arena, ON_BUTTON);
      await arena.click(ON_BUTTON);
      await tap(arena, ON_BUTTON);
      await expect.poll(() => arena.read('did')).toEqual(['attack', 'attack']);
      expect(await arena.heard()).toEqual([]);

      await arena.click(ON_SPRITE);
      expect(await arena.heard()).toEqual(expect.arrayContaining(['down', 'sprite-down', 'up']));
      await tap(arena, EMPTY);
      expect(await arena.heard()).toEqual(expect.arrayContaining(['down', 'up']));
    });

    it('takes the hover from the game on a panel over a sprite', async () => {
      const arena = await open();
      const hasSprites = has.includes('hover');
      await hover(arena, ON_SPRITE);
      await arena.move(ON_PANEL);
      await arena.move([280, 270], 3);
      // Long enough for Pixi to repeat the last move.
      for (let round = 0; round < 5; round++) await arena.frames();
      expect(await arena.heard()).toEqual(hasSprites ? ['sprite-out'] : []);
      expect(await arena.read('hud.input.state.pointer')).toBe(false);
      await arena.move(ON_SPRITE);
      expect((await arena.heard()).includes('sprite-over')).toBe(hasSprites);
      expect(await arena.read('hud.input.state.pointer')).toBe(true);
    });

    it('leaves a drag from the canvas with the game, across a panel and to its release there', async () => {
      const arena = await open();
      await arena.move(EMPTY);
      await arena.mouse.down();
      await hover(arena, [400, 300]);
      await arena.move([350, 260], 3);
      expect(await arena.heard()).toContain('move');
      await arena.mouse.up();
      expect(await arena.heard()).toContain('up');

      await arena.touch('touchStart', { 1: EMPTY });
      await arena.touch('touchMove', { 1: [400, 300] });
      await arena.heard();
      await arena.touch('touchMove', { 1: [350, 260] });
      expect(await arena.heard()).toContain('move');
      await arena.touch('touchEnd', {});
      expect(await arena.heard()).toContain('up');
    });

    it.each([
      ['slider', [460, 50]],
      ['button', ON_BUTTON],
    ])('gives the game nothing of a drag from a %s that ends over a sprite', async (control, start) => {
      const arena = await open();
      await hover(arena, start);
      await arena.mouse.down();
      await arena.move([700, 200], 3);
      expect(await arena.field('Zoom').inputValue()).toBe(control === 'slider' ? '100' : '50');
      await arena.move(ON_SPRITE, 3);
      expect(await arena.heard()).toEqual([]);
      await arena.mouse.up();
      // Once released, the pointer does hover over the sprite.
      expect((await arena.heard()).filter((what) => what !== 'sprite-over')).toEqual([]);
    });

    it('scrolls a list under the wheel, also at its end, and zooms only over the game', async () => {
      const arena = await open();
      await hover(arena, [650, 350]);
      await arena.mouse.wheel(0, 500);
      await expect.poll(() => arena.read('list.scrollTop')).toBe(200);
      await arena.mouse.wheel(0, 500);
      expect(await arena.heard()).toEqual([]);
      await arena.move(EMPTY);
      await arena.mouse.wheel(0, 500);
      await expect.poll(() => arena.read('game.heard')).toContain('wheel');
    });

    it('lets one finger steer while a second presses a button', async () => {
      const arena = await open();
      await arena.touch('touchStart', { 1: EMPTY });
      await arena.heard();
      await arena.touch('touchStart', { 1: EMPTY, 2: ON_BUTTON });
      // Camera controls follow every pointer on `document`.
      if (engine === 'three')
        await arena.touch('touchMove', { 1: EMPTY, 2: [ON_BUTTON[0] + 3, ON_BUTTON[1]] });
      await arena.touch('touchEnd', { 2: ON_BUTTON });
      expect(await arena.did()).toEqual(['attack']);
      expect(await arena.heard()).toEqual([]);
      await arena.touch('touchMove', { 1: [560, 480] });
      expect(await arena.heard()).toContain('move');
      await arena.touch('touchEnd', {});
      expect(await arena.heard()).toContain('up');
      expect(await arena.did()).toEqual([]);
    });

    it('keeps a modal open while a toast or a tooltip is clicked', async () => {
      const arena = await open();
      await arena.open('dialog');
      await arena.read(
        `hud.toasts.show('Sold', { duration: Infinity, action: { label: 'Undo', onClick: () => did.push('undo') } }), 0`,
      );
      await arena.button('Undo').click();
      await arena.frame.getByRole('tooltip').click();
      expect(await arena.did()).toEqual(['undo', 'tooltip']);
      expect(await arena.windows()).toEqual(['dialog']);
      expect(await arena.heard()).toEqual([]);
    });

    it('lets no click through a modal to the sprite beneath', async () => {
      const arena = await open();
      await arena.open('bag');
      await hover(arena, ON_SPRITE);
      await arena.click(ON_SPRITE);
      await arena.click([250, 280]);
      expect([await arena.windows(), await arena.heard()]).toEqual([['bag'], []]);
    });

    it('lets no double click fall through a window that opens or closes', async () => {
      const arena = await open();
      await arena.doubleClick(ON_OPEN);
      expect(await arena.windows()).toEqual(['dialog']);
      await hover(arena, ON_DIALOG_OK);
      await arena.doubleClick(ON_DIALOG_OK);
      expect(await arena.did()).toEqual(['ok']);
      expect((await arena.heard()).filter((what) => /down|up/.test(what))).toEqual([]);
    });

    it('does not let the tap that opens a window also press what is in it', async () => {
      const arena = await open();
      await arena.read(
        `game.pressTarget.addEventListener('pointerup', () => hud.windows.open('dialog'), { once: true })`,
      );
      await tap(arena, ON_DIALOG_OK);
      await arena.page.waitForTimeout(400);
      expect([await arena.windows(), await arena.did()]).toEqual([['dialog'], []]);
      await tap(arena, ON_DIALOG_OK);
      await expect.poll(() => arena.read('did')).toEqual(['ok']);
    });

    it('gives the game the very next single click after a window closes', async () => {
      const arena = await open();
      await arena.open('dialog');
      await arena.click(ON_DIALOG_OK);
      await arena.click(ON_DIALOG_OK);
      expect(await arena.heard()).toEqual(expect.arrayContaining(['down', 'sprite-down', 'up']));
    });

    it('frees a locked cursor for a modal, and locks it again', async () => {
      const arena = await open();
      const isLocked = () => arena.read('document.pointerLockElement === game.canvas');
      await arena.read(
        `game.pressTarget.addEventListener('click', () => game.canvas.requestPointerLock(), { once: true })`,
      );
      await arena.click(EMPTY);
      await expect.poll(isLocked).toBe(true);
      await arena.open('dialog');
      await expect.poll(isLocked).toBe(false);
      await arena.keyboard.press('Enter');
      await expect.poll(isLocked).toBe(true);
    });

    it("enters and leaves fullscreen by the engine's own toggle, and stays usable there", async () => {
      const arena = await open();
      const boxes = () =>
        arena.read(
          `[game.canvas, document.querySelector('[data-hud-root]')].map((element) => element.getBoundingClientRect().toJSON())`,
        );
      const before = await boxes();
      async function toggle(isFullscreen) {
        await arena.read(`addEventListener('keydown', () => game.toggleFullscreen(), { once: true })`);
        await arena.keyboard.press('f');
        await expect
          .poll(() => arena.read('[game.isFullscreen(), document.querySelector(":fullscreen") !== null]'))
          .toEqual([isFullscreen, isFullscreen]);
      }
      await toggle(true);
      await arena.open('dialog');
      await arena.read(
        `hud.toasts.show('Sold', { duration: Infinity, action: { label: 'Undo', onClick: () => did.push('undo') } }), 0`,
      );
      await arena.button('Undo').click();
      await arena.frame.getByRole('tooltip').click();
      await arena.button('OK').click();
      expect(await arena.did()).toEqual(['undo', 'tooltip', 'ok']);
      await toggle(false);
      await expect.poll(boxes).toEqual(before);
    });
  });

  describe('keyboard', () => {
    it('types every letter into chat while the player stands still, also after the window lost focus', async () => {
      const arena = await open();
      await arena.field('Chat').click();
      await arena.keyboard.type('wasd e');
      await arena.read(`['blur', 'focus'].forEach((type) => dispatchEvent(new Event(type)))`);
      await arena.keyboard.type('wasd e');
      expect(await arena.field('Chat').inputValue()).toBe('wasd ewasd e');
      expect(await arena.heard()).toEqual([]);

      await arena.click(EMPTY);
      await arena.keyboard.down('w');
      expect(await arena.focused()).toBe('game');
      expect(await arena.heldKeys()).toEqual(['KeyW']);
    });

    it.each([
      ['chat takes focus', (arena) => arena.field('Chat').click()],
      ['a modal opens', (arena) => arena.open('dialog')],
    ])('lets go of a held key, once, when %s', async (_, interrupt) => {
      const arena = await open();
      await arena.keyboard.down('w');
      expect(await arena.heldKeys()).toEqual(['KeyW']);
      await interrupt(arena);
      await arena.keyboard.down('w');
      expect(await arena.heldKeys()).toEqual([]);
      await arena.keyboard.up('w');
      expect(await arena.read('game.heard.filter((what) => what.endsWith("KeyW"))')).toEqual([
        '+KeyW',
        '-KeyW',
      ]);
      expect(await arena.field('Chat').inputValue()).toBe('');
    });

    it('shows no menu for a right click, and leaves no key stuck after that or a loss of focus', async () => {
      const arena = await open();
      await arena.read(`addEventListener('contextmenu', (event) => (window.menu = event), true)`);
      await arena.keyboard.down('w');
      await arena.click(ON_BUTTON, { button: 'right' });
      expect(await arena.read('menu.defaultPrevented')).toBe(true);
      expect(await arena.heldKeys()).toEqual(['KeyW']);
      await arena.keyboard.up('w');
      expect(await arena.heldKeys()).toEqual([]);

      await arena.keyboard.down('d');
      await arena.read(
        `(window.other = document.body.appendChild(document.createElement('iframe'))).contentWindow.focus()`,
      );
      await arena.keyboard.up('d');
      expect(await arena.heldKeys()).toEqual([]);
      await arena.read('other.remove()');
    });

    it('gives the game every down and up after a click on the HUD, and after Escape has left the chat', async () => {
      const arena = await open();
      await arena.click(EMPTY);
      await arena.keyboard.down('w');
      await hover(arena, ON_BUTTON);
      await arena.click(ON_BUTTON);
      expect(await arena.heldKeys()).toEqual(['KeyW']);
      await arena.keyboard.up('w');
      for (const key of ['a', 'd']) {
        // Phaser 3 tells of a key again if another follows in the same frame.
        await arena.frames();
        await arena.keyboard.down(key);
        await arena.frames();
        await arena.keyboard.up(key);
      }
      expect(await arena.read('game.heard.splice(0)')).toEqual(['-KeyW', '+KeyA', '-KeyA', '+KeyD', '-KeyD']);

      await arena.field('Chat').click();
      await arena.keyboard.press('Escape');
      await arena.frames();
      await arena.keyboard.down('s');
      await arena.frames();
      await arena.keyboard.up('s');
      expect(await arena.read('game.heard.filter((what) => what.includes("Key"))')).toEqual([
        '+KeyS',
        '-KeyS',
      ]);
    });

    it('walks on with a key that was held all through a modal', async () => {
      const arena = await open();
      await arena.keyboard.down('w');
      await arena.keyboard.press('a');
      await arena.open('dialog');
      await expect.poll(() => arena.heldKeys()).toEqual([]);
      await arena.keyboard.press('Escape');
      await expect.poll(() => arena.heldKeys()).toEqual(['KeyW']);
      await arena.keyboard.up('w');
      await expect.poll(() => arena.heldKeys()).toEqual([]);
    });

    it('jumps on Space after a click on a button, but presses a button reached by Tab', async () => {
      const arena = await open();
      await hover(arena, ON_BUTTON);
      await arena.click(ON_BUTTON);
      await arena.keyboard.press('Space');
      expect(await arena.heard()).toEqual(['+Space', '-Space']);
      expect(await arena.did()).toEqual(['attack']);

      await arena.field('Zoom').click();
      await arena.keyboard.press('Shift+Tab');
      await arena.heard();
      await arena.keyboard.press('Space');
      await arena.keyboard.press('w');
      expect(await arena.did()).toEqual(['attack']);
      expect(await arena.heard()).toEqual(['+KeyW', '-KeyW']);
    });

    it('closes one window for a held Escape, of which the game hears nothing', async () => {
      const arena = await open();
      for (const key of [1, 2, 3]) await arena.open('drawer', {}, key);
      for (let repeat = 0; repeat < 4; repeat++) await arena.keyboard.down('Escape');
      await arena.keyboard.up('Escape');
      expect(await arena.windows()).toEqual(['drawer', 'drawer']);
      expect(await arena.heard()).toEqual([]);
    });

    it('gives Escape to the game when no window is open, and does not close the menu that it opens', async () => {
      const arena = await open();
      await arena.read(
        `document.addEventListener('keydown', () => void hud.windows.open('dialog'), { once: true })`,
      );
      for (let repeat = 0; repeat < 3; repeat++) await arena.keyboard.down('Escape');
      await arena.keyboard.up('Escape');
      expect(await arena.windows()).toEqual(['dialog']);
      expect(await arena.read('game.heard')).toEqual(['+Escape', '-Escape']);
    });

    it('lets Escape and Enter end a composition and nothing else', async () => {
      const arena = await open();
      const send = (key, windowsVirtualKeyCode) =>
        Promise.all(
          ['rawKeyDown', 'keyUp'].map((type) =>
            arena.cdp.send('Input.dispatchKeyEvent', { type, key, code: key, windowsVirtualKeyCode }),
          ),
        );
      await arena.open('dialog');
      await arena.field('Name').click();
      await arena.cdp.send('Input.imeSetComposition', { text: 'ni', selectionStart: 2, selectionEnd: 2 });
      await send('Escape', 27);
      await send('Enter', 13);
      await arena.cdp.send('Input.insertText', { text: '你' });
      await send('Escape', 229);
      await send('Enter', 229);
      expect([await arena.windows(), await arena.did()]).toEqual([['dialog'], []]);
      await arena.keyboard.press('Enter');
      await arena.keyboard.press('Escape');
      expect([await arena.windows(), await arena.did(), await arena.heard()]).toEqual([
        [],
        ['confirmed'],
        [],
      ]);
    });

    it('keeps Tab inside a modal, and toasts in a live region', async () => {
      const arena = await open();
      await arena.open('dialog');
      await arena.read(`hud.toasts.show('Saved', { duration: Infinity }), 0`);
      const stops = [];
      for (const key of ['Tab', 'Tab', 'Shift+Tab', 'Shift+Tab'])
        stops.push(await arena.keyboard.press(key).then(arena.focused));
      expect(stops).toEqual(['Name', 'OK', 'Name', 'OK']);
      expect(await arena.frame.getByRole('dialog').getAttribute('aria-modal')).toBe('true');
      expect(await arena.frame.locator('[aria-live]').getByRole('status').textContent()).toBe('Saved');
      expect(await arena.heard()).toEqual([]);
    });
  });

  describe('gamepad', () => {
    it('hides the A that closed a dialog from the game until it has been released', async () => {
      const arena = await open();
      await arena.pad.plug();
      await arena.pad.stick(1, 0);
      expect(await arena.read('game.readPad()')).toEqual({ isADown: false, stick: 1 });
      await arena.open('dialog');
      expect(await arena.read('game.readPad()')).toEqual({ isADown: false, stick: 0 });
      await arena.pad.down('A');
      expect(await arena.windows()).toEqual([]);
      expect(await arena.read('game.readPad()')).toEqual({ isADown: false, stick: 1 });
      await arena.pad.up('A');
      await arena.pad.stick(0, 0);
      await arena.pad.down('A');
      await arena.pad.stick(-1, 0);
      expect(await arena.read('game.readPad()')).toEqual({ isADown: true, stick: -1 });
      // KAPLAY keeps a button down when its pad is unplugged, and the next test has the same page.
      await arena.pad.up('A');
      expect(await arena.read('game.readPad().isADown')).toBe(false);
    });

    it('shows the game a pad at rest while a button is pressed under a modal', async () => {
      const arena = await open();
      await arena.pad.plug();
      await arena.open('preview');
      await arena.pad.down('A');
      expect([await arena.windows(), await arena.read('game.readPad().isADown')]).toEqual([
        ['preview'],
        false,
      ]);
    });

    it('moves focus by D-pad, stick and arrows, and returns it to the opener on B', async () => {
      const arena = await open();
      await arena.pad.plug();
      await arena.button('Bag').focus();
      await arena.pad.tap('A');
      await arena.pad.tap('Right');
      expect(await arena.focused()).toBe('Slot 2');
      await arena.read(
        'pads[0].axes[0] = -1, hud.input.gamepads(), pads[0].axes[0] = 0, hud.input.gamepads(), 0',
      );
      await arena.keyboard.press('ArrowDown');
      expect(await arena.focused()).toBe('Slot 4');
      await arena.pad.tap('B');
      expect([await arena.windows(), await arena.focused(), await arena.heard()]).toEqual([[], 'Bag', []]);
    });
  });

  describe('camera', () => {
    it('moves a nameplate in the same frame as its sprite', async () => {
      const arena = await open();
      const frames = await arena.read(async () => {
        const { step } = hud;
        const seen = [];
        const afterPaint = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
        await afterPaint();
        while (seen.length < 10) {
          let wasStepped = false;
          hud.step = () => step((wasStepped = true));
          await afterPaint();
          const { x, y } = nameplate.getBoundingClientRect();
          seen.push({ wasStepped, lag: Math.hypot(x - game.marker.x, y - game.marker.y) });
        }
        hud.step = step;
        return seen;
      });
      expect(frames).toEqual(Array.from({ length: 10 }, () => ({ wasStepped: true, lag: 0 })));
    });

    it('puts a nameplate where the engine draws, as the camera moves, zooms and turns', async () => {
      const arena = await open();
      const places = new Set();
      for (const change of [{ x: 70, y: 30 }, { zoom: 1.7 }, { angle: 0.6 }]) {
        const { place, error } = await nameplateAfter(arena, change);
        expect(error).toBeLessThan(TOLERANCE);
        places.add(place);
      }
      expect(places.size).toBe(3);
    });
  });
});

describe.each(variants(SET_UPS).filter(({ inIframe }) => !inIframe))('$name', ({ engine, ...options }) => {
  it('is left with no listener or replaced method once disconnected', async () => {
    const arena = await openArena(engine, { ...options, connected: false });
    async function listeners() {
      const found = [];
      for (const expression of ['window', 'document', 'game.canvas']) {
        const { result } = await arena.cdp.send('Runtime.evaluate', { expression });
        const all = await arena.cdp.send('DOMDebugger.getEventListeners', { objectId: result.objectId });
        found.push(...all.listeners.map(({ type }) => `${expression} ${type}`));
      }
      // React adds this one for good.
      return found.filter((name) => name !== 'document selectionchange').sort((a, b) => a.localeCompare(b));
    }

    const before = await listeners();
    await arena.read('window.getGamepads = navigator.getGamepads, window.connection = connect(), 0');
    await arena.frames();
    expect(await listeners()).not.toEqual(before);
    await arena.open('preview');
    await arena.read('connection.undo(), 0');
    expect(await listeners()).toEqual(before);
    expect(await arena.read('Object.hasOwn(game.canvas, "requestFullscreen")')).toBe(false);
    expect(await arena.read('navigator.getGamepads === getGamepads')).toBe(true);
    await arena.click(ON_BUTTON);
    expect(await arena.heard()).toContain('down');
  });
});
