import { act, fireEvent, screen } from '@testing-library/react';
import { StrictMode } from 'react';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import {
  ActionButton,
  BindingField,
  createHotkeys,
  createLiveValue,
  enableNavigation,
  Joystick,
  RadialMenu,
  Spotlight,
  useHotkey,
  useWidgetSounds,
} from 'visor-hud';
import { plugGamepad, renderHud } from 'visor-hud/testing';
import { plainWindow, run } from '../../../features/windows/support.tsx';

const KEYS = { KeyQ: 'q', KeyW: 'w', KeyD: 'd' };
const down = (code) => fireEvent.keyDown(document.activeElement, { code, key: KEYS[code] ?? code });
const up = (code) => fireEvent.keyUp(document.activeElement, { code, key: KEYS[code] ?? code });
const press = (...codes) => codes.forEach((code) => [down(code), up(code)]);
const touch = (element) => fireEvent.pointerDown(element, { pointerId: 3, pointerType: 'touch', buttons: 1 });

function setUp(draw, { navigation = true, ...options } = {}) {
  const view = renderHud(null, { wrapper: StrictMode, ...options });
  if (navigation) enableNavigation(view.hud);
  const hotkeys = createHotkeys(view.hud, {
    act: { key: 'KeyQ', button: 'LB' },
    up: { key: 'KeyW' },
    right: { key: 'KeyD' },
  });
  const pad = plugGamepad(view.hud);
  onTestFinished(pad.unplug);
  onTestFinished(view.hud.dispose);
  const show = ({ step, ...props } = {}) =>
    view.rerender(
      <>
        {draw({ hotkeys, ...props })}
        <a id="other" href="#other">
          Other
        </a>
        {step && <Spotlight target="#other" {...step} />}
      </>,
    );
  show();
  return { ...view, pad, show };
}

const INTERRUPTIONS = [
  ['the window loses focus', () => fireEvent.blur(window)],
  ['a modal opens', ({ hud }) => run(() => hud.windows.open(plainWindow('modal', { modal: true })))],
  ['a spotlight points elsewhere', ({ show }) => show({ step: {} })],
  ['it is disabled', ({ show }) => show({ disabled: true })],
  ['it unmounts', ({ rerender }) => rerender(null)],
];

it('releases a held hotkey once, under a spotlight that does not allow its action', () => {
  const onRelease = vi.fn();
  function Sprint({ hotkeys }) {
    useHotkey(hotkeys, 'act', () => {}, { onRelease });
    return null;
  }
  const { show } = setUp((props) => <Sprint {...props} />);
  down('KeyQ');
  show({ step: { actions: ['act'] } });
  expect(onRelease).not.toHaveBeenCalled();
  show({ step: {} });
  expect(onRelease).toHaveBeenCalledOnce();
  up('KeyQ');
  expect(onRelease).toHaveBeenCalledOnce();
});

it("gives the device to a binding field's listening label", () => {
  const labels = { listening: (device) => `Waiting for the ${device}` };
  setUp((props) => <BindingField {...props} action="act" label="Act" device="gamepad" />, {
    stack: { labels },
  });
  fireEvent.click(screen.getByRole('button'));
  expect(screen.getByRole('status')).toHaveTextContent('Waiting for the gamepad');
});

