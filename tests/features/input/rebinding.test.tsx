import { act, fireEvent, screen } from '@testing-library/react';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { BindingField, createHotkeys, createHud, defineWindow, enableNavigation, Prompt } from 'visor-hud';
import { createMemoryStorage, plugGamepad, renderHud } from 'visor-hud/testing';
import { openIds, run } from '../windows/support.tsx';

const DEFAULTS = {
  jump: { key: 'Space', button: 'A' },
  roll: { key: 'KeyR', button: 'B' },
  map: {},
} as const;
const down = (code, init) => fireEvent.keyDown(document.activeElement, { code, key: code, ...init });
const up = (code) => fireEvent.keyUp(document.activeElement, { code, key: code });
const press = (code, init) => [down(code, init), up(code)];

function setUp(padOptions, options) {
  const view = renderHud(null, options);
  enableNavigation(view.hud);
  const hotkeys = createHotkeys(view.hud, DEFAULTS);
  const pad = plugGamepad(view.hud, padOptions);
  onTestFinished(pad.unplug);
  onTestFinished(view.hud.dispose);
  const openSettings = (component = () => ['One', 'Two'].map((name) => <button key={name}>{name}</button>)) =>
    run(() => view.hud.windows.open(defineWindow({ id: 'settings', modal: true, component })));
  return { ...view, hotkeys, pad, openSettings };
}

describe('capture', () => {
  it.each(['Escape', 'Tab', 'ArrowDown', 'Enter', 'F6', 'ShiftLeft'])(
    'takes %s from a window',
    async (key) => {
      const { hud, hotkeys, openSettings } = setUp();
      await openSettings();
      const outcome = hotkeys.capture('map');
      press(key);
      expect(await outcome).toEqual({ status: 'bound', binding: { key }, conflicts: [] });
      expect(openIds(hud)).toEqual(['settings']);
      expect(screen.getByText('One')).toHaveFocus();
    },
  );

  it.each(['B', 'Down', 'A'])("takes the pad's %s, and no stick", async (button) => {
    const { hud, hotkeys, pad, openSettings } = setUp();
    await openSettings();
    const outcome = hotkeys.capture('map', { device: 'gamepad' });
    pad.tilt(0, 1);
    pad.tap(button);
    expect((await outcome).binding).toEqual({ button });
    expect(openIds(hud)).toEqual(['settings']);
    expect(screen.getByText('One')).toHaveFocus();
  });

  it('takes a combination, and keeps it from the game and from hotkeys', async () => {
    const { hotkeys } = setUp();
    const heard = vi.fn();
    hotkeys.on('roll', heard, { always: true });
    document.addEventListener('keydown', heard);
    onTestFinished(() => document.removeEventListener('keydown', heard));
    const outcome = hotkeys.capture('jump');
    down('ShiftLeft', { shiftKey: true });
    press('KeyR', { shiftKey: true });
    up('ShiftLeft');
    await outcome;
    expect(hotkeys.binding('jump').key).toBe('Shift+KeyR');
    expect(heard).not.toHaveBeenCalled();
  });

  it.each([
    ['swap', 'bound', 'KeyR', 'Space'],
    ['refuse', 'refused', 'Space', 'KeyR'],
    ['share', 'bound', 'KeyR', 'KeyR'],
  ])('can %s on a conflict', async (onConflict, status, ...keys) => {
    const storage = createMemoryStorage();
    const { hotkeys } = setUp({}, { storage });
    const outcome = hotkeys.capture('jump', { onConflict });
    press('KeyR');
    expect(await outcome).toEqual({ status, binding: { key: 'KeyR' }, conflicts: ['roll'] });
    const next = createHotkeys(createHud({ storage }), DEFAULTS);
    expect([next.binding('jump').key, next.binding('roll').key]).toEqual(keys);
    next.dispose();
  });

  it.each([
    ['its signal', ({ controller }) => controller.abort()],
    ['the other device', ({ pad }) => pad.tap('B')],
    ['a key in cancelOn', () => press('Escape')],
    ['a touch', () => fireEvent.pointerDown(document.body, { pointerType: 'touch' })],
    ['Alt+Tab', () => [down('AltLeft'), fireEvent.blur(window)]],
    ["the host's Back", ({ hud }) => hud.windows.back()],
    ['another capture', ({ hotkeys }) => void hotkeys.capture('map')],
    ['dispose', ({ hotkeys }) => hotkeys.dispose()],
  ])('is cancelled by %s', async (_, cancel) => {
    const view = setUp();
    const controller = new AbortController();
    const options = { device: 'keyboard', cancelOn: ['Escape'], signal: controller.signal };
    const outcome = view.hotkeys.capture('jump', options);
    cancel({ ...view, controller });
    expect(await outcome).toEqual({ status: 'cancelled' });
    press('KeyZ');
    expect(view.hotkeys.binding('jump')).toEqual(DEFAULTS.jump);
  });

  it('names a wrong action or option', () => {
    const { hotkeys } = setUp();
    expect(() => hotkeys.capture('fly')).toThrow('"fly"');
    expect(() => hotkeys.capture('jump', { device: 'mouse' })).toThrow('device "mouse"');
  });
});

it('stores a mouse button as a key of format 1, beside what was stored before', () => {
  const storage = createMemoryStorage();
  const data = { jump: { key: 'Ctrl+KeyI', button: null } };
  storage.setItem('visor:hotkeys', JSON.stringify({ version: 1, data }));
  const { hotkeys } = setUp({}, { storage });
  hotkeys.rebind('roll', { key: 'MouseRight' });
  expect(hotkeys.binding('jump')).toEqual({ key: 'Ctrl+KeyI' });
  expect(JSON.parse(storage.getItem('visor:hotkeys'))).toMatchObject({
    version: 1,
    data: { ...data, roll: { key: 'MouseRight' } },
  });
});

