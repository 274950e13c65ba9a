import { act, fireEvent, screen } from '@testing-library/react';
import { createRef } from 'react';
import { describe, expect, it, vi } from 'vitest';
import {
  Button,
  ChoiceGroup,
  defineWindow,
  Panel,
  Select,
  showAlert,
  showConfirm,
  Slider,
  Stepper,
  Tabs,
  TextField,
  Toggle,
  useWidgetSounds,
  WindowPanel,
} from 'visor-hud';
import { renderHud } from 'visor-hud/testing';

const OPTIONS = [
  { value: 'a', label: 'A', disabled: true },
  { value: 'b', label: 'B' },
  { value: 'c', label: 'C' },
];
const click = (name) => act(async () => screen.getByRole('button', { name }).click());

function refusalOf(ui) {
  const quiet = vi.spyOn(console, 'error').mockImplementation(() => {});
  try {
    return void renderHud(ui);
  } catch (error) {
    return error.code;
  } finally {
    quiet.mockRestore();
  }
}

describe.each([
  ['Button', Button, {}],
  ['Toggle', Toggle, { label: 'Name' }],
  ['Slider', Slider, { label: 'Name' }],
  ['Select', Select, { label: 'Name', options: OPTIONS }],
  ['Stepper', Stepper, { label: 'Name' }],
  ['ChoiceGroup', ChoiceGroup, { label: 'Name', options: OPTIONS }],
  ['TextField', TextField, { label: 'Name' }],
  ['Tabs', Tabs, { tabs: OPTIONS }],
  ['Panel', Panel, {}],
  ['WindowPanel', WindowPanel, { title: 'Name' }],
])('%s', (_, Widget, props) => {
  it('passes id, className, style, hidden and ref to one element', () => {
    const ref = createRef<HTMLElement>();
    const component = () => (
      <Widget {...props} ref={ref} id="it" className="mine" style={{ order: 3 }} hidden />
    );
    const { hud } = renderHud();
    act(() => void hud.windows.open(defineWindow({ id: 'host', component })));
    expect(ref.current).toBe(document.querySelector('#it.mine'));
    expect(getComputedStyle(ref.current)).toMatchObject({ order: '3', display: 'none' });
  });
});

describe('a button', () => {
  it('takes one of two clicks in the same tick, and is free again after its handler fails', async () => {
    const onError = vi.fn();
    const buy = vi.fn(() => Promise.reject(new Error('offline')));
    renderHud(<Button onClick={buy}>Buy</Button>, { onError });
    const button = screen.getByRole('button');
    act(() => [button.click(), button.click()].at(0));
    expect(button).toHaveAttribute('aria-busy', 'true');
    await act(() => new Promise((resolve) => setTimeout(resolve)));
    expect(button).not.toHaveAttribute('aria-busy');
    expect([buy.mock.calls.length, onError.mock.calls]).toEqual([1, [[new Error('offline')]]]);
  });

  it('is not busy for a window that it opens', async () => {
    const Bag = defineWindow({ id: 'bag', component: () => null });
    const { hud } = renderHud(<Button onClick={() => hud.windows.open(Bag)}>Bag</Button>);
    await click('Bag');
    expect(hud.windows.isOpen(Bag)).toBe(true);
    expect(screen.getByRole('button')).not.toHaveAttribute('aria-busy');
  });

  it('submits no form unless it is asked to, and none while busy', async () => {
    const onSubmit = vi.fn((event) => event.preventDefault());
    renderHud(
      <form onSubmit={onSubmit}>
        <Button>Plain</Button>
        <Button type="submit" busy>
          Busy
        </Button>
        <Button type="submit">Send</Button>
      </form>,
    );
    for (const name of ['Plain', 'Busy', 'Send']) await click(name);
    expect(onSubmit).toHaveBeenCalledOnce();
  });

  it('leaves no timer behind when it goes while held', () => {
    const { time, rerender } = renderHud(<Button repeat />);
    fireEvent.keyDown(screen.getByRole('button'), { key: 'Enter' });
    expect(time.pending().timers).toBe(1);
    rerender(null);
    expect(time.pending().timers).toBe(0);
  });

  it('works on when the sound fails, and can be silent', async () => {
    const [onError, onClick] = [vi.fn(), vi.fn()];
    function Sounds() {
      useWidgetSounds((sound) => JSON.parse(sound));
      return null;
    }
    renderHud(
      <>
        <Sounds />
        <Button onClick={onClick}>Loud</Button>
        <Button onClick={onClick} sound={false}>
          Silent
        </Button>
      </>,
      { onError },
    );
    for (const name of ['Loud', 'Silent']) await click(name);
    expect([onClick.mock.calls.length, onError.mock.calls.length]).toEqual([2, 1]);
  });
});