describe('<ActionButton>', () => {
  function setUpButton(options) {
    const log = [];
    const onPress = ({ source }) => log.push(source);
    const onRelease = ({ isCancelled }) => log.push(isCancelled ? 'cancelled' : 'released');
    const view = setUp(
      (props) => (
        <ActionButton action="act" onPress={onPress} onRelease={onRelease} {...props}>
          Cast
        </ActionButton>
      ),
      options,
    );
    return { ...view, log, button: screen.getByRole('button', { name: 'Cast' }) };
  }

  it('fires once on the press of a key, the pad, Enter or a screen reader', () => {
    const { button, pad, log } = setUpButton();
    down('KeyQ');
    expect(button).toHaveAttribute('data-pressed');
    up('KeyQ');
    expect(button).not.toHaveAttribute('data-pressed');
    pad.tap('LB');
    act(() => button.focus());
    press('Enter');
    pad.tap('A');
    button.click();
    expect(log).toEqual(
      ['hotkey', 'hotkey', 'focus', 'focus', 'focus'].flatMap((source) => [source, 'released']),
    );
  });

  it('stays pressed until the last holder lets go', () => {
    const { button, log } = setUpButton();
    down('KeyQ');
    touch(button);
    up('KeyQ');
    expect(log).toEqual(['hotkey']);
    fireEvent.pointerCancel(button, { pointerId: 3 });
    expect(log).toEqual(['hotkey', 'cancelled']);
  });

  it.each(INTERRUPTIONS)('is released once when %s', async (_, interrupt) => {
    const view = setUpButton();
    down('KeyQ');
    await interrupt(view);
    up('KeyQ');
    expect(view.log).toEqual(['hotkey', 'cancelled']);
  });

  it('stays pressed under a spotlight that allows its action', () => {
    const { show, log } = setUpButton();
    down('KeyQ');
    show({ step: { actions: ['act'] } });
    up('KeyQ');
    expect(log).toEqual(['hotkey', 'released']);
  });

  it('shows its cooldown, and ignores presses meanwhile', () => {
    const { button, show, time, log } = setUpButton();
    const cooldown = createLiveValue(4000);
    show({ cooldown });
    cooldown.set(1000);
    time.frame();
    press('KeyQ');
    const sweep = button.querySelector('[data-hud-sweep]');
    expect([log, sweep.textContent, sweep.style.getPropertyValue('--hud-sweep')]).toEqual([[], '1', '0.25']);
    expect(button).toHaveAttribute('aria-disabled', 'true');
    cooldown.set(0);
    press('KeyQ');
    time.frame();
    expect(log).toEqual(['hotkey', 'released']);
    expect(button).not.toHaveAttribute('aria-disabled');
  });

  it('is released after a handler that throws', () => {
    const onError = vi.fn();
    const { show, log } = setUpButton({ onError });
    show({ onPress: () => JSON.parse('{') });
    press('KeyQ');
    expect([onError.mock.calls.length, log]).toEqual([1, ['released']]);
  });

  it('makes its sound', () => {
    const play = vi.fn();
    function Sounds() {
      useWidgetSounds(play);
      return null;
    }
    setUp((props) => [<Sounds key="sounds" />, <ActionButton key="button" action="act" {...props} />]);
    press('KeyQ');
    expect(play.mock.calls.map(([sound]) => sound)).toEqual(['action']);
  });
});

describe('<Joystick>', () => {
  function setUpStick() {
    const value = createLiveValue({ x: 0, y: 0 });
    const view = setUp((props) => (
      <Joystick
        aria-label="Move"
        value={value}
        deadZone={0.2}
        actions={{ up: 'up', right: 'right' }}
        {...props}
      />
    ));
    return { ...view, read: () => [value.get().x, value.get().y].map((part) => Math.round(part * 100)) };
  }

  it('follows its keys, no faster diagonally, and the arrows while focused', () => {
    const { read } = setUpStick();
    down('KeyW');
    down('KeyD');
    expect(read()).toEqual([71, -71]);
    up('KeyW');
    up('KeyD');
    act(() => screen.getByLabelText('Move').focus());
    down('ArrowLeft');
    expect(read()).toEqual([-100, 0]);
    act(() => screen.getByLabelText('Move').blur());
    expect(read()).toEqual([0, 0]);
  });

  it("follows the pad's stick from the edge of the dead zone", () => {
    const { pad, time, read } = setUpStick();
    const values = [0.19, 0.6, 1].map((tilt) => [pad.tilt(tilt, 0), time.frame(), read()[0]].at(-1));
    expect(values).toEqual([0, 50, 100]);
    pad.unplug();
    expect(read()).toEqual([0, 0]);
  });

  it('steers again after a modal, by the keys that are still held', async () => {
    const { hud, read } = setUpStick();
    down('KeyD');
    down('KeyW');
    await run(() => hud.windows.open(plainWindow('modal', { modal: true })));
    up('KeyW');
    expect(read()).toEqual([0, 0]);
    await run(() => hud.windows.closeAll());
    expect(read()).toEqual([100, 0]);
  });

  it('follows only the keys that a spotlight allows', () => {
    const { show, read } = setUpStick();
    down('KeyD');
    down('KeyW');
    const values = [{ actions: ['up'] }, { actions: ['right'] }, undefined].map(
      (step) => (show({ step }), read()),
    );
    expect(values).toEqual([
      [0, -100],
      [100, 0],
      [71, -71],
    ]);
  });

  it('follows a finger under a spotlight only if that points at it', () => {
    const { show } = setUpStick();
    const stick = screen.getByLabelText('Move');
    stick.firstElementChild.getBoundingClientRect = () => new DOMRect(-100, -50, 100, 100);
    touch(stick);
    const steps = [{}, { target: '[data-hud-joystick]' }];
    expect(steps.map((step) => (show({ step }), stick.hasAttribute('data-active')))).toEqual([false, true]);
  });

  it.each(INTERRUPTIONS)('comes to rest when %s', async (_, interrupt) => {
    const view = setUpStick();
    down('KeyD');
    expect(view.read()).toEqual([100, 0]);
    await interrupt(view);
    expect(view.read()).toEqual([0, 0]);
  });
});

