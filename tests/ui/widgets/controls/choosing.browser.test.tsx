import { act, fireEvent, screen } from '@testing-library/react';
import { beforeEach, describe, expect, it, onTestFinished, vi } from 'vitest';
import { userEvent } from 'vitest/browser';
import { Button, ChoiceGroup, enableNavigation, Slider, Stepper } from 'visor-hud';
import { plugGamepad, renderHud } from 'visor-hud/testing';

// Real input arrives outside act(), inside which React 18 would not render between two keys.
beforeEach(() => void Object.assign(globalThis, { IS_REACT_ACT_ENVIRONMENT: false }));

const SPEEDS = [1, 2, 3, 4].map((value) => ({ value, label: `×${value}`, disabled: value === 2 }));
const keys = (text) => userEvent.keyboard(text);
const valuesOf = (spy) => spy.mock.calls.flat();

function steer(hud) {
  const pad = plugGamepad(hud);
  onTestFinished(pad.unplug);
  act(() => enableNavigation(hud).enter());
  return pad;
}

describe('a stepper', () => {
  it.each([
    ['{ArrowRight}{ArrowUp}{ArrowDown}{ArrowLeft}{ArrowLeft}', { min: 1 }, [2, 3, 2, 1]],
    ['{PageUp}{PageUp}{Home}{End}', { max: 15 }, [10, 15, 0, 15]],
    ['{End}{ArrowRight}{ArrowRight}{ArrowRight}', { step: 0.1 }, [0.1, 0.2, 0.3]],
    ['250', { min: 10, max: 999 }, [25, 250]],
    ['{ArrowLeft}', { dir: 'rtl' }, [1]],
    ['{ArrowLeft}', { max: 5, value: 9 }, [4]],
  ])('takes the keys %s with %o', async (typed, props, values) => {
    const onValueChange = vi.fn();
    renderHud(<Stepper label="Amount" {...props} onValueChange={onValueChange} />);
    act(() => screen.getByRole('spinbutton', { name: 'Amount' }).focus());
    await keys(typed);
    expect(valuesOf(onValueChange)).toEqual(values);
  });

  it('repeats up to its limit while a button is held, and submits its value', () => {
    const { time, container } = renderHud(
      <form>
        <Stepper label="Amount" name="amount" max={3} />
      </form>,
      { stack: { labels: { increase: 'Mehr' } } },
    );
    fireEvent.pointerDown(screen.getByRole('button', { name: 'Mehr' }));
    for (let tick = 0; tick < 12; tick++) time.advance(80);
    expect(new FormData(container.querySelector('form')).get('amount')).toBe('3');
    expect(screen.getByRole('button', { name: 'Mehr' })).toHaveAttribute('aria-disabled', 'true');
  });
});

it('a pad goes down a stepper and a choice group, and changes them with Left and Right', () => {
  const [onAmount, onSpeed] = [vi.fn(), vi.fn()];
  const { hud } = renderHud(
    <div dir="rtl">
      <Stepper label="Amount" onValueChange={onAmount} />
      <ChoiceGroup label="Speed" options={SPEEDS} onValueChange={onSpeed} />
    </div>,
  );
  ['Left', 'Left', 'Right', 'Down', 'Left', 'Left', 'Right'].forEach(steer(hud).tap);
  expect([valuesOf(onAmount), valuesOf(onSpeed)]).toEqual([
    [1, 2, 1],
    [3, 4, 3],
  ]);
  expect(screen.getByRole('radio', { checked: true })).toHaveFocus();
});

it('a choice group whose value is no option checks none, and is still one Tab stop', () => {
  renderHud(<ChoiceGroup label="Speed" options={SPEEDS} value={9} />);
  expect(screen.getByRole('radiogroup', { name: 'Speed' }).querySelectorAll('[tabindex="0"]')).toHaveLength(
    1,
  );
  expect(screen.queryByRole('radio', { checked: true })).toBeNull();
});

describe('a slider commits', () => {
  function mount() {
    const onValueCommit = vi.fn();
    const view = renderHud(<Slider label="Volume" defaultValue={50} onValueCommit={onValueCommit} />);
    return { ...view, slider: screen.getByRole('slider'), commits: () => valuesOf(onValueCommit) };
  }

  it('once when the pointer is let go, and at once for a change with no press', () => {
    const { slider, commits } = mount();
    fireEvent.pointerDown(slider);
    for (const value of [60, 70]) fireEvent.change(slider, { target: { value } });
    expect(commits()).toEqual([]);
    fireEvent.pointerUp(slider);
    fireEvent.change(slider, { target: { value: 10 } });
    expect(commits()).toEqual([70, 10]);
  });

  it('once for a held key, and not for a key that changes nothing', async () => {
    const { slider, commits } = mount();
    act(() => slider.focus());
    await keys('x{ArrowRight>3/}');
    expect(commits()).toEqual([53]);
  });

  it('once for a held D-pad', () => {
    const { hud, time, commits } = mount();
    const pad = steer(hud);
    pad.press('Right');
    time.advance(400);
    time.frame();
    expect(commits()).toEqual([]);
    pad.release('Right');
    time.frame();
    expect(commits()).toEqual([52]);
  });

  it('when it is removed while held', () => {
    const { slider, commits, rerender } = mount();
    fireEvent.pointerDown(slider);
    fireEvent.change(slider, { target: { value: 60 } });
    rerender(null);
    expect(commits()).toEqual([60]);
  });
});

it("a skinned button shows each state's picture at one size", async () => {
  const picture = (name) => `data:,${name}`;
  const skin = {
    default: { src: picture('rest'), slice: 8 },
    hover: picture('hover'),
    pressed: { src: picture('pressed'), slice: 20 },
    disabled: picture('off'),
  };
  const { rerender } = renderHud(
    <Button repeat skin={skin} style={{ margin: 100 }}>
      Buy
    </Button>,
  );
  const button = screen.getByRole('button');
  const look = () => [/,(\w+)/.exec(getComputedStyle(button).borderImageSource)[1], button.offsetWidth];
  const width = button.offsetWidth;
  await userEvent.unhover(button);
  expect(look()).toEqual(['rest', width]);
  await userEvent.hover(button);
  expect(look()).toEqual(['hover', width]);
  fireEvent.keyDown(button, { key: 'Enter' });
  expect(look()).toEqual(['pressed', width]);
  rerender(
    <Button disabled skin={skin}>
      Buy
    </Button>,
  );
  expect(look()).toEqual(['off', width]);
});
