import { describe, expect, it } from 'vitest';
import { EMPTY, serveArena } from './arena.ts';

const openArena = serveArena();

async function openWithPad(window?) {
  const arena = await openArena('plain');
  await arena.pad.plug();
  if (window) await arena.open(window);
  const walk = async (...buttons) => {
    const stops = [];
    for (const button of buttons) stops.push(await arena.pad.tap(button).then(arena.focused));
    return stops;
  };
  return { ...arena, walk };
}

describe('focus', () => {
  it('never leaves a popup, and is back on its slot afterwards', async () => {
    const { walk } = await openWithPad('bag');
    expect(await walk('Right', 'Right', 'A')).toEqual(['Slot 2', 'Slot 3', 'OK']);
    expect(await walk('Up', 'Left', 'Down', 'Down', 'Right', 'B')).toEqual([
      'OK',
      'OK',
      'Name',
      'Name',
      'Name',
      'Slot 3',
    ]);
  });

  it('moves one step for a stick that is pushed askew', async () => {
    const arena = await openWithPad('bag');
    await arena.read('for (const push of [0.7, 0]) pads[0].axes.fill(push, 0, 2), hud.input.gamepads(); 0');
    expect(await arena.focused()).toBe('Slot 2');
  });

  it('passes over a disabled control along its row', async () => {
    const { walk } = await openWithPad('bag');
    expect(await walk('Down', 'Right', 'Up')).toEqual(['Slot 4', 'Slot 6', 'Slot 3']);
  });

  it('follows a virtual list to its end, keeping each row in view, before it leaves', async () => {
    const arena = await openWithPad('bag');
    await arena.walk('Right', 'Right', 'Right');
    for (let row = 1; row < 12; row++) {
      await arena.pad.tap('Down');
      await expect.poll(arena.focused).toBe(`Row ${row}`);
      const { y } = await arena.button(`Row ${row}`).boundingBox();
      expect(y >= 150 && y + 40 <= 270).toBe(true);
    }
    expect(await arena.walk('Down', 'Up')).toEqual(['Footer', 'Row 11']);
  });

  it('steps a slider and a select, by pad and by arrows alike', async () => {
    const arena = await openWithPad('bag');
    await arena.walk('Down', 'Down', 'Right', 'Right');
    await arena.keyboard.press('ArrowLeft');
    await arena.keyboard.press('ArrowDown');
    expect(await arena.walk('Right')).toEqual(['Quality']);
    expect(await arena.frame.locator('output').textContent()).toBe('6 high');
  });

  it('repeats while a direction is held, by pad and by key', async () => {
    const arena = await openWithPad('bag');
    await arena.pad.down('Right');
    await expect.poll(arena.focused).toBe('Row 0');
    await arena.pad.up('Right');
    for (let repeat = 0; repeat < 3; repeat++) await arena.keyboard.down('ArrowLeft');
    expect(await arena.focused()).toBe('Slot 1');
  });

  it('stops repeating for a pad that is unplugged, and follows the next pad', async () => {
    const arena = await openWithPad('bag');
    await arena.read(`pads[0].buttons[13].pressed = true, hud.input.gamepads(), pads[0] = null, 0`);
    await arena.pad.unplug();
    await arena.page.waitForTimeout(700);
    expect(await arena.focused()).toBe('Slot 4');
    await arena.pad.plug(1);
    expect(await arena.walk('Down')).toEqual(['Volume']);
  });

  it('enters a window that is not modal when the pad opened it, and then has the pad', async () => {
    const arena = await openWithPad();
    await arena.open('drawer');
    expect([await arena.focused(), await arena.read('hud.input.state.gamepad')]).toEqual(['game', true]);
    await arena.pad.tap('B');
    await arena.read(
      `visor.createHotkeys(hud, { bag: { button: 'Y' } }).on('bag', () => hud.windows.open('drawer')), 0`,
    );
    await arena.pad.down('Y');
    expect([await arena.focused(), await arena.read('hud.input.state.gamepad')]).toEqual(['Slot 1', false]);
    expect(await arena.walk('B')).toEqual(['game']);
    expect(await arena.read('hud.input.state.gamepad')).toBe(true);
  });

  it('enters the main HUD on request, where it last was, and leaves on B', async () => {
    const arena = await openWithPad();
    await arena.read('connection.navigation.enter()');
    expect(await arena.walk('Down', 'B', 'Down')).toEqual(['Chat', 'game', 'game']);
    await arena.read('connection.navigation.enter()');
    expect(await arena.focused()).toBe('Chat');
  });

  it('shows its ring for keys and the pad, not for the mouse', async () => {
    const arena = await openWithPad('bag');
    const hasRing = () => arena.read('getComputedStyle(document.activeElement).outlineStyle !== "none"');
    await arena.pad.tap('Right');
    expect(await hasRing()).toBe(true);
    await arena.button('Footer').click();
    expect(await hasRing()).toBe(false);
    await arena.keyboard.press('Tab');
    expect(await hasRing()).toBe(true);
  });

  it("reaches a toast's button by F6, also from a modal", async () => {
    const arena = await openWithPad('bag');
    await arena.read(
      `hud.toasts.show('Sold', { duration: Infinity, action: { label: 'Undo', onClick: () => did.push('undo') } }), 0`,
    );
    await arena.keyboard.press('F6');
    await arena.keyboard.press('Enter');
    expect(await arena.did()).toEqual(['undo']);
    expect(await arena.walk('Down')).toEqual(['Slot 1']);
  });
});