describe('<RadialMenu>', () => {
  const items = Array.from('abcdefgh', (value) => ({ value, label: value, disabled: value === 'e' }));

  function setUpMenu(options, children) {
    const log = [];
    const view = setUp(
      (props) => (
        <RadialMenu
          aria-label="Spells"
          action="act"
          items={items}
          onSelect={(value) => log.push(value)}
          onOpenChange={(isOpen) => log.push(isOpen)}
          {...props}
        >
          {children}
        </RadialMenu>
      ),
      options,
    );
    return { ...view, log };
  }

  it.each([true, false])(
    'is chosen by a stick that springs back, and cancelled by B (navigation: %s)',
    (navigation) => {
      const { hud, pad, log } = setUpMenu({ navigation });
      pad.press('LB');
      pad.tilt(1, 0, 'right');
      expect(hud.input.gamepads()[0].axes).toEqual([0, 0, 0, 0]);
      pad.tilt(0, 0, 'right');
      pad.release('LB');
      pad.press('LB');
      pad.tilt(-1, 0);
      pad.tap('B');
      pad.release('LB');
      expect(log).toEqual([true, false, 'c', true, false]);
      expect(hud.input.state.gamepad).toBe(true);
    },
  );

  it('reaches every item by arrows, and selects none that is disabled', () => {
    const { log } = setUpMenu();
    for (const arrows of [['ArrowUp', 'ArrowRight'], ['ArrowDown'], ['ArrowLeft', 'Escape']]) {
      down('KeyQ');
      press(...arrows);
      up('KeyQ');
    }
    expect(log).toEqual([true, false, 'b', true, false, true, false]);
  });

  it('is aimed by the movement of a locked mouse, which the game does not hear', () => {
    const { log } = setUpMenu();
    const turn = vi.fn();
    Object.defineProperty(document, 'pointerLockElement', { configurable: true, value: document.body });
    document.addEventListener('mousemove', turn);
    onTestFinished(() => {
      delete document.pointerLockElement;
      document.removeEventListener('mousemove', turn);
    });
    down('KeyQ');
    const move = Object.defineProperties(new MouseEvent('mousemove', { bubbles: true }), {
      movementX: { value: -60 },
      movementY: { value: 0 },
    });
    fireEvent(document.body, move);
    up('KeyQ');
    expect([log, turn.mock.calls]).toEqual([[true, false, 'g'], []]);
  });

  it('stays open after Enter on its button, and gives focus back', () => {
    const { pad, log } = setUpMenu({}, 'Open');
    const button = screen.getByRole('button');
    act(() => button.focus());
    press('Enter', 'ArrowLeft', 'Enter');
    pad.tap('A');
    pad.tap('Up');
    pad.tap('A');
    expect(log).toEqual([true, false, 'g', true, false, 'a']);
    expect(button).toHaveFocus();
  });

  it.each(INTERRUPTIONS)('closes with no choice when %s', async (_, interrupt) => {
    const view = setUpMenu();
    down('KeyQ');
    press('ArrowUp');
    await interrupt(view);
    up('KeyQ');
    expect(view.log).toEqual([true, false]);
    expect(screen.queryByRole('menu')).toBeNull();
  });
});