describe('<BindingField>', () => {
  async function openField(props) {
    const view = setUp();
    await view.openSettings(() => (
      <BindingField hotkeys={view.hotkeys} action="jump" label="Jump" {...props} />
    ));
    return view;
  }

  it('rebinds a pad by the pad alone', async () => {
    const { hud, hotkeys, pad } = await openField({ device: 'gamepad' });
    pad.tap('A');
    expect(screen.getByRole('status')).toHaveTextContent('Press a button');
    await run(() => pad.tap('B'));
    expect(screen.getByRole('button', { name: 'Jump B' })).toHaveFocus();
    expect([hotkeys.binding('roll').button, openIds(hud)]).toEqual(['A', ['settings']]);
  });

  it('names the action that a refused key belongs to', async () => {
    await openField({ onConflict: 'refuse', nameOf: (action) => action.toUpperCase() });
    fireEvent.click(screen.getByRole('button', { name: 'Jump Space' }));
    await run(() => press('KeyR'));
    expect(screen.getByRole('status')).toHaveTextContent('Already used for ROLL');
  });

  it('tells of a swap, until the bindings change again', async () => {
    const { hotkeys } = await openField();
    fireEvent.click(screen.getByRole('button', { name: 'Jump Space' }));
    await run(() => press('KeyR'));
    expect(screen.getByRole('status')).toHaveTextContent('Swapped with roll');
    act(() => hotkeys.restoreDefaults());
    expect(screen.getByRole('status')).toBeEmptyDOMElement();
  });

  it.each([
    [undefined, 'Space'],
    [[], 'Escape'],
  ])('with cancelOn %j, Escape leaves it bound to %s', async (cancelOn, key) => {
    const { hud, hotkeys } = await openField({ cancelOn });
    fireEvent.click(screen.getByRole('button', { name: 'Jump Space' }));
    await run(() => press('Escape'));
    expect([hotkeys.binding('jump').key, openIds(hud)]).toEqual([key, ['settings']]);
  });

  it.each([
    ['after its timeout', ({ time }) => time.advance(5000)],
    ['when it unmounts', ({ unmount }) => unmount()],
  ])('stops waiting %s', async (_, stop) => {
    const onCapture = vi.fn();
    const view = await openField({ onCapture });
    fireEvent.click(screen.getByRole('button', { name: 'Jump Space' }));
    await run(() => stop(view));
    expect(onCapture.mock.calls).toEqual([[{ status: 'cancelled' }]]);
  });
});

describe('<Prompt>', () => {
  function labelsOf({ hotkeys, rerender, container }, bindings, props) {
    rerender(<Prompt hotkeys={hotkeys} action="map" {...props} />);
    return bindings.map((binding) => {
      void act(() => hotkeys.rebind('map', props?.device ? { button: binding } : { key: binding }));
      return container.textContent;
    });
  }

  it('names keys as they are printed', () => {
    const labels = {
      ShiftLeft: 'Shift',
      ControlRight: 'Right Ctrl',
      'Ctrl+Shift+KeyS': 'Ctrl+Shift+S',
      Backquote: '`',
      Digit1: '1',
      Numpad1: 'Num 1',
      NumpadAdd: 'Num +',
      CapsLock: 'Caps Lock',
      ArrowLeft: '←',
      MouseRight: 'RMB',
      F5: 'F5',
      Space: 'Espace',
    };
    expect(labelsOf(setUp(), Object.keys(labels), { names: { Space: 'Espace' } })).toEqual(
      Object.values(labels),
    );
  });

  it('follows the layout that the browser tells', async () => {
    const layout = new Map(Object.entries({ KeyW: 'z', Minus: 'ß', Digit1: '&' }));
    Object.defineProperty(navigator, 'keyboard', {
      configurable: true,
      value: { getLayoutMap: async () => layout },
    });
    onTestFinished(() => void Reflect.deleteProperty(navigator, 'keyboard'));
    const view = setUp();
    labelsOf(view, []);
    await run(() => {});
    expect(labelsOf(view, [...layout.keys()])).toEqual(['Z', 'ß', '1']);
  });

  it('learns the layout from presses elsewhere', () => {
    Object.defineProperty(navigator, 'keyboard', { configurable: true, value: undefined });
    onTestFinished(() => void Reflect.deleteProperty(navigator, 'keyboard'));
    const view = setUp();
    labelsOf(view, []);
    press('KeyW', { key: 'z' });
    press('KeyA', { key: 'ф' });
    press('Slash', { key: '?', shiftKey: true });
    expect(labelsOf(view, ['KeyW', 'KeyA', 'Slash'])).toEqual(['Z', 'A', '/']);
  });

  it.each([
    ['Xbox Wireless Controller (STANDARD GAMEPAD Vendor: 045e Product: 0b13)', 'A Y LB RT Menu'],
    ['Wireless Controller (STANDARD GAMEPAD Vendor: 054c Product: 09cc)', '✕ △ L1 R2 Options'],
    ['DualSense Wireless Controller Extended Gamepad', '✕ △ L1 R2 Options'],
    ['057e-2009-Pro Controller', 'B X L ZR +'],
  ])('names the buttons of %s', (id, labels) => {
    const buttons = ['A', 'Y', 'LB', 'RT', 'Start'];
    expect(labelsOf(setUp({ id }), buttons, { device: 'gamepad' }).join(' ')).toBe(labels);
  });
});