describe('a value', () => {
  it('stays as the parent has it', () => {
    const onValueChange = vi.fn();
    renderHud(
      <>
        <Slider value={30} onValueChange={onValueChange} format={(value) => `${value}%`} />
        <Select value="b" options={OPTIONS} onValueChange={onValueChange} />
        <Tabs value="b" tabs={OPTIONS} onValueChange={onValueChange} />
      </>,
    );
    fireEvent.change(screen.getByRole('slider'), { target: { value: 60 } });
    fireEvent.change(screen.getByRole('combobox'), { target: { value: 'c' } });
    fireEvent.click(screen.getByRole('tab', { name: 'C' }));
    expect(onValueChange.mock.calls).toEqual([[60], ['c'], ['c']]);
    expect(screen.getByRole('slider')).toHaveAttribute('aria-valuetext', '30%');
    expect(screen.getByRole('combobox')).toHaveValue('b');
    expect(screen.getByRole('tab', { selected: true })).toHaveTextContent('B');
  });

  it('that is no option is never shown as one', () => {
    const onValueChange = vi.fn();
    renderHud(<Select value="gone" placeholder="Choose" options={OPTIONS} onValueChange={onValueChange} />);
    expect(screen.getByRole('combobox')).toHaveDisplayValue('Choose');
    fireEvent.change(screen.getByRole('combobox'), { target: { value: 'b' } });
    expect(onValueChange).toHaveBeenCalledWith('b');
  });

  it('describes its error without changing its name', () => {
    renderHud(<TextField label="Hero" error="Taken" />);
    const field = screen.getByRole('textbox', { name: 'Hero', description: 'Taken' });
    expect(field).toBeInvalid();
  });
});

describe('a nine-slice panel', () => {
  it('keeps its content inside the scaled cuts, whatever is in the address', () => {
    const src = 'data:image/svg+xml,<svg xmlns="http://www.w3.org/2000/svg" id=")"/>';
    renderHud(<Panel skin={{ src, slice: [4, 8, 12, 16], scale: 2, repeat: 'round' }}>Text</Panel>);
    expect(getComputedStyle(screen.getByText('Text'))).toMatchObject({
      borderImageSource: `url(${JSON.stringify(src)})`,
      borderImageSlice: '4 8 12 16 fill',
      borderImageRepeat: 'round',
      borderWidth: '8px 16px 24px 32px',
    });
  });
});

describe('alerts and confirms', () => {
  it('take turns, each with its own words and answer', async () => {
    const { hud } = renderHud();
    let answers;
    act(() => {
      answers = Promise.all([
        showConfirm(hud.windows, { title: 'Sell?', message: '<b>All</b>', confirmLabel: 'Ja' }),
        showConfirm(hud.windows, { title: 'Quit?', cancelLabel: 'Nein', danger: true }),
        showConfirm(hud.windows, { title: 'Really?' }),
      ]);
    });
    expect(screen.getByRole('alertdialog', { name: 'Sell?' })).toHaveTextContent('<b>All</b>');
    await click('Ja');
    expect(screen.getByRole('button', { name: 'Nein' })).toHaveFocus();
    await click('Nein');
    act(() => hud.windows.closeAll());
    expect(await answers).toEqual([true, false, false]);
  });

  it('take no input while they leave', async () => {
    const exit = () => ({ finished: new Promise(() => {}), cancel() {} });
    const { hud } = renderHud(null, { transition: { exit } });
    act(() => void showAlert(hud.windows, { title: 'Full' }));
    const button = screen.getByRole('button');
    const { x, y } = button.getBoundingClientRect();
    expect(document.elementFromPoint(x + 9, y + 9)).toBe(button);
    await click('OK');
    expect(button).toBeVisible();
    expect(button).not.toHaveFocus();
    expect(document.elementFromPoint(x + 9, y + 9)).not.toBe(button);
  });
});

describe('the theme', () => {
  it('follows tokens set on any element, and outweighs a reset of the page', () => {
    renderHud(
      <div style={{ '--hud-accent': 'rgb(1, 2, 3)' }}>
        <style>{'button { background: none; padding: 0 }'}</style>
        <Button variant="primary" />
      </div>,
    );
    expect(screen.getByRole('button')).toHaveStyle({ backgroundColor: 'rgb(1, 2, 3)', paddingLeft: '16px' });
  });
});

it.each([
  ['a button that both repeats and long-presses', <Button key="" repeat onLongPress={() => {}} />],
  ['a slider whose ends are swapped', <Slider key="" min={5} max={1} />],
  ['a stepper with no step', <Stepper key="" step={0} />],
  ['a button skin with no default', <Button key="" skin={{ hover: 'hover.png' }} />],
  ['a skin without a slice', <Panel key="" skin={{ src: 'frame.png' }} />],
])('refuses %s', (_, ui) => {
  expect(refusalOf(ui)).toBe('invalid-option');
});

it('refuses a window panel outside a window', () => {
  expect(refusalOf(<WindowPanel title="Bag" />)).toBe('outside-window');
});

it('keeps a field clear of the one above it', () => {
  renderHud(
    <div>
      <Select label="Speed" options={OPTIONS} />
      <TextField label="Name" />
    </div>,
  );
  const [above, below] = ['Speed', 'Name'].map((name) => screen.getByLabelText(name).getBoundingClientRect());
  expect(below.top - above.bottom).toBeCloseTo(10);
});

it('asks and tells through the HUD itself', async () => {
  const { hud } = renderHud(null);
  for (const [show, result] of [
    [showConfirm, true],
    [showAlert, undefined],
  ] as const) {
    let answer;
    await act(async () => void (answer = show(hud, { title: 'Sell?', confirmLabel: show.name })));
    await click(show.name);
    expect(await answer).toBe(result);
  }
});
