import { screen } from '@testing-library/react';
import { beforeEach, expect, it, vi } from 'vitest';
import { userEvent } from 'vitest/browser';
import { Anchor, Button, createHotkeys, Popover, Select, Spotlight } from 'visor-hud';
import { renderHud } from 'visor-hud/testing';

beforeEach(() => void Object.assign(globalThis, { IS_REACT_ACT_ENVIRONMENT: false }));

const button = (name) => screen.getByRole('button', { name });
const popup = () => document.querySelector('[data-hud-popup]');
const SIZES = ['Small', 'Large'].map((label) => ({ value: label, label }));

function setUp(step) {
  const log = [];
  const card = (close) => (
    <>
      <Button>Look</Button>
      <Button id="use" onClick={() => (log.push('use'), close())}>
        Use
      </Button>
    </>
  );
  const draw = (props) => (
    <Anchor at="top" offset={20}>
      <div id="bag">
        <Popover content={card}>
          <Button>Potion</Button>
        </Popover>
        <Select aria-label="Size" options={SIZES} onValueChange={(size) => log.push(size)} />
      </div>
      <Spotlight target="#bag" onPress={() => log.push('press')} {...props}>
        <p style={{ height: 150 }}>Hint</p>
      </Spotlight>
    </Anchor>
  );
  const view = renderHud(draw(step));
  const settle = () => view.time.advance(300);
  const click = async (element, options) => (await userEvent.click(element, options), settle());
  const keys = async (text) => (await userEvent.keyboard(text), settle());
  settle();
  return { ...view, log, click, keys, show: (props) => (view.rerender(draw(props)), settle()) };
}

it('gives a popover in the target the mouse, the keys and Escape, and still blocks hotkeys', async () => {
  const { hud, log, click, keys } = setUp();
  createHotkeys(hud, { map: { key: 'KeyM' } }).on('map', () => log.push('map'));
  await click(button('Potion'));
  expect(document.querySelector('[data-hud-spotlight]')).toHaveAttribute('data-state', 'shown');
  await keys('m{Tab}');
  expect(button('Use')).toHaveFocus();
  await keys('{Escape}');
  expect([popup(), log]).toEqual([null, ['press']]);
  await keys('{Enter}');
  await click(button('Use'));
  expect([popup(), log]).toEqual([null, ['press', 'press', 'use', 'press']]);
});

it('lets the next step point at a button of the open popover', async () => {
  const { log, click, show } = setUp();
  await click(button('Potion'));
  show({ target: '#use' });
  const { x, y } = button('Look').getBoundingClientRect();
  expect(document.elementFromPoint(x + 9, y + 9)).toHaveAttribute('data-hud-spotlight-shade');
  await click(button('Use'));
  expect(log).toEqual(['press', 'use', 'press']);
});

it('takes one click on Next while the popover is open', async () => {
  const onNext = vi.fn();
  const { click } = setUp({ onNext });
  await click(button('Potion'));
  await click(button('Next'), { force: true });
  expect([popup(), onNext.mock.calls.length]).toEqual([null, 1]);
});

it("gives a select's list in the target Escape and the mouse", async () => {
  const { log, click, keys } = setUp();
  await click(screen.getByRole('combobox'));
  await keys('{Escape}');
  expect([popup(), log]).toEqual([null, []]);
  await click(screen.getByRole('combobox'));
  await click(popup().lastElementChild);
  expect(log).toEqual(['Large', 'press']);
});