describe('a held confirm', () => {
  it('on the pad opens a popup once and does not press its OK', async () => {
    const arena = await openWithPad('bag');
    await arena.pad.down('A');
    await arena.page.waitForTimeout(700);
    expect([await arena.windows(), await arena.did()]).toEqual([['bag', 'dialog'], []]);
    await arena.pad.up('A');
    await arena.pad.tap('A');
    expect(await arena.did()).toEqual(['ok']);
  });

  it('on the keyboard does the same', async () => {
    const arena = await openWithPad('bag');
    for (let repeat = 0; repeat < 4; repeat++) await arena.keyboard.down('Enter');
    await arena.keyboard.up('Enter');
    expect([await arena.windows(), await arena.did()]).toEqual([['bag', 'dialog'], []]);
  });
});

describe('hotkeys', () => {
  async function openWithHotkeys() {
    const arena = await openWithPad();
    await arena.read(() => {
      const bindings = {
        bag: { key: 'KeyE', button: 'Y' },
        chat: { key: 'Enter' },
        save: { key: 'Ctrl+KeyS' },
      };
      const hotkeys = visor.createHotkeys(hud, bindings);
      for (const action of ['bag', 'save']) hotkeys.on(action, () => did.push(action));
      hotkeys.on('chat', () => document.querySelector<HTMLElement>('[aria-label=Chat]').focus());
    });
    return arena;
  }

  it('take their press, its repeats and its release from the game', async () => {
    const arena = await openWithHotkeys();
    for (let repeat = 0; repeat < 3; repeat++) await arena.keyboard.down('e');
    await arena.keyboard.up('e');
    await arena.pad.down('Y');
    expect(await arena.did()).toEqual(['bag', 'bag']);
    expect(await arena.heard()).toEqual([]);
    expect(await arena.read('hud.input.gamepads()[0].buttons[3].pressed')).toBe(false);
  });

  it('go by the physical key, and mind Ctrl but not Shift', async () => {
    const arena = await openWithHotkeys();
    for (const type of ['rawKeyDown', 'keyUp'])
      await arena.cdp.send('Input.dispatchKeyEvent', { type, key: 'у', code: 'KeyE' });
    for (const key of ['Shift+E', 'Control+e', 's', 'Control+s']) await arena.keyboard.press(key);
    expect(await arena.did()).toEqual(['bag', 'bag', 'save']);
  });

  it('leave a text field its letters, and a focused button its Enter', async () => {
    const arena = await openWithHotkeys();
    await arena.keyboard.press('Enter');
    await arena.keyboard.type('e');
    await arena.keyboard.press('Escape');
    expect([await arena.field('Chat').inputValue(), await arena.focused(), await arena.heard()]).toEqual([
      'e',
      'game',
      [],
    ]);
    await arena.button('Attack').focus();
    await arena.keyboard.press('Enter');
    expect(await arena.did()).toEqual(['attack']);
  });

  it('work after a click on a button', async () => {
    const arena = await openWithHotkeys();
    await arena.button('Attack').click();
    await arena.keyboard.press('Enter');
    expect([await arena.did(), await arena.focused()]).toEqual([['attack'], 'Chat']);
  });
});

describe('a popup that arrives', () => {
  it('in the middle of a chat message is not answered by the rest of it', async () => {
    const arena = await openWithPad();
    await arena.read(
      `addEventListener('input', ({ target }) => target.value === 'hi' && hud.windows.enqueue('dialog'))`,
    );
    await arena.field('Chat').click();
    await arena.keyboard.type('hi all of you\n');
    expect([await arena.windows(), await arena.did()]).toEqual([['dialog'], []]);
    await arena.keyboard.press('Enter');
    expect([await arena.did(), await arena.focused()]).toEqual([['ok'], 'Chat']);
  });

  it('leaves focus with a text field of the page around the game', async () => {
    const arena = await openWithPad();
    await arena.read(
      `Object.assign(document.body.appendChild(document.createElement('input')), { ariaLabel: 'Comment' }).focus()`,
    );
    await arena.open('dialog');
    expect(await arena.focused()).toBe('Comment');
  });
});

