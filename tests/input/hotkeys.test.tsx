import { act, fireEvent, screen } from '@testing-library/react';
import { describe, expect, it, vi } from 'vitest';
import { createHotkeys, createHud, defineWindow, keyOf, Prompt, useHotkey } from 'visor-hud';
import { createMemoryStorage, renderHud } from 'visor-hud/testing';
import { plainWindow, run } from '../windows/support.tsx';

const DEFAULTS = { use: { key: 'KeyE', button: 'X' }, map: { key: 'KeyM' } } as const;

function press(code) {
  fireEvent.keyDown(document.activeElement, { code, key: code });
  fireEvent.keyUp(document.activeElement, { code, key: code });
}

function setUp(options = {}) {
  const view = renderHud(null, options);
  const hotkeys = createHotkeys(view.hud, DEFAULTS);
  const used = [];
  function Handler({ name, ...hotkeyOptions }) {
    useHotkey(hotkeys, 'use', () => used.push(name), hotkeyOptions);
    return null;
  }
  const open = (id, windowOptions = {}) =>
    run(() =>
      view.hud.windows.open(defineWindow({ id, component: () => <Handler name={id} />, ...windowOptions })),
    );
  return { ...view, hotkeys, used, Handler, open };
}

describe('a press', () => {
  it('goes to the top window that handles it, and to no other', async () => {
    const { hud, rerender, Handler, open, used } = setUp();
    rerender(<Handler name="main" />);
    await open('popup', { keepAlive: true });
    await open('page', { layer: 'page' });
    await run(() => hud.windows.open(plainWindow('deaf', { closable: false })));
    for (let round = 0; round < 3; round++) {
      press('KeyE');
      await run(hud.windows.back);
    }
    expect(used).toEqual(['popup', 'page', 'main']);
  });

  it('stops at a modal, unless its handler always works', async () => {
    const { hud, hotkeys, rerender, Handler, used } = setUp();
    rerender(<Handler name="main" />);
    hotkeys.on('use', () => used.push('game'));
    hotkeys.on('map', () => used.push('always'), { always: true });
    await run(() => hud.windows.open(plainWindow('modal', { modal: true })));
    press('KeyE');
    press('KeyM');
    expect(used).toEqual(['always']);
  });

  it('is left to the game by a handler that is not enabled', () => {
    const { rerender, Handler, used } = setUp();
    rerender(<Handler name="main" enabled={false} />);
    expect(fireEvent.keyDown(document.body, { code: 'KeyE' })).toBe(true);
    expect(used).toEqual([]);
  });

  it('is released once, also when the tab loses focus first', () => {
    const { hotkeys } = setUp();
    const onRelease = vi.fn();
    hotkeys.on('map', () => {}, { onRelease });
    fireEvent.keyDown(document.body, { code: 'KeyM' });
    fireEvent.blur(window);
    expect(onRelease).toHaveBeenCalledTimes(1);
    fireEvent.keyUp(document.body, { code: 'KeyM' });
    expect(onRelease).toHaveBeenCalledTimes(1);
  });

  it('whose handler throws is reported', () => {
    const onError = vi.fn();
    const { hotkeys } = setUp({ onError });
    hotkeys.on('map', () => JSON.parse('{'));
    press('KeyM');
    expect(onError).toHaveBeenCalledExactlyOnceWith(expect.any(SyntaxError));
  });
});

describe('bindings', () => {
  it('change at run time, and so does the prompt', () => {
    const { hotkeys, rerender, used } = setUp();
    rerender(<Prompt hotkeys={hotkeys} action="use" />);
    hotkeys.on('use', () => used.push('use'));
    expect(screen.getByText('E')).toBeVisible();
    act(() => hotkeys.rebind('use', { key: 'ArrowUp' }));
    press('KeyE');
    press('ArrowUp');
    expect(used).toEqual(['use']);
    expect(screen.getByText('↑')).toBeVisible();
  });

  it('are stored as changes only, and can be restored', () => {
    const storage = createMemoryStorage();
    const start = (defaults) => createHotkeys(createHud({ storage }), defaults);
    const first = start(DEFAULTS);
    first.rebind('use', { key: 'Shift+Ctrl+KeyU' });
    first.rebind('map', { key: undefined, button: 'Select' });

    const next = start({ ...DEFAULTS, use: { key: 'KeyF', button: 'Y' } });
    expect([next.binding('use'), next.binding('map')]).toEqual([
      { key: 'Ctrl+Shift+KeyU', button: 'Y' },
      { button: 'Select' },
    ]);
    next.restoreDefaults();
    expect(start(DEFAULTS).binding('use')).toEqual(DEFAULTS.use);
  });

  it('open from version 1 of the stored format', () => {
    const storage = createMemoryStorage();
    storage.setItem(
      'visor:hotkeys',
      '{"version":1,"data":{"use":{"key":"KeyQ","button":null},"gone":{"key":"KeyG"}}}',
    );
    expect(createHotkeys(createHud({ storage }), DEFAULTS).binding('use')).toEqual({ key: 'KeyQ' });
  });

  it.each([
    { key: 'e' },
    { key: 'E' },
    { key: 'Ctrl+' },
    { key: 'Shift' },
    { key: 'Esc' },
    { key: 'Keye' },
    { key: 'Cmd+KeyS' },
    { button: 'Cross' },
  ])('refuse %o', (binding) => {
    const { hotkeys } = setUp();
    expect(() => hotkeys.rebind('use', binding)).toThrow(
      expect.objectContaining({ code: 'invalid-binding' }),
    );
    expect(hotkeys.binding('use')).toEqual(DEFAULTS.use);
  });

  it('refuse an unknown action, naming the known ones', () => {
    expect(() => setUp().hotkeys.on('jump', () => {})).toThrow(/"jump".*"use", "map"/);
  });

  it('can be read off an event', () => {
    const keyFor = (init) => keyOf(new KeyboardEvent('keydown', init));
    expect(keyFor({ code: 'KeyS', ctrlKey: true, shiftKey: true })).toBe('Ctrl+Shift+KeyS');
    expect(keyFor({ code: 'ControlLeft', ctrlKey: true })).toBe('ControlLeft');
  });
});

it('prompts for the device used last', () => {
  const { hud, hotkeys, rerender, container } = setUp();
  rerender(<Prompt hotkeys={hotkeys} action="use" />);
  const pad = { index: 0, axes: [], buttons: [{ pressed: true }] };
  vi.stubGlobal('navigator', { getGamepads: () => [pad] });
  act(() => void hud.input.gamepads());
  vi.unstubAllGlobals();
  expect(container).toHaveTextContent('X');
  fireEvent.pointerDown(document.body, { pointerType: 'touch' });
  expect(container.textContent).toBe('');
  press('KeyW');
  expect(container).toHaveTextContent('E');
});
