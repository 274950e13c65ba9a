import { act, fireEvent, screen } from '@testing-library/react';
import { expect, it, onTestFinished } from 'vitest';
import {
  Anchor,
  BindingField,
  ChoiceGroup,
  createHotkeys,
  defineWindow,
  ItemSlot,
  Joystick,
  Prompt,
  RadialMenu,
  Spotlight,
  Stepper,
  Toggle,
  WindowPanel,
} from 'visor-hud';
import { renderHud } from 'visor-hud/testing';

const boxOf = (selector) => document.querySelector(selector).getBoundingClientRect();

function setUp(draw) {
  const view = renderHud(null);
  const hotkeys = createHotkeys(view.hud, { act: { key: 'BracketLeft', button: 'X' } });
  view.rerender(draw({ hotkeys, action: 'act' }));
  view.time.advance(300);
  return view;
}

it('keeps widgets and the ring of a spotlight in place under a later reset', () => {
  setUp(() => (
    <Anchor at="right" offset={30}>
      <Toggle aria-label="Music" />
      <ItemSlot label="Sword" count={2} />
      <Spotlight target="input">Hint</Spotlight>
    </Anchor>
  ));
  const read = () =>
    ['anchor', 'toggle', 'slot-count', 'spotlight-ring', 'spotlight-hint'].map((part) =>
      boxOf(`[data-hud-${part}]`).toJSON(),
    );
  const before = read();
  const reset = document.body.appendChild(document.createElement('style'));
  onTestFinished(() => reset.remove());
  reset.textContent = '* { margin: 0; padding: 0; border: 0 } [data-hud-root] * { box-sizing: border-box }';
  expect(read()).toEqual(before);
});

it('places a prompt by the direction around it, and writes its label left to right', () => {
  setUp((action) => (
    <div id="row" dir="rtl" style={{ position: 'relative', width: 200 }}>
      <Prompt {...action} device="keyboard" style={{ position: 'absolute', insetInlineStart: 0 }} />
    </div>
  ));
  expect(boxOf('kbd').right).toBeCloseTo(boxOf('#row').right);
  expect(getComputedStyle(screen.getByText('[')).direction).toBe('ltr');
});

it("keeps each device's binding in its own column", () => {
  setUp((action) =>
    [undefined, 'keyboard', 'gamepad'].map((device, key) => (
      <BindingField key={key} {...action} label="Act" device={device} />
    )),
  );
  const [key, pad, ...alone] = screen.getAllByRole('button').map((each) => each.getBoundingClientRect().x);
  expect(alone).toEqual([key, pad]);
});

it('keeps a wide panel off the edges, and its fields apart', () => {
  const { hud, time } = setUp(() => null);
  const component = () => (
    <WindowPanel title="Settings" style={{ width: 5000 }}>
      <Stepper label="Enemies" />
      <ChoiceGroup label="Names" options={[{ value: 'all', label: 'All' }]} />
      <Toggle label="Music" />
    </WindowPanel>
  );
  act(() => void hud.windows.open(defineWindow({ id: 'settings', component })));
  time.advance(1000);
  expect(boxOf('[data-hud-window-panel]').left - boxOf('[data-hud-root]').left).toBeCloseTo(8);
  expect(boxOf('[data-hud-choice-group]').top - boxOf('[data-hud-stepper]').bottom).toBeGreaterThanOrEqual(8);
});

it('shows a touch-only joystick only while the player uses touch', () => {
  const { hud } = setUp(() => <Joystick aria-label="Move" touchOnly />);
  const visibilityFor = (device) => {
    act(() => hud.internal.input.routing.noteDevice(device));
    return getComputedStyle(screen.getByLabelText('Move')).visibility;
  };
  expect(['touch', 'keyboard'].map(visibilityFor)).toEqual(['visible', 'hidden']);
});

it('shows the label of the highlighted icon in a radial menu', () => {
  const items = [{ value: 'bow', label: 'Long bow', icon: <i>B</i> }];
  setUp((action) => <RadialMenu {...action} aria-label="Weapons" items={items} onSelect={() => {}} />);
  fireEvent.keyDown(document.body, { code: 'BracketLeft', key: '[' });
  fireEvent.keyDown(document.activeElement, { code: 'ArrowUp', key: 'ArrowUp' });
  expect(screen.getByText('Long bow')).toBeVisible();
});