describe('the game', () => {
  it('takes a touch screen for the device until something is pressed', async () => {
    const arena = await openArena('plain');
    expect(await arena.read('hud.input.state.device')).toBe('touch');
    await arena.click(EMPTY);
    expect(await arena.read('hud.input.state.device')).toBe('mouse');
  });

  it('walks on with a key that was held all through a wait', async () => {
    const arena = await openWithPad();
    await arena.keyboard.down('w');
    await arena.read('void (window.wait = hud.block(new Promise((resolve) => (window.endWait = resolve))))');
    expect(await arena.heldKeys()).toEqual([]);
    await arena.read('(endWait(), wait)');
    await arena.keyboard.down('w');
    await expect.poll(() => arena.heldKeys()).toEqual(['KeyW']);
    await arena.keyboard.up('w');
    expect(await arena.heldKeys()).toEqual([]);
  });

  it('gets neither axis of a stick that the HUD still holds', async () => {
    const arena = await openWithPad('dialog');
    await arena.pad.stick(1, 0);
    await arena.read('hud.windows.back()');
    await arena.pad.stick(0.7, 0.7);
    expect(await arena.read('hud.input.gamepads()[0].axes')).toEqual([0, 0, 0, 0]);
  });

  it('gets nothing of a double click on a button that removes itself', async () => {
    const arena = await openWithPad();
    await arena
      .button('Attack')
      .evaluate((button) => button.addEventListener('click', () => button.remove()));
    await arena.doubleClick([190, 170]);
    expect((await arena.heard()).filter((what) => /down|up/.test(what))).toEqual([]);
  });

  it('hears which input it has, and when to pause', async () => {
    const arena = await openWithPad();
    await arena.move(EMPTY);
    await arena.read(
      `hud.input.subscribe((state) => did.push(Object.keys(state).filter((name) => state[name] === true).join(' '))), 0`,
    );
    await arena.open('dialog');
    await arena.read('hud.windows.back()');
    await expect.poll(() => arena.read('did.at(-1)')).toBe('keyboard pointer gamepad');
    expect((await arena.did())[0]).toBe('paused');
    await arena.field('Chat').focus();
    expect(await arena.did()).toEqual(['pointer']);
    await arena.read('document.activeElement.remove()');
    expect((await arena.did()).at(-1)).toBe('keyboard pointer gamepad');
  });
});

describe("the browser's Back", () => {
  async function openWithHistory() {
    const arena = await openWithPad();
    await arena.read(`history.pushState({ page: 'game' }, ''), visor.connectHistory(hud), 0`);
    return { ...arena, state: () => arena.read('history.state') };
  }

  it('closes one window a press, and only then leaves', async () => {
    const arena = await openWithHistory();
    await arena.open('bag');
    await arena.open('dialog');
    for (const left of [['bag'], []]) {
      await arena.read('history.back()');
      await expect.poll(arena.windows).toEqual(left);
    }
    expect(await arena.state()).toEqual({ page: 'game' });
    await arena.read('history.back()');
    await expect.poll(arena.state).toBeNull();
  });

  it('has no entry left over when windows close by other means, however quickly', async () => {
    const arena = await openWithHistory();
    await arena.open('bag');
    await arena.read(`hud.windows.closeAll(), setTimeout(() => hud.windows.open('dialog'))`);
    await expect.poll(arena.state).toEqual({ page: 'game', visorBack: true });
    expect(await arena.windows()).toEqual(['dialog']);
    await arena.keyboard.press('Escape');
    await expect.poll(arena.state).toEqual({ page: 'game' });
  });
});

describe('a viewport', () => {
  it.each([true, false])('with passInput %s decides who gets a click in the hole', async (passInput) => {
    const arena = await openWithPad();
    await arena.open('preview', { passInput });
    await arena.click([190, 170]);
    expect((await arena.heard()).includes('sprite-down')).toBe(passInput);
    expect(await arena.windows()).toEqual(['preview']);
    expect((await arena.did()).at(-1)).toEqual({ x: 120, y: 120, width: 160, height: 160 });
    await arena.keyboard.press('Escape');
    await arena.click([190, 170]);
    expect(await arena.did()).toEqual([undefined, 'attack']);
  });
});

it('keeps clear of a notch that the browser reports', async () => {
  const arena = await openWithPad();
  await arena.cdp.send('Emulation.setSafeAreaInsetsOverride', { insets: { top: 47, bottom: 120 } });
  await arena.open('bag');
  // The canvas ends 100 px above the bottom of the screen.
  expect(await arena.read(`getComputedStyle(document.querySelector('[data-hud-window] > *')).padding`)).toBe(
    '47px 0px 20px',
  );
});
